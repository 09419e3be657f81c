package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/spec"
)

// The numbers of a fighter that change in a fight. What it has lost of each track follows them.
const (
	RoundSlot = iota
	OrderSlot
	DefendedSlot
	PenaltySlot
	LostSlots
)

var fightWords = map[string]int{"round": RoundSlot, "order": OrderSlot, "defended": DefendedSlot, "penalty": PenaltySlot}

// Fight is a game's fight rule, compiled. It never changes.
type Fight struct {
	About, LeavesOut  string
	StandIn           bool
	BySide, EachRound bool

	Initiative, Ties, Acts, Hits, Defends, Out formula.Quick
	Harm, Backlash                             []Harm

	// Text is the same for two rules under which fighters can meet.
	Text string

	game      *Game
	tracks    []*value
	contests  []offered
	quickener formula.Quickener
	changing  map[formula.Ref]func(side int) formula.Quick
	steps     map[string]*formula.Quick // with nil while one is being compiled
}

// Harm is what a blow takes from one track.
type Harm struct {
	Track  int
	Amount formula.Quick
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
			changing: map[formula.Ref]func(int) formula.Quick{}, steps: map[string]*formula.Quick{}}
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

func (s *site) quick(field string, f *formula.Formula) formula.Quick {
	if f == nil || s.err != nil {
		return nil
	}
	s.fight.Text += field + ": " + f.Source() + "\n"
	quick, err := s.fight.quickener.Quicken(f)
	if err != nil {
		s.fail(field, "in %s, %v", field, err)
	}
	return quick
}

// fightWord reads the names of what changes in a fight.
func (s *site) fightWord(id string) (formula.Name, bool) {
	if !s.inFight {
		return formula.Name{}, false
	}
	slot, known := fightWords[id]
	if track, ok := strings.CutPrefix(id, "lost."); ok && s.valueOf[track] != nil {
		at := slices.Index(s.fight.tracks, s.valueOf[track])
		if at < 0 {
			return refused("no harm is done to %s", track), true
		}
		slot, known = LostSlots+at, true
	}
	step := strings.TrimPrefix(id, "step.")
	switch {
	case known:
		return s.changing(id, func(side int) formula.Quick { return formula.Slot(side, slot) }), true
	case !s.sees("step", step):
		return formula.Name{}, false
	case !s.grammar.Opposed:
		return refused("the step %s belongs to an attack", step), true
	}
	quick, begun := s.fight.steps[step]
	if begun && *quick == nil && s.err == nil {
		return refused("the step %s needs itself", step), true
	} else if !begun {
		quick = s.compileStep(step)
	}
	return s.changing(id, func(int) formula.Quick { return *quick }), true
}

func (s *site) changing(label string, read func(side int) formula.Quick) formula.Name {
	found := s.register(whole(label, func(*evaluation) int { return 0 }))
	s.fight.changing[found.Ref] = read
	return found
}

func (s *site) compileStep(id string) *formula.Quick {
	own, said, index, quick := s.site("step", id), s.stack.Steps.Get(id), len(s.fight.steps), new(formula.Quick)
	s.fight.steps[id] = quick
	own.readyForFight()
	var work formula.Quick
	switch at := slices.IndexFunc(s.checks, func(o offered) bool { return o.id == said.Check && o.ByProcedure && o.Opposed }); {
	case index >= formula.MostSteps:
		own.fail("formula", "a fight may have 64 steps at most")
	case said.Check == "":
		work = own.quick("formula", own.required("formula", said.Formula, "d20"))
	case at < 0:
		own.fail("check", "check must name an opposed check that a procedure plays out")
	default:
		work = s.fight.contest(s.checks[at])
	}
	s.err = cmp.Or(s.err, own.err)
	*quick = formula.Once(index, work)
	return quick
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

// Fighter is a character's figures, worked out once.
type Fighter struct {
	formula.Side
	Penalties [][]int // by track, and by how much is lost of it
	StandIn   bool    // its weapon or armour is
}

// Fighter takes the character's first line to attack with. If that has no defence, the best of the others defends.
func (f *Fight) Fighter(s *rules.Sheet) (*Fighter, error) {
	e := f.game.over(s)
	lines := e.lines()
	if lines == nil {
		return nil, fmt.Errorf("%s has nothing to attack with; give it a weapon", s.Build.Title())
	}
	line := *lines[0]
	for _, other := range lines {
		if lines[0].Defence == nil && other.Defence != nil && (line.Defence == nil || other.guard() > line.guard()) {
			line.Defence = other.Defence
		}
	}
	defer e.holding(&line)()
	fighter := &Fighter{Side: f.quickener.Side(&e.env)}
	for _, v := range f.tracks {
		fighter.Penalties = append(fighter.Penalties, e.penalties(v))
	}
	fighter.StandIn = strings.HasSuffix(s.Build.Details["concept"], StandInMark)
	for i := range s.Build.Items {
		fighter.StandIn = fighter.StandIn || f.game.IsStandIn(&s.Build.Items[i])
	}
	e.Ticked = e.metBy(&line)
	for _, o := range f.contests {
		e.attemptAt(o)
		fighter.Contenders = append(fighter.Contenders, f.game.procedure.Contender(e.stance()))
	}
	if err := e.env.Failure(); err != nil {
		return nil, fmt.Errorf("the figures of %s cannot be worked out, because %w", s.Build.Title(), err)
	}
	return fighter, nil
}
