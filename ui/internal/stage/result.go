package stage

import (
	"fmt"
	"slices"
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
	outcome       *scene.Outcome // as the rules have it; nil until it is rolled
	says, working *kit.Text
	succeeds      bool
	success       *kit.Check
	rows          *fyne.Container
	amounts       []amount
	gains         []*gain
	enter         func()
}

// amount is what one member loses or regains of one track.
type amount struct {
	who      scene.ID
	track    string
	sign     int // −1 if the stepper counts what is regained
	byRule   int
	isEffect bool // it comes only with a success
	stepper  *kit.Stepper
}

// gain is a condition that someone gets, unless the GM spares them.
type gain struct {
	who       scene.ID
	condition *fight.Condition
	isSpared  bool
	isEffect  bool
	check     *kit.Check
}

func newResultForm(enter func()) *resultForm {
	f := &resultForm{
		says:    kit.Strong("").Wrapped(),
		working: kit.Small("").Wrapped(),
		rows:    kit.Column(0.3),
		enter:   enter,
	}
	f.success = kit.NewCheck(kit.Body("It succeeds"), f.setSuccess)
	f.content = kit.Column(0.4, f.says, f.working, kit.Row(0, f.success.Pressable), f.rows)
	return f
}

func (f *resultForm) setSuccess(succeeds bool) {
	f.succeeds = succeeds
	for _, a := range f.amounts {
		if a.isEffect && succeeds {
			a.stepper.Set(a.byRule)
		} else if a.isEffect {
			a.stepper.Set(0)
		}
	}
	for _, g := range f.gains {
		if g.isEffect {
			g.isSpared = !succeeds
			g.check.Set(succeeds)
		}
	}
}

func (f *resultForm) clear() {
	f.outcome = nil
	kit.SetVisible(f.content, false)
}

func (f *resultForm) show(s *scene.Scene, action scene.Action, outcome scene.Outcome) {
	f.outcome = &outcome
	f.succeeds = outcome.Succeeds
	f.amounts = nil
	f.gains = nil
	f.says.Set(outcome.Says)
	f.working.Set(strings.Join(outcome.Working, "\n"))
	f.success.Set(outcome.Succeeds)
	var rows []kit.Object
	concerned := slices.Clone(action.Targets)
	if !slices.Contains(concerned, action.By) {
		concerned = append(concerned, action.By)
	}
	for _, id := range concerned {
		rows = append(rows, f.amountRows(s, action, id)...)
	}
	for _, change := range outcome.Changes {
		if change.Gains != nil {
			rows = append(rows, f.gainRow(s, change, slices.Contains(action.Targets, change.Who)))
		}
	}
	kit.Fill(f.rows, rows...)
	kit.SetVisible(f.content, true)
}

// amountRows has a row for each track that has changed, and for those that the GM may want to change.
func (f *resultForm) amountRows(s *scene.Scene, action scene.Action, id scene.ID) (rows []kit.Object) {
	m, _ := s.Member(id)
	lost := f.outcome.Lost(id)
	isTarget := slices.Contains(action.Targets, id)
	for _, track := range s.Fighter(id).Tracks() {
		isEffect := isTarget && (track.IsHarmed || !s.HasRule() || id != action.By)
		mayBeHit := isTarget && (track.IsHarmed || !s.HasRule())
		mayBeSpent := id == action.By && action.Move.Kind == fight.Spell && !track.IsHarmed
		if lost[track.ID] == 0 && !mayBeHit && !mayBeSpent {
			continue
		}
		a := amount{who: id, track: track.ID, sign: 1, isEffect: isEffect}
		label := "off %s for %s"
		if lost[track.ID] < 0 || lost[track.ID] == 0 && mayBeHit && action.Move.Helps() {
			a.sign = -1
			label = "back on %s for %s"
		}
		a.byRule = a.sign * lost[track.ID]
		a.stepper = kit.NewStepper(-limit.Number, limit.Number, a.byRule, nil)
		a.stepper.OnEnter = f.enter
		f.amounts = append(f.amounts, a)
		text := kit.Body(fmt.Sprintf(label, track.Name, m.Name())).Limited(1)
		rows = append(rows, kit.Row(0.5, a.stepper.Box, kit.Grow(text)))
	}
	return rows
}

func (f *resultForm) gainRow(s *scene.Scene, change scene.Change, isEffect bool) kit.Object {
	m, _ := s.Member(change.Who)
	g := &gain{who: change.Who, condition: change.Gains, isEffect: isEffect}
	label := kit.Body(fmt.Sprintf("%s is %s", m.Name(), change.Gains.Title())).Limited(1)
	g.check = kit.NewCheck(label, func(on bool) { g.isSpared = !on })
	g.check.Set(true)
	f.gains = append(f.gains, g)
	return g.check.Pressable
}

// read gives the outcome as the GM has left it, unless a stepper holds no number.
func (f *resultForm) read() (ruling scene.Ruling, answered bool) {
	answered = true
	ruling.Lost = map[scene.ID]map[string]int{}
	if f.succeeds != f.outcome.Succeeds {
		ruling.Succeeds = &f.succeeds
	}
	for _, a := range f.amounts {
		answered = answered && a.stepper.Answered()
		if a.stepper.Value() != a.byRule {
			ruling.Lost[a.who] = map[string]int{a.track: a.sign * a.stepper.Value()}
		}
	}
	for _, g := range f.gains {
		if g.isSpared {
			ruling.Conditions = append(ruling.Conditions, scene.RuledCondition{Who: g.who, Condition: *g.condition, IsSpared: true})
		}
	}
	return ruling, answered
}
