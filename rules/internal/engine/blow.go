package engine

import (
	"math/rand/v2"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Outcome is what came of an attack or a check at the table.
type Outcome struct {
	Succeeds bool
	Defended bool           // the target has used a defence
	Says     string         // of a check
	Working  []string       // a line for each step
	Harm     map[string]int // what the target loses, by track
	Cost     map[string]int // and what the one who acts does
}

// blow is one attack at the table. It follows the same rule as a simulated one, but through the parsed formulas.
type blow struct {
	*Fight
	own, other *evaluation
	stances    map[*step][2]*Stance

	source  *formula.DiceSource
	shown   bool // the working is wanted
	steps   map[*step]formula.Working
	working []string
}

func (f *Fight) newBlow(own Status, line int, target Status) *blow {
	b := &blow{Fight: f, own: f.game.at(own), other: f.ready(target)}
	b.stances = map[*step][2]*Stance{}
	b.steps = map[*step]formula.Working{}
	b.own.holding(b.own.shiftedLines()[line])
	b.own.blow = b
	b.other.blow = b
	return b
}

// ChanceToHit is the chance of an attack with a line, by its index.
func (f *Fight) ChanceToHit(own Status, line int, target Status) (chance float64, exact bool) {
	b := f.newBlow(own, line, target)
	return formula.Mean(func(source *formula.DiceSource) int {
		b.source = source
		clear(b.steps)
		return formula.Truth(b.work(b.Hits, "").Number.True()).Down()
	})
}

// Strike makes that attack with some source's dice.
func (f *Fight) Strike(own Status, line int, target Status, source *formula.DiceSource) Outcome {
	b := f.newBlow(own, line, target)
	b.source = source
	b.shown = true
	hits := b.work(b.Hits, "To hit")
	b.working = append(b.working, "Hits: "+hits.String()+answer(hits.Number.True()))
	explained := len(b.working)
	outcome := Outcome{Succeeds: hits.Number.True()}
	outcome.Defended = b.Defends != nil && b.work(b.Defends, "Defence").Number.True()
	b.working = b.working[:explained] // whether a defence is used up is no part of the result
	if outcome.Succeeds {
		outcome.Harm = b.amounts(b.Harm, "")
	}
	outcome.Cost = b.amounts(b.Backlash, "Own ")
	outcome.Working = b.working
	return outcome
}

func answer(yes bool) string {
	if yes {
		return " → yes"
	}
	return " → no"
}

// amounts shows a working only for the tracks that lose something, unless none of the target's does.
func (b *blow) amounts(harms []Harm, whose string) map[string]int {
	lost := map[string]int{}
	unharmed := ""
	for _, harm := range harms {
		track := b.tracks[harm.Track].def
		w := b.work(harm.Amount, "Damage").Down()
		line := whose + track.Name + ": " + withResult(w)
		if w.Number.Down() > 0 {
			lost[track.ID] = w.Number.Down()
			b.working = append(b.working, line)
		} else if len(line) > len(unharmed) {
			unharmed = line
		}
	}
	if len(lost) == 0 && whose == "" {
		b.working = append(b.working, unharmed)
	}
	return lost
}

func withResult(w formula.Working) string {
	switch {
	case w.IsTest():
		return w.String() + answer(w.Number.True())
	case !isArithmetic(w.String()):
		return w.String()
	}
	return w.String() + " = " + w.Number.String()
}

func (b *blow) work(t *Term, diceFor string) formula.Working {
	outer := b.source.For
	b.source.For = diceFor
	defer func() { b.source.For = outer }()
	env := b.source.Env(b.own, b.other)
	if !b.shown {
		return formula.Working{Number: t.parsed.Exact(env)}
	}
	return t.parsed.Working(env)
}

// step works a step out when it is first read. One that is only a die needs no line of its own.
func (b *blow) step(s *step) formula.Working {
	if known, ok := b.steps[s]; ok {
		return known
	}
	if s.parsed == nil {
		b.steps[s] = formula.Named(s.name, formula.Whole(b.playOut(s)))
		return b.steps[s]
	}
	w := b.work(&s.Term, s.name)
	switch {
	case !b.shown:
		b.steps[s] = w
		return w
	case w.IsTest():
		b.steps[s] = formula.Answer(s.name, w.Number.True())
	default:
		b.steps[s] = formula.Named(s.name, w.Number)
	}
	if !s.parsed.IsOneDie() {
		b.working = append(b.working, s.name+": "+withResult(w))
	}
	return b.steps[s]
}

func (b *blow) playOut(s *step) int {
	stances, known := b.stances[s]
	if !known {
		stances[0] = b.own.contesting(s.contest, b.own.line.Attack)
		stances[1] = b.other.contesting(s.contest, b.other.line.guard())
		b.stances[s] = stances
	}
	outer := b.source.For
	procedure := b.game.procedure
	b.source.For = s.name
	defer func() { b.source.For = outer }()
	return b.source.Contest(func(random *rand.Rand, shown bool) int {
		if !shown {
			own := procedure.Contender(stances[0])
			return own.Margin(procedure.Contender(stances[1]), &formula.Bout{Random: random})
		}
		margin, dice := procedure.Play(stances[0], stances[1], random)
		b.working = append(b.working, s.name+": "+dice+" → "+words.Number(margin))
		return margin
	})
}
