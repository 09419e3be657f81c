package partypage

import (
	"cmp"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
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

// Undo takes the last step back.
func (p *Page) Undo() { p.retrace(&p.done, &p.undone, "undo") }

// Redo takes it again.
func (p *Page) Redo() { p.retrace(&p.undone, &p.done, "redo") }

func (p *Page) retrace(from, to *[]party.Step, verb string) {
	last := len(*from) - 1
	if last < 0 {
		p.said.Set("There is nothing to " + verb + ".")
		return
	}
	step := (*from)[last]
	if !kit.Failed("Nothing was changed", p.apply(step, from == &p.done)) {
		*from, *to = (*from)[:last], append(*to, step)
		p.say(rules.Labelled(verb)+": ", step)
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
		if open := p.files.At(p.fileOf(part.Member)); open != nil && open.Modified() {
			unsaved = append(unsaved, part.Name())
		}
	}
	if unsaved != nil {
		step.Says += " Not saved yet, with the other changes in its tab: " + strings.Join(unsaved, ", ") + "."
	}
	p.said.Set(prefix + step.Says)
	p.Renew()
}
