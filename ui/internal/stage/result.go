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

// resultView shows a proposal: its sentence and its working, and its dice, amounts and conditions to change.
type resultView struct {
	*table
	content  *fyne.Container
	proposal *proposal

	onChanged, onEnter, onEscape func()

	standing *kit.Text // says whether the result counts yet
	fold     *kit.Pressable
	controls *fyne.Container // that change the result

	says, working, problem *kit.Text
	dice                   *kit.Rows[int]
	amounts                *kit.Rows[amount]
	conditions             *kit.Rows[scene.RuledCondition]
	reverse, another       *kit.Pressable
	steppers               []*kit.Stepper // of the amounts
	fields                 []*kit.Field   // of the dice
}

// amount is what one member loses or regains of one track.
type amount struct {
	who   scene.ID
	track fight.Track
	sign  int // −1 if the figure counts what is regained
}

func newResultView(t *table, onChanged, onEnter, onEscape func()) *resultView {
	v := &resultView{table: t, onChanged: onChanged, onEnter: onEnter, onEscape: onEscape, problem: kit.Warning("")}
	v.says = kit.Strong("").Wrapped()
	v.working = kit.Small("").Wrapped()
	v.standing = kit.Small("Not applied yet.")
	v.dice = kit.NewRows(kit.Flow(diceGap), v.diceCell)
	v.amounts = kit.NewRows(kit.Flow(diceGap), v.amountCell)
	v.conditions = kit.NewRows(kit.Column(0.1), v.conditionRow)
	v.reverse = kit.Link("", v.refocused(func() { v.changed(v.proposal.setSuccess(!v.proposal.outcome.Succeeds)) }))
	v.another = kit.Link("Add a condition…", v.refocused(v.addCondition))
	v.fold = kit.Link("", v.refocused(func() { v.unfold(!v.controls.Visible()) }))
	v.controls = kit.Column(0.25, v.dice.Container, v.amounts.Container, v.conditions.Container,
		kit.Flow(0.3, v.another, v.reverse))
	// The sentence keeps room for two lines and the working comes last, so that no field moves while it is changed.
	says := kit.Sized(0, 2.8, kit.Column(0, v.says))
	standing := kit.Flow(0.3, kit.Pad(0, 0.25, v.standing), v.fold)
	v.content = kit.Column(0.25, says, standing, v.controls, v.problem, v.working)
	v.unfold(false)
	return v
}

// unfold shows or hides the controls, for this result and the ones after it. Hidden, they leave room for the working.
func (v *resultView) unfold(isOpen bool) {
	kit.SetVisible(v.controls, isOpen)
	v.fold.Label.Set("Change the dice or the result")
	if isOpen {
		v.fold.Label.Set("Hide the fields for dice and damage")
	}
}

// keepOpen is for a result that is shown only so that its dice can be typed over.
func (v *resultView) keepOpen() {
	v.unfold(true)
	v.fold.Hide()
	v.standing.Set("Already applied. To use your own die, type it below.")
}

func (v *resultView) changed(err error) {
	if !v.problem.Failed(err) {
		v.onChanged()
	}
}

// isSound reports whether all that is typed can be read. If not, the reason is in view.
func (v *resultView) isSound() bool {
	isUnanswered := func(s *kit.Stepper) bool { return !s.Answered() }
	return v.problem.String() == "" && !slices.ContainsFunc(v.steppers[:len(v.amounts.Objects)], isUnanswered)
}

func (v *resultView) show(p *proposal) {
	if p != v.proposal || !v.isTyping() { // or an answer from the background would hide a mistake
		v.problem.Set("")
	}
	v.proposal = p
	kit.SetVisible(v.content, p != nil)
	if p == nil {
		return
	}
	v.says.Set(p.outcome.Says)
	v.working.Set(strings.Join(p.outcome.Working, "\n"))
	handfuls := fight.Handfuls(p.outcome.Dice)
	v.fields = v.fields[:min(len(v.fields), len(handfuls))]
	v.dice.Set(kit.Indexes(handfuls))
	amounts := v.amountsOf(p)
	v.steppers = v.steppers[:min(len(v.steppers), len(amounts))]
	v.amounts.Set(amounts)
	v.conditions.Set(p.conditions())
	if p.outcome.Succeeds {
		v.reverse.Label.Set("Make the action fail")
	} else {
		v.reverse.Label.Set("Make the action succeed")
	}
	kit.SetVisible(v.reverse, p.isAction && p.outcome.Dice != nil)
	kit.SetVisible(v.another, p.concerns != nil)
	kit.SetVisible(v.conditions.Container, (p.isAction || p.isWound) && len(p.conditions()) > 0)
}

