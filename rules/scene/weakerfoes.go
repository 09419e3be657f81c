package scene

import (
	"slices"

	"traitsmith/rules/cast"
)

// CloseEnough is how far from the wanted chance an offer may be, and still count as that difficulty.
const CloseEnough = 0.1

// weakenFurther is for a party that stays outmatched while the foes keep their proportions.
// It goes on to bolder changes only for as long as the milder ones fall short.
func (b *balancer) weakenFurther() {
	for _, starts := range []func() []*Scene{b.eachGroupAlone, b.withoutCampaignCharacters, b.otherArchetypes} {
		if slices.ContainsFunc(b.found, func(o Offer) bool { return o.Chance >= b.wanted-CloseEnough }) {
			return
		}
		for _, s := range starts() {
			from := b.offer(s, trialRuns)
			b.found = append(b.found, from)
			if slices.ContainsFunc(foesOf(s), Member.isPliable) {
				b.explore(from)
			}
		}
	}
}

func withoutFoes(s *Scene, goes func(Member) bool) *Scene {
	return s.Try(func(s *Scene) {
		s.Members = slices.DeleteFunc(s.Members, func(m Member) bool { return m.Side != Party && goes(m) })
	})
}

// eachGroupAlone keeps one foe of each kind in turn, since the most numerous kind need not be the weakest.
func (b *balancer) eachGroupAlone() (starts []*Scene) {
	tried := map[group]bool{}
	for _, kept := range foesOf(b.start) {
		if group := b.start.groupOf(kept); kept.isPliable() && !tried[group] {
			tried[group] = true
			isOther := func(m Member) bool { return m.isPliable() && m.ID != kept.ID }
			starts = append(starts, withoutFoes(b.start, isOther))
		}
	}
	return starts
}

// withoutCampaignCharacters takes them out of the scene one after another, which leaves their files as they are.
// Once the scene has been begun they stay, since they may have wounds to keep.
func (b *balancer) withoutCampaignCharacters() (starts []*Scene) {
	mayGo := func(m Member) bool { return m.File != "" && !m.Main }
	if len(b.start.Log) > 0 {
		return nil
	}
	if s := withoutFoes(b.start, mayGo); len(foesOf(s)) > 0 && len(s.Members) < len(b.start.Members) {
		starts = append(starts, s)
	}
	s := withoutFoes(b.start, Member.isPliable)
	for _, gone := range slices.Backward(foesOf(s)) {
		if mayGo(gone) && len(foesOf(s)) > 1 {
			s = withoutFoes(s, func(m Member) bool { return m.ID == gone.ID })
			starts = append(starts, s)
		}
	}
	return starts
}

// otherArchetypes tries a single foe of each of the game's archetypes, and gives the weakest few.
// It offers none beside a foe that has to stay, since that one alone is too strong already.
func (b *balancer) otherArchetypes() (starts []*Scene) {
	const mostTried, mostKept = 30, 3
	empty := withoutFoes(b.start, Member.isPliable)
	if len(foesOf(empty)) > 0 || len(foesOf(b.start)) == 0 {
		return nil
	}
	var tried []Offer
	archetypes := b.start.Rules.Archetypes.All()
	for _, def := range archetypes[:min(len(archetypes), mostTried)] {
		kind := cast.Kind{Archetype: def.ID}
		if !def.StatBlock {
			kind.Power = b.powers[0]
		}
		sheet, err := b.maker.Make(kind.Archetype, kind.Power)
		if err != nil {
			continue // house rules may have banned it
		}
		s, err := empty.Add(Member{Side: foesOf(b.start)[0].Side, Sheet: sheet, Kind: &kind}.Placed())
		if err != nil {
			continue
		}
		if offer, err := simulated(b.ctx, s, trialRuns); err == nil { // it may have nothing to attack with
			tried = append(tried, offer)
		}
	}
	for _, offer := range b.nearestFirst(tried)[:min(len(tried), mostKept)] {
		starts = append(starts, offer.Scene)
	}
	return starts
}
