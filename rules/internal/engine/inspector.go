package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// probed is a formula or a sentence, where it is written.
type probed struct {
	entry       gamefile.Key
	field, text string
}

// probe is that compiled, with what it could read there.
type probe struct {
	context
	formula  *formula.Formula
	sentence template
}

func (s *site) keep(field, text string, p probe) {
	place := probed{s.entry, field, text}
	_, isKept := s.probes[place]
	// An action for attacks compiles the fight's rule again, but only the plain attack is one that everyone has.
	if s.probes != nil && !(isKept && s.entry.Kind == "fight") {
		p.context = *s.context
		s.probes[place] = p
	}
}

// Inspector works out any one formula of a game, in the circumstances that it is written for.
type Inspector struct {
	game   *Game
	probes map[probed]probe
}

// Inspect compiles a game once more, since no other use has to keep its formulas by their places.
func (g *Game) Inspect() *Inspector {
	probes := map[probed]probe{}
	mistakes := g.mistakes.Clone() // which say what was set aside
	own := g.compile(g.rs, mistakes, probes)
	for _, part := range g.rs.Parts.All() { // most of which need nothing of the formula that names them
		own.site("part", part.ID).optional("formula", part.Formula)
	}
	for _, id := range g.rs.Steps.IDs() { // which are otherwise compiled only once the fight names them
		isNamed := slices.ContainsFunc(own.fight.programs, func(p *program) bool { return p.steps[id] != nil })
		if strike := own.fight.Strike; strike != nil && !isNamed {
			own.siteIn(strike.program, "step", id).compileStep(id)
		}
	}
	own.probes = nil
	return &Inspector{own, probes}
}

// Try says what a field's formula or sentence gives for a character, and how.
// It is empty if there is nothing to try it on.
func (i *Inspector) Try(entry gamefile.Key, field, text string, s *rules.Sheet) string {
	p, found := i.probes[probed{entry, field, text}]
	if !found {
		p, found = i.probes[probed{entry, field, gamefile.FormulaOf(text).Text}]
	}
	e := i.game.reading(s)
	switch {
	case !found || field == "bonuses": // the sheet's scores hold it already
		return ""
	case p.inFight:
		return i.tryInFight(p, s)
	}
	subject, ready := e.suppose(entry, p)
	if !ready {
		return ""
	}
	tried := e.try(p)
	if e.env.Fault != nil {
		tried = words.Labelled(e.env.Fault.Error()) + ". " + tried
	}
	if subject != "" && tried != text {
		return subject + ": " + tried
	}
	return tried
}

// suppose gives "this", the line and the attempt a meaning, and names the example that it has taken.
func (e *evaluation) suppose(entry gamefile.Key, p probe) (subject string, ready bool) {
	switch {
	case p.check != nil:
		offers := e.offers()
		at := slices.IndexFunc(offers, func(o offered) bool { return o.check == p.check })
		if at < 0 || p.check.ByProcedure {
			return "", false
		}
		e.attemptAt(offers[at])
		e.attempt.target = e.usualTarget()
		e.env.Opponent = e
		if len(p.check.Scores) > 0 || p.check.each != nil {
			subject = offers[at].name
		}
	case p.attack || p.lines:
		lines := e.lines()
		at := slices.IndexFunc(lines, func(line *Line) bool { return line.way.ID == entry.ID || !p.attack })
		if at < 0 {
			return "", false
		}
		e.holding(lines[at])
		subject = lines[at].Name
	case p.influence != nil:
		at := slices.IndexFunc(e.bearers(), func(b bearer) bool { return b.Influence == p.influence })
		if at < 0 {
			return "", false
		}
		e.this = e.bearers()[at].member
	case p.this != nil:
		e.table = p.table
		members := e.members(p.this.ref)
		if len(members) == 0 {
			return "", false
		}
		e.this = slices.MaxFunc(members, func(a, b member) int { return cmp.Compare(a.level, b.level) })
		subject = "For " + e.title(e.this)
	case p.track:
		e.boxes = e.value(e.valueOf[entry.ID])
		e.box = e.boxes
		subject = "At the last box"
	}
	return subject, true
}