func (v *resultView) isTyping() bool {
	return slices.ContainsFunc(v.fields, (*kit.Field).HasFocus)
}

func (v *resultView) diceCell() (kit.Object, func(int)) {
	var at int
	label := kit.Small("").Sized(0.8)
	field := kit.NewField("", func(text string) { v.changed(v.proposal.setHandful(at, text)) })
	v.fields = append(v.fields, field)
	field.IsOvertyped = true
	field.OnEnter = v.onEnter
	field.OnKey = onEscape(v.onEscape)
	return kit.Sized(6, 0, kit.Column(0, label, field)), func(index int) {
		at = index
		handful := fight.Handfuls(v.proposal.outcome.Dice)[at]
		if whose := handful[0].Whose; whose != "" {
			label.Set(kit.Shortened(whose, 20) + ": " + handful.Label())
		} else {
			label.Set(handful.Label())
		}
		if !field.HasFocus() {
			field.Set(handful.Faces())
		}
	}
}

// amountsOf has each track that changes, and the first of each member whom the result concerns.
func (v *resultView) amountsOf(p *proposal) (amounts []amount) {
	if !p.isAction {
		return nil
	}
	members := slices.Clone(p.concerns)
	for _, change := range p.outcome.Changes {
		if !slices.Contains(members, change.Who) {
			members = append(members, change.Who)
		}
	}
	for _, who := range members {
		lost := p.outcome.Lost(who)
		for i, track := range v.scene().Fighter(who).Tracks() {
			_, isRuled := p.ruling.Lost[who][track.ID]
			isUsual := i == 0 && slices.Contains(p.concerns, who)
			switch {
			case lost[track.ID] < 0 || lost[track.ID] == 0 && isUsual && p.helps:
				amounts = append(amounts, amount{who, track, -1})
			case lost[track.ID] > 0 || isUsual || isRuled:
				amounts = append(amounts, amount{who, track, +1})
			}
		}
	}
	return amounts
}

func (v *resultView) amountCell() (kit.Object, func(amount)) {
	var shown amount
	label := kit.Small("").Sized(0.8)
	stepper := kit.NewStepper(0, limit.Number, 0, func(n int) {
		v.changed(v.proposal.setLost(shown.who, shown.track.ID, shown.sign*n))
	})
	stepper.OnEnter = v.onEnter
	v.steppers = append(v.steppers, stepper)
	return kit.Column(0, label, kit.Row(0, stepper.Box)), func(a amount) {
		shown = a
		m, _ := v.scene().Member(a.who)
		verb := "lost"
		if a.sign < 0 {
			verb = "regained"
		}
		label.Set(fmt.Sprintf("%s %s by %s", a.track.Name, verb, kit.Shortened(m.Name(), 22)))
		lost, isRuled := v.proposal.ruling.Lost[a.who][a.track.ID]
		if !isRuled {
			lost = v.proposal.outcome.Lost(a.who)[a.track.ID]
		}
		stepper.Set(a.sign * lost)
	}
}

func (v *resultView) conditionRow() (kit.Object, func(scene.RuledCondition)) {
	var shown scene.RuledCondition
	check := kit.NewCheck(kit.Body("").Sized(0.9).Limited(1), func(on bool) {
		v.refocus()
		shown.IsSpared = !on
		v.changed(v.proposal.setCondition(shown))
	})
	rounds := kit.NewStepper(0, mostRounds, 0, func(n int) {
		shown.Rounds = n
		v.changed(v.proposal.setCondition(shown))
	})
	rounds.OnEnter = v.onEnter
	unit := kit.Small("").Sized(0.8).Limited(1)
	return kit.Row(0.3, kit.Grow(check.Pressable), rounds.Box, kit.Sized(5.5, 0, unit)), func(c scene.RuledCondition) {
		shown = c
		m, _ := v.scene().Member(c.Who)
		check.Label.Set(c.Title() + ": " + m.Name())
		check.Set(!c.IsSpared)
		rounds.Set(c.Rounds)
		if c.Rounds == 0 {
			unit.Set("until removed")
		} else {
			unit.Set("rounds")
		}
	}
}

func (v *resultView) addCondition() {
	p := v.proposal
	v.askCondition(p.concerns, false, func(choice conditionChoice) {
		for _, who := range p.concerns {
			deepened := v.scene().Fighter(who).Deepened(choice.Condition)
			v.changed(p.setCondition(scene.RuledCondition{Who: who, Condition: deepened}))
		}
	})
}
