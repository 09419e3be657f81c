package engine

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// sides is the one who attempts a check, and any opponent, who makes the same check without a modifier.
type sides struct{ own, other *evaluation }

func (g *Game) sidesOf(s *rules.Sheet, o offered, asked rules.Attempt) (both sides, err error) {
	both.own, err = g.attempting(s, o, asked)
	if err != nil || asked.Against == nil {
		return both, err
	}
	theirs := rules.Attempt{With: asked.With, Target: asked.Target}
	both.other, err = g.attempting(asked.Against, o, theirs)
	if err != nil { // it lacks that detail of the skill
		theirs.With = ""
		both.other, err = g.attempting(asked.Against, o, theirs)
	}
	both.own.env.Opponent = both.other
	return both, err
}

// Prepare implements [rules.Engine].
func (g *Game) Prepare(s *rules.Sheet, asked rules.Attempt) (rules.Trial, error) {
	offers := g.reading(s).offers()
	o := offers[slices.IndexFunc(offers, func(o offered) bool { return o.id == asked.Check })]
	both, err := g.sidesOf(s, o, asked)
	if err != nil {
		return rules.Trial{}, err
	}
	switch reason := both.own.barred(); {
	case reason != "":
		return both.own.barredTrial(reason), nil
	case o.ByProcedure && both.other == nil:
		return g.procedure.Prepare(both.own.stance(), nil, asked)
	case o.ByProcedure:
		return g.procedure.Prepare(both.own.stance(), both.other.stance(), asked)
	case o.Opposed && both.other == nil:
		return rules.Trial{}, fmt.Errorf("the check %s needs an opponent to be made against", o.id)
	}
	trial, err := both.trial()
	trial.Roll = func(random *rand.Rand) (dice, says string) {
		fresh, _ := g.sidesOf(s, o, asked) // it has just been made without an error
		dice, says, _ = fresh.own.roll(random)
		return dice, says
	}
	return trial, err
}

func (both sides) allow(effort formula.Effort) {
	for _, e := range []*evaluation{both.own, both.other} {
		if e != nil {
			e.env.Effort = effort
			e.env.Fault = nil
		}
	}
}

func holdsOf(conditions []condition) (formulas []*formula.Formula) {
	for _, c := range conditions {
		formulas = append(formulas, c.holds)
	}
	return formulas
}

func (both sides) trial() (rules.Trial, error) {
	e := both.own
	c := e.attempt.check
	trial := rules.Trial{Outcome: c.outcome.fill(e), Working: e.checkWorking(), Situations: e.situations()}
	both.allow(formula.Second)
	chances, err := c.throw.Chances(&e.env, false, append(holdsOf(c.odds), c.succeeds)...)
	if err == nil && c.grades != nil {
		var graded []float64
		graded, err = c.throw.Chances(&e.env, true, holdsOf(c.grades)...)
		for i, chance := range graded {
			trial.Others = append(trial.Others, rules.Odds{Label: c.Grades[i].Says, Chance: chance})
		}
	}
	if err != nil {
		return rules.Trial{}, fmt.Errorf("the check %s cannot be worked out: %w", e.attempt.id, err)
	}
	if e.env.Fault == formula.ErrDivision {
		trial.Working += " A division by zero counts as 0."
	}
	for i, odds := range c.Odds {
		trial.Others = append(trial.Others, rules.Odds{Label: odds.Says, Chance: chances[i]})
	}
	trial.Chance = chances[len(c.odds)]
	both.allow(formula.Second / 4)
	both.chart(&trial)
	return trial, nil
}

