package partypage

import (
	"traitsmith/rules/party"
	"traitsmith/ui/internal/kit"
)

// take does a step to all its members, or after a failure to none.
func (p *Page) take(step party.Step) error {
	taken, err := p.files.Take(step)
	if err == nil {
		p.done, p.undone = append(p.done, taken), nil
		p.say("Done: " + step.Says)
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
	if err := p.files.Reverse(step); err != nil {
		kit.Ask("That cannot be undone", step.Says+"\n\n"+kit.Sentence(err)+" Nothing was changed.", kit.Answer{Label: "Let it stand", Action: func() {
			p.done, p.undone = p.done[:last], nil
			p.say("It stands: " + step.Says)
		}})
		return
	}
	p.done, p.undone = p.done[:last], append(p.undone, step)
	p.say("Undone: " + step.Says)
}

// Redo takes it again.
func (p *Page) Redo() {
	last := len(p.undone) - 1
	if last < 0 {
		p.said.Set("There is nothing to redo.")
		return
	}
	if step := p.undone[last]; !kit.Failed("Nothing was changed", p.files.Reverse(step)) {
		p.done, p.undone = append(p.done, step), p.undone[:last]
		p.say("Done again: " + step.Says)
	}
}

func (p *Page) say(text string) {
	p.said.Set(text)
	p.Renew()
}
