package stage

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// resultForm is what came of an action, for the GM to accept or to change.
type resultForm struct {
	content       *fyne.Container
	outcome       *fight.Outcome // as the rule has it; nil until it is rolled
	says, working *kit.Text
	succeeds      bool
	success       *kit.Check
	losses        *fyne.Container
	harm, cost    map[string]*kit.Stepper // by track
	enter         func()
}

func newResultForm(enter func()) *resultForm {
	f := &resultForm{
		says:    kit.Strong("").Wrapped(),
		working: kit.Small("").Wrapped(),
		losses:  kit.Column(0.3),
		enter:   enter,
	}
	f.success = kit.NewCheck(kit.Body("It succeeds"), func(on bool) {
		f.succeeds = on
		for track, stepper := range f.harm {
			stepper.Set(0)
			if on {
				stepper.Set(f.outcome.Harm[track])
			}
		}
	})
	f.content = kit.Column(0.4, f.says, f.working, kit.Row(0, f.success.Pressable), f.losses)
	return f
}

func (f *resultForm) clear() {
	f.outcome = nil
	kit.SetVisible(f.content, false)
}

func (f *resultForm) show(s *scene.Scene, outcome fight.Outcome, kind fight.MoveKind, actor, target scene.ID) {
	f.outcome = &outcome
	f.succeeds = outcome.Succeeds
	f.says.Set(outcome.Says)
	f.working.Set(strings.Join(outcome.Working, "\n"))
	f.success.Set(outcome.Succeeds)
	var cells []kit.Object
	ask := func(id scene.ID, amounts map[string]int, wanted func(fight.Track) bool) map[string]*kit.Stepper {
		steppers := map[string]*kit.Stepper{}
		m, found := s.Member(id)
		for _, track := range s.Fighter(id).Tracks() {
			if found && (amounts[track.ID] != 0 || wanted(track)) {
				steppers[track.ID] = kit.NewStepper(-limit.Number, limit.Number, amounts[track.ID], nil)
				steppers[track.ID].OnEnter = f.enter
				label := kit.Body(fmt.Sprintf("off %s for %s", track.Name, m.Name())).Limited(1)
				cells = append(cells, kit.Row(0.5, steppers[track.ID].Box, kit.Grow(label)))
			}
		}
		return steppers
	}
	f.harm = ask(target, outcome.Harm, func(track fight.Track) bool { return track.IsHarmed || !s.HasRule() })
	f.cost = ask(actor, outcome.Cost, func(track fight.Track) bool { return kind == fight.Spell && !track.IsHarmed })
	kit.Fill(f.losses, cells...)
	kit.SetVisible(f.content, true)
}

// read gives the outcome as the GM has left it, unless a stepper holds no number.
func (f *resultForm) read() (outcome fight.Outcome, answered bool) {
	answered = true
	amounts := func(steppers map[string]*kit.Stepper) map[string]int {
		amounts := map[string]int{}
		for track, stepper := range steppers {
			answered = answered && stepper.Answered()
			amounts[track] = stepper.Value()
		}
		return amounts
	}
	outcome = f.outcome.Overruled(f.succeeds, amounts(f.harm), amounts(f.cost))
	return outcome, answered
}
