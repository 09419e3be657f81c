package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/words"
)

// The numbers of a fighter that change in a fight. What it has lost of each track follows them.
const (
	RoundSlot = iota
	OrderSlot
	DefendedSlot
	PenaltySlot
	LostSlots
)

// fightWords name those numbers. At the table they are read from a status.
var fightWords = map[string]struct {
	slot int
	name
}{
	"round":    {RoundSlot, whole("round", func(e *evaluation) int { return e.status.Round })},
	"order":    {OrderSlot, whole("initiative roll", func(e *evaluation) int { return e.status.Order })},
	"defended": {DefendedSlot, whole("defences made", func(e *evaluation) int { return e.status.Defended })},
	"penalty":  {PenaltySlot, change("penalty", (*evaluation).penalty)},
}

// Fight is a game's fight rule, compiled. It never changes.
type Fight struct {
	About, LeavesOut  string
	StandIn           bool
	BySide, EachRound bool

	Initiative, Ties, Acts, Hits, Defends, Out *Term
	Harm, Backlash                             []Harm

	// Text is the same for two rules under which fighters can meet.
	Text string

	game      *Game
	tracks    []*value
	contests  []offered
	quickener formula.Quickener
	changing  map[formula.Ref]func(side int) formula.Quick
	steps     map[string]*step
	reads     []string // the values that it reads
}

// Term is a formula of the rule: quick for a simulation, and as it was parsed for the table, where it shows its working.
type Term struct {
	Quick  formula.Quick
	parsed *formula.Formula
}

// step is a term that is worked out once in an attack, or else a contest. While it is being compiled it has no Quick.
type step struct {
	Term
	name    string
	contest offered
}

// Harm is what a blow takes from one track.
type Harm struct {
	Track  int
	Amount *Term
}

// Fight gives the game's rule, or nil.
func (g *Game) Fight() *Fight { return g.fight }

// compileFight takes the last rule that is not banned, so that house rules can bring their own.
func (g *Game) compileFight() error {
	for _, id := range g.stack.Fights.IDs {
		s, said := g.site("fight", id), g.stack.Fights.Get(id)
		if said.Banned {
			continue
		}
		if g.attacks == nil {
			s.fail("hits", "a fight needs an [attack.ID], which gives each fighter its line")
		}
		g.fight = &Fight{About: said.About, LeavesOut: said.LeavesOut, BySide: said.BySide, EachRound: said.EachRound, game: g,
			changing: map[formula.Ref]func(int) formula.Quick{}, steps: map[string]*step{}}
		g.fight.StandIn = said.StandIn && g.stack.Writer(s.entry) <= g.stack.Writer(s.entry, "stand-in")
		s.compileFight(g.fight, said)
		if s.err != nil {
			return s.err
		}
	}
	return nil
}

func (s *site) compileFight(f *Fight, said *spec.Fight) {
	isValue := func(id string) bool { return s.valueOf[id] != nil }
	tracks := slices.Concat(s.refs("harm", sortedKeys(said.Harm), isValue, s.rs.Values.IDs), s.refs("backlash", sortedKeys(said.Backlash), isValue, s.rs.Values.IDs))
	for _, v := range s.values {
		if slices.Contains(tracks, v.def.ID) {
			f.tracks = append(f.tracks, v)
		}
	}
	if len(said.Harm) == 0 {
		s.fail("harm", `it needs what a blow takes from which value, such as harm = { health = "line.damage" }`)
	}
	f.quickener = formula.Quickener{Slots: LostSlots + len(f.tracks), Changing: func(ref formula.Ref, side int) formula.Quick {
		if read := f.changing[ref]; read != nil {
			return read(side)
		}
		return nil
	}}
	f.Text = fmt.Sprintln(said.BySide, said.EachRound, tracks)
	s.readyForFight()
	s.grammar.Opposed = false
	f.Initiative, f.Ties = s.quick("initiative", s.required("initiative", said.Initiative, "d20 + wits")), s.quick("ties", s.optional("ties", said.Ties))
	f.Acts, f.Out = s.quick("acts", s.optional("acts", said.Acts)), s.quick("out", s.required("out", said.Out, "lost.health >= health"))
	s.grammar.Opposed = true
	f.Hits = s.quick("hits", s.required("hits", said.Hits, "d20 + line.attack >= opponent.line.defence"))
	f.Defends = s.quick("defends", s.optional("defends", said.Defends))
	f.Harm, f.Backlash = s.harms("harm", said.Harm), s.harms("backlash", said.Backlash)
	f.reads = append(f.reads, s.idsRead("value")...)
}