// chart adds the chance across targets or modifiers, the hardest modifier last, unless that would take too long.
func (both sides) chart(trial *rules.Trial) {
	e := both.own
	a := e.attempt
	asked := *e.attempt
	var curve, named []rules.Odds
	point := func(label string, target, modifier int) rules.Odds {
		a.target = target
		a.modifier = modifier
		if both.other != nil {
			both.other.attempt.target = target
		}
		chances, _ := a.throw.Chances(&e.env, false, a.succeeds) // the fault stays in the env
		isAsked := target == asked.target && modifier == asked.modifier
		curve = append(curve, rules.Odds{Label: label, Chance: chances[0], Current: isAsked})
		return curve[len(curve)-1]
	}
	axis := cmp.Or(a.TargetName, "Target")
	stride := max(a.Stride, 1)
	switch {
	case a.readsTarget && a.Targets != nil:
		for _, t := range a.Targets {
			chance := point(words.Number(t.At), t.At, asked.modifier).Chance
			named = append(named, rules.Odds{Label: fmt.Sprintf("%s (%s)", t.Name, words.Number(t.At)), Chance: chance})
		}
	case a.readsTarget && (!a.readsModifier || a.Chart == "target"):
		first := asked.target - 4*stride
		if asked.target > 0 && stride == 1 {
			first = max(first, 1)
		}
		for i := range 9 {
			point(words.Number(first+i*stride), first+i*stride, asked.modifier)
		}
	case a.readsModifier:
		axis = "Modifier"
		for shift := 4 * stride; shift >= -4*stride; shift -= stride {
			point(words.Signed(asked.modifier+shift), asked.target, asked.modifier+shift)
		}
	}
	*a = asked
	if e.env.Failure() == nil && curve != nil {
		trial.Axis = axis
		trial.Curve = curve
		trial.Others = append(trial.Others, named...)
	}
}

func (e *evaluation) checkWorking() string {
	c := e.attempt.check
	bends := (&Stance{Sheet: e.Sheet, Effects: e.checkEffects()}).Bends("")
	if c.working != nil {
		return c.working.fill(e) + bends
	}
	dice := c.throw.Dice(&e.env)
	test := c.succeeds.Working(&e.env)
	if w, ok := c.throw.Window(&e.env, c.succeeds); ok {
		return fmt.Sprintf("%s It succeeds if %s.%s", inWords(w, dice), test, bends)
	}
	return fmt.Sprintf("Roll %s. It succeeds if %s.%s", dice, test, bends)
}

func inWords(w formula.Window, dice string) string {
	switch {
	case w.Low > w.High:
		return "No roll of " + dice + " is good enough."
	case w.Low == w.Lowest && w.High == w.Highest:
		return "Any roll of " + dice + " is good enough."
	}
	return "Roll " + rangeOf(w) + " on " + dice + "."
}

// rangeOf names the rolls that succeed, of which there are some but not all.
func rangeOf(w formula.Window) string {
	low, high := words.Number(w.Low), words.Number(w.High)
	switch {
	case w.Low == w.High:
		return low
	case w.High == w.Highest:
		return low + " or more"
	case w.Low == w.Lowest:
		return high + " or less"
	}
	return low + " to " + high
}

// inFigures is inWords for a printed sheet.
func inFigures(w formula.Window) string {
	switch {
	case w.Low > w.High:
		return "none"
	case w.Low == w.Lowest && w.High == w.Highest:
		return "any"
	case w.High == w.Highest:
		return words.Number(w.Low) + "+"
	case w.Low == w.Lowest:
		return "≤ " + words.Number(w.High)
	}
	return words.Number(w.Low) + "–" + words.Number(w.High)
}

func (e *evaluation) roll(random *rand.Rand) (dice, says string, succeeds bool) {
	c := e.attempt.check
	e.env.Random = random
	dice = c.throw.Roll(&e.env)
	if c.Opposed {
		dice += " against " + c.throw.RollOpponent(&e.env)
	}
	verdict := c.failure
	usual := "It fails."
	succeeds = c.succeeds.Holds(&e.env)
	if succeeds {
		verdict = c.success
		usual = "It succeeds."
	}
	says = verdict.fill(e)
	if at := slices.IndexFunc(c.grades, func(grade condition) bool { return grade.holds.Holds(&e.env) }); at >= 0 {
		says += " " + strings.TrimSuffix(c.Grades[at].Says, ".") + "."
	}
	return dice, cmp.Or(strings.TrimSpace(says), usual), succeeds
}
