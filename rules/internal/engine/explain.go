package engine

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"strings"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Working is the lines that explain what has been worked out at the table.
type Working struct {
	Lines []string
	Whose string // whom the next lines and dice are about, where that could be anyone of several
	Hits  *bool  // whether a move hits, if the GM has said so; its dice are still rolled
}

// Add writes a line under a label, unless it has no text.
func (w *Working) Add(label, text string) {
	if text != "" {
		w.Lines = append(w.Lines, w.prefix()+label+": "+strings.TrimSuffix(text, ".")+".")
	}
}

func (w *Working) prefix() string {
	if w.Whose == "" {
		return ""
	}
	return w.Whose + " · "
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
	account := b.tell(t)
	hasRolled := len(b.Dice.Source.Thrown) > dice
	holds := account.Number.True()
	switch {
	case t.shown == ifNone && !holds && !hasRolled && account.Because() != "":
		b.Working.Add("No effect", "because of "+account.Because())
	case t.shown == always, t.shown != never && hasRolled, t.shown == ifAny && holds:
		b.Working.Add(t.label, account.String())
		if t.isNews && holds && account.String() == "" {
			b.Working.Lines = append(b.Working.Lines, b.Working.prefix()+t.label+".")
		}
	default:
		b.Working.Lines = b.Working.Lines[:lines]
	}
	if t.saysIfItHits && b.Working.Hits != nil {
		return formula.Truth(*b.Working.Hits)
	}
	return account.Number
}

func (b *Bout) tell(t *Term) formula.Account {
	source := b.Dice.Source
	outer := source.For
	source.For = cmp.Or(t.diceFor, t.label)
	source.Whose = b.Working.Whose
	source.IsNew = true
	defer func() { source.For = outer }()
	dice := len(source.Thrown)
	env := source.Env(b.explainer.own, b.explainer.other)
	env.Note = func(label string, part formula.Account) { b.Working.Add(words.Capitalised(label), part.String()) }
	account := t.parsed.Tell(env)
	b.Dice.Rolled += len(source.Thrown) - dice
	return account
}

// explainStep works a step out when it is first read. One that is only a roll needs no line of its own.
func (b *Bout) explainStep(s *step) formula.Working {
	if known, ok := b.explainer.steps[s]; ok {
		return known
	}
	var account formula.Account
	switch {
	case s.price >= 0 && !b.Pay(s.payer(), s.price):
	case s.term.parsed == nil:
		account = formula.ByDice(b.playOut(s))
	default:
		account = b.tell(s.term)
		if !account.IsRoll() {
			b.Working.Add(s.Title(), account.String())
		}
	}
	b.explainer.steps[s] = account.Step(s.Title())
	return b.explainer.steps[s]
}

func (b *Bout) playOut(s *step) int {
	own := b.explainer.own
	other := b.explainer.other
	source := b.Dice.Source
	outer := source.For
	source.For = s.Title()
	defer func() { source.For = outer }()
	b.Dice.Rolled++
	margin := source.Contest(func(random *rand.Rand) int {
		margin, _ := own.procedure.Play(own.contesting(s.contest, 0), other.contesting(s.contest, 1), random)
		return margin
	})
	b.Working.Add(s.Title(), contestText(margin))
	return margin
}

func contestText(margin int) string {
	switch {
	case margin > 0:
		return "won by " + words.Number(margin)
	case margin < 0:
		return "lost by " + words.Number(-margin)
	}
	return "a tie"
}

// tellCheck rolls the check that is being attempted, and says in a line or two what its dice had to show.
func (e *evaluation) tellCheck(source *formula.DiceSource) Outcome {
	c := e.attempt.check
	window, hasWindow := c.throw.Window(&e.env, c.succeeds)
	rule := ""
	if !hasWindow && c.working != nil {
		e.isAtTable = true
		rule = e.checkWorking()
	}
	e.env.Dice = source
	var outcome Outcome
	outcome.Dice, outcome.Says, outcome.Succeeds = e.roll(nil)
	told := "rolled " + outcome.Dice
	if hasWindow {
		told = "rolled " + words.Number(c.throw.Total(&e.env)) + ", " + neededIn(window)
	} else if rule == "" && !c.succeeds.HasDice() {
		told = cmp.Or(c.succeeds.Tell(&e.env).String(), told)
	}
	var working Working
	working.Add(e.attempt.name, told)
	working.Add("The check", rule)
	outcome.Working = working.Lines
	return outcome
}

func neededIn(w formula.Window) string {
	switch {
	case w.Low > w.High:
		return "and no roll could have succeeded"
	case w.Low == w.Lowest && w.High == w.Highest:
		return "and any roll would have succeeded"
	}
	return "needed " + rangeOf(w)
}
