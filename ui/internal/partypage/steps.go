package partypage

import (
	"fmt"

	"traitsmith/rules/journal"
	"traitsmith/rules/party"
	"traitsmith/ui/internal/kit"
)

// take does a step to all its members, or after a failure to none.
func (p *Page) take(step party.Step, entry journal.Entry) error {
	taken, err := p.files.Take(step, entry)
	if err == nil {
		p.done = append(p.done, taken)
		p.undone = nil
		p.say("Done: " + step.Says)
	}
	return err
}

// Undo takes the last step back.
// One that no longer can be is given up if the GM says so, or it would bar all before it.
func (p *Page) Undo() {
	last := len(p.done) - 1
	if last < 0 {
		p.status.Set("There is nothing to undo.")
		return
	}
	step := p.done[last]
	if err := p.files.Reverse(step); err != nil {
		text := fmt.Sprintf("%s\n\n%s Nothing was changed.", step.Says, kit.Sentence(err))
		kit.Ask("That cannot be undone", text, kit.Answer{Label: "Skip this step", Action: func() {
			p.done = p.done[:last]
			p.undone = nil
			p.say("Not undone: " + step.Says)
		}})
		return
	}
	p.done = p.done[:last]
	p.undone = append(p.undone, step)
	p.say("Undone: " + step.Says)
}

// Redo takes it again.
func (p *Page) Redo() {
	last := len(p.undone) - 1
	if last < 0 {
		p.status.Set("There is nothing to redo.")
		return
	}
	if step := p.undone[last]; !kit.Failed("Nothing was changed", p.files.Reverse(step)) {
		p.done = append(p.done, step)
		p.undone = p.undone[:last]
		p.say("Redone: " + step.Says)
	}
}

func (p *Page) say(text string) {
	p.status.Set(text)
	p.Renew()
}
