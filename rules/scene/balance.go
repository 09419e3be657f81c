package scene

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
)

// The party's chance to win a fight of each difficulty. These figures are ours.
const (
	Easy   = 0.9
	Even   = 0.5
	Deadly = 0.2
)

// WeighingSeed is for showing a chance, so that the same cast always shows the same one.
const WeighingSeed = 1

// Offer is the scene with other foes.
type Offer struct {
	Scene  *Scene
	Foes   string  // as a cast list
	Chance float64 // that the party wins
}

// Balance offers up to three casts that give the party about some chance, the nearest first.
// It changes the count of the foes, their power levels, or both.
// Important NPCs and edited foes stay as they are. Only if that leaves the party outmatched does it take the
// campaign's characters out, or try other archetypes. It offers none that is no nearer than the scene is.
func (s *Scene) Balance(ctx context.Context, chance float64, seed uint64) ([]Offer, error) {
	if len(s.On(Party)) == 0 {
		return nil, errors.New("add the party to the first side, since the difficulty is that side's chance to win")
	}
	if _, err := fight.RuleOf(s.Rules); err != nil {
		return nil, err
	}
	b := &balancer{ctx: ctx, start: s, wanted: chance, powers: cast.Powers(s.Rules)}
	b.maker = generate.Seeded(s.Rules, seed)
	now := b.offer(s, Runs)
	if b.err != nil {
		return nil, b.err
	}
	b.explore(now)
	if !b.hasFoundOne() { // one foe can change much, and the next ones to be generated will differ
		b.explore(b.nearestFirst(append([]Offer{now}, b.found...))[0])
	}
	if now.Chance < chance {
		b.weakenFurther()
	}
	const most = 3
	var offers []Offer
	for _, found := range b.nearestFirst(b.found) {
		hasSameFoes := func(other Offer) bool { return other.Foes == found.Foes }
		isNew := !hasSameFoes(now) && !slices.ContainsFunc(offers, hasSameFoes)
		if !isNew || len(offers) == most || offers != nil && b.miss(found) > b.miss(offers[0])+CloseEnough {
			continue
		}
		if offer := b.offer(found.Scene, Runs); b.miss(offer) < b.miss(now) {
			offers = append(offers, offer)
		}
	}
	return b.nearestFirst(offers), b.err
}

type balancer struct {
	ctx    context.Context
	start  *Scene
	wanted float64
	maker  *generate.Generator
	powers []string
	found  []Offer
	err    error // the first, after which nothing more is tried
}

func (b *balancer) miss(o Offer) float64 { return math.Abs(o.Chance - b.wanted) }

func foesOf(s *Scene) []Member {
	return slices.DeleteFunc(slices.Clone(s.Members), func(m Member) bool { return m.Side == Party })
}

// trialRuns is how many fights a step of the search is judged by.
const trialRuns = 1000

func (b *balancer) explore(start Offer) {
	for _, from := range append(b.walk(start, b.changeCount), start) {
		b.walk(from, b.changePower)
	}
}

func (b *balancer) hasFoundOne() bool {
	return slices.ContainsFunc(b.found, func(o Offer) bool { return b.miss(o) <= CloseEnough })
}

func (b *balancer) offer(s *Scene, runs int) Offer {
	offer, err := simulated(b.ctx, s, runs)
	b.err = cmp.Or(b.err, err)
	return offer
}

func simulated(ctx context.Context, s *Scene, runs int) (Offer, error) {
	field := s.Field()
	field.IsRough = runs < Runs
	result, err := fight.Simulate(ctx, field, runs, WeighingSeed)
	if err != nil {
		return Offer{Scene: s}, err
	}
	return Offer{s, s.List(foesOf(s)), result.Wins[Party]}, nil
}

func (b *balancer) nearestFirst(offers []Offer) []Offer {
	slices.SortStableFunc(offers, func(x, y Offer) int { return cmp.Compare(b.miss(x), b.miss(y)) })
	return offers
}

