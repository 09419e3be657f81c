package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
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

	game        *Game
	tracks      []*value
	lacksTracks bool // because of a mistake
	contests    []offered
	compiler    formula.Compiler
	changing    map[formula.Ref]func(side int) formula.Quick
	steps       map[string]*step
	reads       []string // the values that it reads
}

// Term is a formula of the rule: quick for a simulation, and as it was parsed for the table, where it shows its
// working.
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
func (g *Game) compileFight() {
	for _, def := range g.rs.Fights.All() {
		s := g.site("fight", def.ID)
		if def.Banned {
			continue
		}
		if g.attacks == nil {
			s.fail("", mistake.FightHasNoAttack)
			continue
		}
		g.fight = &Fight{
			About:     def.About,
			LeavesOut: def.LeavesOut,
			BySide:    def.BySide,
			EachRound: def.EachRound,
			game:      g,
			changing:  map[formula.Ref]func(int) formula.Quick{},
			steps:     map[string]*step{},
		}
		g.fight.StandIn = def.StandIn && g.rs.Writer(s.entry) <= g.rs.Writer(s.entry, "stand-in")
		s.compileFight(g.fight, def)
	}
}

func (s *site) compileFight(f *Fight, def *gamefile.Fight) {
	harmed := s.known("harm", "value", sortedKeys(def.Harm), s.rs.Values.Has, s.rs.Values.IDs)
	backlashed := s.known("backlash", "value", sortedKeys(def.Backlash), s.rs.Values.Has, s.rs.Values.IDs)
	tracks := slices.Concat(harmed, backlashed)
	for _, v := range s.values {
		if slices.Contains(tracks, v.def.ID) {
			f.tracks = append(f.tracks, v)
		}
	}
	if len(def.Harm) == 0 {
		s.fail("harm", mistake.FightHasNoHarm)
	}
	f.lacksTracks = s.failed
	f.compiler.Slots = LostSlots + len(f.tracks)
	f.compiler.Changing = func(ref formula.Ref, side int) formula.Quick {
		if read := f.changing[ref]; read != nil {
			return read(side)
		}
		return nil
	}
	f.Text = fmt.Sprintln(def.BySide, def.EachRound, tracks)
	s.readyForFight()
	s.grammar.Opposed = false
	f.Initiative = s.quick("initiative", s.required("initiative", def.Initiative, "d20 + wits"))
	f.Ties = s.quick("ties", s.optional("ties", def.Ties))
	f.Acts = s.quick("acts", s.optional("acts", def.Acts))
	f.Out = s.quick("out", s.required("out", def.Out, "lost.health >= health"))
	s.grammar.Opposed = true
	f.Hits = s.quick("hits", s.required("hits", def.Hits, "d20 + line.attack >= opponent.line.defence"))
	f.Defends = s.quick("defends", s.optional("defends", def.Defends))
	f.Harm = s.harms("harm", def.Harm)
	f.Backlash = s.harms("backlash", def.Backlash)
	f.reads = append(f.reads, s.idsRead("value")...)
}

func (s *site) readyForFight() {
	s.inFight = true
	s.lines = true
	s.this = s.weaponSet()
	s.grammar = formula.Grammar{Dice: true, Opposed: true}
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

func (s *site) harms(field string, def map[string]gamefile.Formula) (all []Harm) {
	for _, id := range slices.Sorted(maps.Keys(def)) {
		amount := s.quick(field, s.inMap(field, id, def[id]))
		if track := slices.Index(s.fight.tracks, s.valueOf[id]); track >= 0 {
			all = append(all, Harm{track, amount})
		}
	}
	return all
}

func (s *site) quick(field string, f *formula.Formula) *Term {
	if f == nil {
		return nil
	}
	s.fight.Text += field + ": " + f.Source() + "\n"
	quick, err := s.fight.compiler.Compile(f)
	if err != nil {
		s.fail(field, mistake.InFormula, err.Error())
		return s.quick(field, placeholder)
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
		if at < 0 && s.fight.lacksTracks {
			return s.register(whole(track, func(*evaluation) int { return 0 })), true
		} else if at < 0 {
			return refused("no harm is done to %s", track), true
		}
		word.slot = LostSlots + at
		known = true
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
	if begun && own.Quick == nil {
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
	def := s.rs.Steps.Get(id)
	index := len(s.fight.steps)
	compiled := &step{name: def.Title()}
	s.fight.steps[id] = compiled
	own := s.site("step", id)
	own.readyForFight()
	isItsContest := func(o offered) bool { return o.id == def.Check && o.ByProcedure && o.Opposed }
	contest := slices.IndexFunc(s.checks, isItsContest)
	work := &Term{}
	switch {
	case index >= formula.MostSteps:
		own.fail("formula", mistake.TooMany, "64 steps in the fight")
		compiled.Term = *own.quick("formula", placeholder)
		return compiled
	case def.Check == "":
		work = own.quick("formula", own.required("formula", def.Formula, "d20"))
	case contest < 0:
		own.fail("check", mistake.NotAContest)
		work = own.quick("formula", placeholder)
	default:
		compiled.contest = s.checks[contest]
		work.Quick = s.fight.contest(compiled.contest)
	}
	s.fight.reads = append(s.fight.reads, own.idsRead("value")...)
	compiled.Term = Term{formula.Once(index, work.Quick), work.parsed}
	return compiled
}

func (f *Fight) contest(o offered) formula.Quick {
	at := len(f.contests)
	f.contests = append(f.contests, o)
	f.Text += "check: " + o.id + "\n"
	return func(b *formula.Bout) formula.Number {
		return formula.Whole(b.Sides[0].Contenders[at].Margin(b.Sides[1].Contenders[at], b))
	}
}

// Pair works out what stays the same between the bout's two sides, into the room if that is enough.
func (f *Fight) Pair(b *formula.Bout, room []formula.Number) { f.compiler.Pair(b, room) }