func (e *evaluation) try(p probe) string {
	throw := p.grammar.Throw
	if p.sentence != nil {
		e.env.Random = exampleDice()
		if throw != nil {
			throw.Roll(&e.env)
			throw.RollOpponent(&e.env)
		}
		return "“" + p.sentence.fill(e) + "”"
	}
	working := p.formula.Working(&e.env)
	switch {
	case throw != nil && working.IsTest():
		if chances, err := throw.Chances(&e.env, false, p.formula); err == nil {
			return words.Percent(chances[0]) + " that " + working.String()
		}
	case throw != nil:
	case p.formula.HasDice():
		if odds, err := p.formula.Odds(&e.env); err == nil {
			return working.String() + ", on average " + decimal(odds.Mean)
		}
	default:
		return result(working)
	}
	return working.String()
}

// result puts first what a working comes to, since the rest may be cut short.
func result(w formula.Working) string {
	switch rounded := w.Down(); {
	case w.IsTest() && w.Number.True():
		return "True here. The test is whether " + w.String()
	case w.IsTest():
		return "Not true here. The test is whether " + w.String()
	case rounded.String() == "" || rounded.String() == rounded.Number.String():
		return rounded.Number.String()
	default:
		return rounded.Number.String() + " = " + rounded.String()
	}
}

// tryInFight sets the character against its twin, both fresh.
func (i *Inspector) tryInFight(p probe, s *rules.Sheet) string {
	term := i.game.terms[p.formula]
	figures := i.game.newProfile(s).Wielding("")
	moves := figures.Moves()
	at := slices.IndexFunc(moves, func(m *Move) bool { return m.Action.program == p.program })
	if term == nil || at < 0 && p.program != i.game.fight.alone {
		return ""
	}
	state := i.game.reading(s).now()
	state.Shared = make([]int, FriendsWithSlots+len(i.game.fight.Conditions))
	copy(state.Shared, []int{RoundSlot: 1, FriendsSlot: 1, FoesSlot: 1})
	b := &Bout{Working: &Working{}}
	b.Dice = &formula.Roller{Source: &formula.DiceSource{Random: exampleDice()}}
	b.Pay = func(int, int) bool { return true }
	face := func() {
		if at < 0 {
			b.Alone(figures, state)
		} else {
			b.Face(moves[at], state, figures, state, 0, false)
		}
	}
	face()
	example := term.parsed.Working(b.Dice.Source.Env(b.explainer.own, b.explainer.other))
	if len(b.Dice.Source.Thrown) == 0 {
		return result(example)
	}
	b.Working = nil
	mean, _ := formula.Mean(func(source *formula.DiceSource) int {
		b.Dice.Source = source
		face()
		return b.Work(term).Down()
	})
	if example.IsTest() {
		return words.Percent(mean) + " against an identical foe. With one set of rolls, the test is whether " +
			example.String()
	}
	return "Average: " + decimal(mean) + ". One example roll: " + result(example)
}

func exampleDice() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func decimal(n float64) string {
	return strings.Replace(strings.TrimSuffix(strconv.FormatFloat(n, 'f', 1, 64), ".0"), "-", "−", 1)
}

// FirstOffer is a plain attempt at a check as it is first offered to a character, against a twin if need be.
// It reports false if it is not.
func (i *Inspector) FirstOffer(check string, s *rules.Sheet) (attempt rules.Attempt, name string, ok bool) {
	for _, o := range i.game.reading(s).offers() {
		if o.check.ID != check {
			continue
		}
		attempt = rules.Attempt{Check: o.id}
		if o.Opposed {
			attempt.Against = s
		}
		return attempt, o.name, true
	}
	return attempt, "", false
}

// UsualBlocks describes the sheet as it is printed now, in blocks that a file could hold.
func (i *Inspector) UsualBlocks() (blocks []gamefile.Block) {
	for _, b := range i.game.blocks {
		def := gamefile.Block{Entry: gamefile.Entry{Name: b.Title}, Priority: b.Priority, Lines: b.Lines}
		for name, style := range styles {
			if style == b.Style && (style != rules.Grid || (name == "table") == (b.table != nil)) {
				def.Style = name
			}
		}
		for _, shown := range b.shows {
			id := cmp.Or(shown.ID, shown.Kind)
			isValue := i.game.rs.Values.Has(id)
			isGroup := i.game.rs.Groups.Has(id)
			switch { // a value or a group of the same id would hide it
			case shown.Kind == "check" && (isValue || isGroup):
				id = "check." + id
			case shown.Kind != "value" && isValue && isGroup:
				id = "group." + id
			}
			def.Show = append(def.Show, id)
		}
		if !i.game.rs.Blocks.Has(b.ID) {
			blocks = append(blocks, def)
		}
	}
	return blocks
}
