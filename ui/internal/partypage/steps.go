package partypage

import (
	"cmp"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/party"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// take does a step to all its members, or after a failure to none.
func (p *Page) take(step party.Step) error {
	err := p.apply(step, false)
	if err == nil {
		p.done, p.undone = append(p.done, step), nil
		p.say("Done: ", step)
	}
	return err
}

// Undo takes the last step back. One that no longer can be is given up if the GM says so, or it would bar all before it.
func (p *Page) Undo() {
	last := len(p.done) - 1
	if last < 0 {
		p.said.Set("There is nothing to undo.")
		return
	}
	step := p.done[last]
	if err := p.apply(step, true); err != nil {
		kit.Ask("That cannot be undone", step.Says+"\n\n"+kit.Sentence(err)+" Nothing was changed.", kit.Answer{Label: "Let it stand", Action: func() {
			p.done, p.undone = p.done[:last], nil
			p.say("It stands: ", step)
		}})
		return
	}
	p.done, p.undone = p.done[:last], append(p.undone, step)
	p.say("Undone: ", step)
}

// Redo takes it again.
func (p *Page) Redo() {
	last := len(p.undone) - 1
	if last < 0 {
		p.said.Set("There is nothing to redo.")
		return
	}
	if step := p.undone[last]; !kit.Failed("Nothing was changed", p.apply(step, false)) {
		p.done, p.undone = append(p.done, step), p.undone[:last]
		p.say("Done again: ", step)
	}
}

func (p *Page) apply(step party.Step, back bool) error {
	var changes []model.FileChange
	for _, part := range step.Parts {
		change := model.FileChange{Path: p.fileOf(part.Member), Change: part.Do}
		if back {
			change.Change = part.Undo
		}
		changes = append(changes, change)
	}
	return p.files.ChangeTogether(changes)
}

// fileOf follows a member whose file has been moved or renamed since a step was taken.
func (p *Page) fileOf(m party.Member) string {
	library := p.files.Library()
	return cmp.Or(library.Linked(scene.Member{File: library.Link(m.File), Sheet: m.Sheet}), m.File)
}

func (p *Page) say(prefix string, step party.Step) {
	var unsaved []string
	for _, part := range step.Parts {
		if p.isUnsaved(p.fileOf(part.Member)) {
			unsaved = append(unsaved, part.Name())
		}
	}
	if unsaved != nil {
		step.Says += " Not saved yet, with the other changes in its tab: " + strings.Join(unsaved, ", ") + "."
	}
	p.said.Set(prefix + step.Says)
	p.Renew()
}
