package engine

import (
	"cmp"
	"maps"
	"math/rand/v2"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Working is the lines that explain what has been worked out at the table.
type Working struct {
	Lines []string
	Whose string // what each new line begins with, and each die's purpose
}

// explainer works a bout's terms out from their parsed formulas, with the same dice as the quick ones would take.
type explainer struct {
	own, other *evaluation
	steps      map[*step]formula.Working
}

func (b *Bout) beginExplaining(p *program, own, other *evaluation) {
	b.Divert(func(q formula.Quick) formula.Number { return b.explain(p.terms[q]) })
	own.state = b.States[0]
	other.state = b.States[1]
	own.bout = b
	other.bout = b
	kept := map[*step]formula.Working{}
	if b.shared != 0 {
		maps.Copy(kept, b.explainer.steps)
		maps.DeleteFunc(kept, func(s *step, _ formula.Working) bool { return !s.Shared })
	}
	b.explainer = explainer{own, other, kept}
}

// explain adds a term's line to the working, with those of its steps, if it has anything to tell.
func (b *Bout) explain(t *Term) formula.Number {
	lines := len(b.Working.Lines)
	dice := len(b.Dice.Source.Thrown)
	w := b.working(t)
	hasRolled := len(b.Dice.Source.Thrown) > dice
	switch {
	case t.shown == always, t.shown != never && hasRolled,
		t.shown == ifAny && w.Number.True(), t.shown == ifNone && !w.Number.True():
		b.note(t.label, w, t.label == hitsWording.label)
	default:
		b.Working.Lines = b.Working.Lines[:lines]
	}
	return w.Number
}

func (b *Bout) working(t *Term) formula.Working {
	source := b.Dice.Source
	outer := source.For
	source.For = b.Working.Whose + cmp.Or(t.diceFor, t.label)
	defer func() { source.For = outer }()
	dice := len(source.Thrown)
	w := t.parsed.Working(source.Env(b.explainer.own, b.explainer.other))
	b.Dice.Rolled += len(source.Thrown) - dice
	return w
}

func (b *Bout) note(label string, w formula.Working, isTest bool) {
	text := w.String()
	switch {
	case (isTest || w.IsTest()) && w.Number.True():
		text += " → yes"
	case isTest || w.IsTest():
		text += " → no"
	case isArithmetic(w.Down().String()):
		text = w.Down().String() + " = " + w.Down().Number.String()
	}
	b.Working.Lines = append(b.Working.Lines, b.Working.Whose+label+": "+text)
}

// explainStep works a step out when it is first read. One that is only a die needs no line of its own.
func (b *Bout) explainStep(s *step) formula.Working {
	steps := b.explainer.steps
	name := s.Title()
	if known, ok := steps[s]; ok {
		return known
	}
	switch {
	case s.price >= 0 && !b.Pay(s.payer(), s.price):
		steps[s] = formula.Named(name, formula.Number{})
	case s.term.parsed == nil:
		steps[s] = formula.Named(name, formula.Whole(b.playOut(s)))
	default:
		w := b.working(s.term)
		steps[s] = formula.Named(name, w.Number)
		if w.IsTest() {
			steps[s] = formula.Answer(name, w.Number.True())
		}
		if !s.term.parsed.IsOneDie() {
			b.note(name, w, false)
		}
	}
	return steps[s]
}

func (b *Bout) playOut(s *step) int {
	own := b.explainer.own
	other := b.explainer.other
	source := b.Dice.Source
	outer := source.For
	source.For = s.Title()
	defer func() { source.For = outer }()
	b.Dice.Rolled++
	return source.Contest(func(random *rand.Rand) int {
		margin, dice := own.procedure.Play(own.contesting(s.contest, 0), other.contesting(s.contest, 1), random)
		b.Working.Lines = append(b.Working.Lines, s.Title()+": "+dice+" → "+words.Number(margin))
		return margin
	})
}
