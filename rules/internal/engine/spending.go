package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

func (s *site) costsOf(field string, def map[string]gamefile.Formula) map[string]*formula.Formula {
	if def == nil {
		return nil
	}
	costs := map[string]*formula.Formula{}
	isTrack := func(id string) bool { return s.valueOf[id] != nil && s.valueOf[id].track != nil }
	for _, id := range s.known(field, "value with a track", sortedKeys(def), isTrack, s.trackIDs) {
		costs[id] = s.inMap(field, id, def[id])
	}
	return costs
}

func (g *Game) trackIDs() (ids []string) {
	for _, v := range g.values {
		if v.track != nil {
			ids = append(ids, v.def.ID)
		}
	}
	return ids
}

// TableCheck is a check as a scene offers it.
type TableCheck struct {
	rules.Check
	About    string
	Spends   bool   // so it is a spell, or the like
	Handicap int    // the modifier for what the character has lost
	Move     MoveID // the first that rolls it, if any does
	Subject  string // the name of its spell or skill, if it is made for each of some
	IsHeld   bool   // the character has that
}

// Checks lists the character's checks, with the wounds that its build has.
// Under a fight rule, those for its lines are left out, since the rule makes its attacks.
func (f *Figures) Checks(s *rules.Sheet) (all []TableCheck) {
	g := f.profile.Fight.game
	e := g.reading(s)
	checks := g.Checks(s)
	moves := f.Moves()
	for i, o := range e.offers() {
		if o.forLines && g.fight.Rule != nil {
			continue
		}
		check := TableCheck{Check: checks[i], Spends: o.spends != nil, Handicap: g.handicap(o.check, e.now())}
		if o.each != nil {
			check.About = e.field(o.this, "effect")
			check.Subject = e.title(o.this)
			check.IsHeld = o.this.index >= 0
		}
		rollsIt := func(m *Move) bool {
			isItsSubject := o.each == nil || m.this.kind == o.this.kind && m.this.index == o.this.index
			return m.Action.Check != nil && m.Action.Check.check == o.check && isItsSubject
		}
		if at := slices.IndexFunc(moves, rollsIt); at >= 0 {
			check.Move = moves[at].ID
		}
		all = append(all, check)
	}
	return all
}

// Outcome is what came of a check at the table.
type Outcome struct {
	Succeeds bool
	Says     string
	Dice     string // as they fell
	Working  []string
	Cost     map[string]int // by track
}

// Attempt makes a check with some source's dice. One that a procedure plays out takes its margin from that source.
func (g *Game) Attempt(s *rules.Sheet, asked rules.Attempt, source *formula.DiceSource) (Outcome, error) {
	offers := g.reading(s).offers()
	o := offers[slices.IndexFunc(offers, func(o offered) bool { return o.id == asked.Check })]
	both, err := g.sidesOf(s, o, asked)
	if err != nil {
		return Outcome{}, err
	}
	e := both.own
	if reason := e.barred(); reason != "" {
		return Outcome{}, rules.BarredError{Reason: reason}
	}
	if o.ByProcedure {
		outcome := both.playOut(source)
		outcome.Succeeds = *cmp.Or(asked.Passes, &outcome.Succeeds)
		return outcome, nil
	}
	source.For = o.name
	outcome := e.tellCheck(source)
	outcome.Cost = map[string]int{}
	if asked.Passes != nil {
		outcome.Succeeds = *asked.Passes
	}
	costs := o.spends
	if !outcome.Succeeds && o.spendsOnFailure != nil {
		costs = o.spendsOnFailure
	}
	for _, track := range sortedKeys(costs) {
		outcome.Cost[track] = max(costs[track].Whole(&e.env), 0)
	}
	return outcome, nil
}

func (both sides) playOut(source *formula.DiceSource) (outcome Outcome) {
	source.For = "Margin"
	margin := source.Contest(func(random *rand.Rand) int {
		margin, dice := both.own.procedure.Play(both.own.stance(), both.other.stance(), random)
		outcome.Working = []string{"The dice: " + dice + "."}
		return margin
	})
	outcome.Succeeds = margin > 0
	outcome.Says = words.Margin(margin)
	return outcome
}