// walk takes steps towards the wanted chance, and gives the casts on either side of it, or the last that it can reach.
// One fighter more can change much, so the step across is tried with several people.
func (b *balancer) walk(from Offer, step func(s *Scene, harder bool) *Scene) []Offer {
	const mostSteps, mostTries, nearEnough = 60, 6, 0.03
	harder := from.Chance > b.wanted
	tries := 0
	var across []Offer
	for steps := 0; steps < mostSteps && tries < mostTries && b.err == nil; steps++ {
		s := step(from.Scene, harder)
		if s == nil {
			break
		}
		next := b.offer(s, trialRuns)
		b.found = append(b.found, next)
		if next.Chance > b.wanted == harder {
			from = next
			across = nil
			continue
		}
		across = []Offer{next}
		tries++
		if min(b.miss(from), b.miss(next)) < nearEnough || len(s.Members) < len(from.Scene.Members) {
			break
		}
	}
	return append(across, from)
}

func (m Member) isPliable() bool { return !m.Main && !m.Tuned && m.File == "" }

// changeCount adds or removes one foe, so that the groups keep their proportions. It gives nil if it cannot.
func (b *balancer) changeCount(s *Scene, harder bool) *Scene {
	counts := func(s *Scene) map[group]float64 {
		counts := map[group]float64{}
		for _, m := range foesOf(s) {
			counts[s.groupOf(m)]++
		}
		return counts
	}
	first := counts(b.start)
	now := counts(s)
	foes := foesOf(s)
	pliable := slices.DeleteFunc(slices.Clone(foes), func(m Member) bool { return !m.isPliable() })
	if harder && len(pliable) > 0 {
		foes = pliable
	}
	if harder {
		want := func(m Member) float64 { return first[s.groupOf(m)] / (now[s.groupOf(m)] + 1) }
		return b.another(s, slices.MaxFunc(foes, func(x, y Member) int { return cmp.Compare(want(x), want(y)) }))
	}
	if len(pliable) == 0 || len(foes) == 1 {
		return nil
	}
	slices.Reverse(pliable) // so that the last of a group goes first
	spare := func(m Member) float64 { return (now[s.groupOf(m)] - 0.99) / first[s.groupOf(m)] }
	gone := slices.MaxFunc(pliable, func(x, y Member) int { return cmp.Compare(spare(x), spare(y)) })
	return s.Try(func(s *Scene) {
		s.Members = slices.DeleteFunc(s.Members, func(m Member) bool { return m.ID == gone.ID })
	})
}

func (b *balancer) another(s *Scene, like Member) *Scene {
	added := like.Copy()
	if like.Kind != nil && like.isPliable() {
		added.Sheet = b.make(*like.Kind)
		added.Tactics = nil
	}
	if b.err != nil {
		return nil
	}
	next, _ := s.Add(added) // a full scene can go no further
	return next
}

func (b *balancer) make(kind cast.Kind) *rules.Sheet {
	sheet, err := b.maker.Make(kind.Archetype, kind.Power)
	b.err = cmp.Or(b.err, err)
	return sheet
}

// changePower replaces the weakest foe with one a level higher, or the strongest with one a level lower.
// It gives nil if it cannot.
func (b *balancer) changePower(s *Scene, harder bool) *Scene {
	by := -1
	if harder {
		by = +1
	}
	level := func(m Member) int { return slices.Index(b.powers, m.Kind.Power) }
	able := slices.DeleteFunc(foesOf(s), func(m Member) bool {
		hasLevels := m.isPliable() && m.Kind != nil && !m.Sheet.Build.StatBlock
		return !hasLevels || level(m)+by < 0 || level(m)+by >= len(b.powers)
	})
	if len(able) == 0 {
		return nil
	}
	chosen := slices.MinFunc(able, func(x, y Member) int { return by * (level(x) - level(y)) })
	kind := cast.Kind{Archetype: chosen.Kind.Archetype, Power: b.powers[level(chosen)+by]}
	sheet := b.make(kind)
	if b.err != nil {
		return nil
	}
	return s.Edit(chosen.ID, func(m *Member) {
		m.Sheet = s.numbered(sheet)
		m.Kind = &kind
		m.Tactics = nil
	})
}