func (s *site) readyForFight() {
	s.inFight, s.lines, s.this, s.grammar = true, true, s.weaponSet(), formula.Grammar{Dice: true, Opposed: true}
}

// weaponSet is the items of the lists that attacks are made with.
func (g *Game) weaponSet() *set {
	all := &set{title: "weapons in use"}
	for _, way := range g.attacks {
		if way.weapons != nil && !slices.Contains(all.filters, way.weapons.filters[0]) {
			all.filters = append(all.filters, way.weapons.filters[0])
		}
	}
	return g.share(all)
}

func (s *site) harms(field string, said map[string]spec.Formula) (all []Harm) {
	for _, id := range slices.Sorted(maps.Keys(said)) {
		amount := s.in(s.stack.Writer(s.entry, field, id)).parse(field, said[id].Text)
		all = append(all, Harm{slices.Index(s.fight.tracks, s.valueOf[id]), s.quick(field, amount)})
	}
	return all
}

func (s *site) quick(field string, f *formula.Formula) *Term {
	if f == nil || s.err != nil {
		return nil
	}
	s.fight.Text += field + ": " + f.Source() + "\n"
	quick, err := s.fight.quickener.Quicken(f)
	if err != nil {
		s.fail(field, "in %s, %v", field, err)
	}
	return &Term{quick, f}
}

// fightWord reads the names of what changes in a fight.
func (s *site) fightWord(id string) (formula.Name, bool) {
	if !s.inFight {
		return formula.Name{}, false
	}
	word, known := fightWords[id]
	if track, ok := strings.CutPrefix(id, "lost."); ok && s.valueOf[track] != nil {
		at := slices.Index(s.fight.tracks, s.valueOf[track])
		if at < 0 {
			return refused("no harm is done to %s", track), true
		}
		word.slot, known = LostSlots+at, true
		word.name = change(s.rs.Values.Name(track)+" lost", func(e *evaluation) int { return e.status.Lost[track] })
	}
	id = strings.TrimPrefix(id, "step.")
	switch {
	case known:
		return s.changing(word.name, func(side int) formula.Quick { return formula.Slot(side, word.slot) }), true
	case !s.sees("step", id):
		return formula.Name{}, false
	case !s.grammar.Opposed:
		return refused("the step %s belongs to an attack", id), true
	}
	own, begun := s.fight.steps[id]
	if begun && own.Quick == nil && s.err == nil {
		return refused("the step %s needs itself", id), true
	} else if !begun {
		own = s.compileStep(id)
	}
	return s.changing(name{
		read:    func(e *evaluation, _ formula.Member) formula.Number { return e.blow.step(own).Number },
		explain: func(e *evaluation, _ formula.Member) formula.Working { return e.blow.step(own) },
	}, func(int) formula.Quick { return own.Quick }), true
}

func (s *site) changing(atTable name, read func(side int) formula.Quick) formula.Name {
	found := s.register(atTable)
	s.fight.changing[found.Ref] = read
	return found
}

func (s *site) compileStep(id string) *step {
	own, said, index := s.site("step", id), s.stack.Steps.Get(id), len(s.fight.steps)
	compiled := &step{name: cmp.Or(said.Name, words.Labelled(id))}
	s.fight.steps[id] = compiled
	own.readyForFight()
	var work Term
	switch at := slices.IndexFunc(s.checks, func(o offered) bool { return o.id == said.Check && o.ByProcedure && o.Opposed }); {
	case index >= formula.MostSteps:
		own.fail("formula", "a fight may have 64 steps at most")
	case said.Check == "":
		work = *cmp.Or(own.quick("formula", own.required("formula", said.Formula, "d20")), &work)
	case at < 0:
		own.fail("check", "check must name an opposed check that a procedure plays out")
	default:
		work.Quick, compiled.contest = s.fight.contest(s.checks[at]), s.checks[at]
	}
	s.err, s.fight.reads = cmp.Or(s.err, own.err), append(s.fight.reads, own.idsRead("value")...)
	compiled.Term = Term{formula.Once(index, work.Quick), work.parsed}
	return compiled
}

func (f *Fight) contest(o offered) formula.Quick {
	at := len(f.contests)
	f.contests, f.Text = append(f.contests, o), f.Text+"check: "+o.id+"\n"
	return func(b *formula.Bout) formula.Number {
		return formula.Whole(b.Sides[0].Contenders[at].Margin(b.Sides[1].Contenders[at], b))
	}
}

// Pair works out what stays the same between the bout's two sides, into the room if that is enough.
func (f *Fight) Pair(b *formula.Bout, room []formula.Number) { f.quickener.Pair(b, room) }
