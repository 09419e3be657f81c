package tactics

import (
	"context"
	"slices"

	"traitsmith/rules/internal/combat"
)

// rank tells everyone who is strongest. That is settled before any list is chosen, and does not depend on the lists.
// If it did, whoever is attacked as the strongest would fall early and lose the rank again.
func (c *Crew) rank(ctx context.Context) {
	strengths := make([]int, len(c.Lists))
	c.Each(ctx, len(c.Lists), func(player, fighter int) {
		strengths[fighter] = c.Players[player].strength(fighter, c.Lists[fighter])
	})
	for _, p := range c.Players {
		slices.SortStableFunc(p.strongest, func(a, b *combat.Fighter) int {
			return strengths[b.Index] - strengths[a.Index]
		})
	}
}

// strength is the most harm that a fighter does in a few turns, with its list as it is or with any one action first.
func (p *Player) strength(fighter int, list []Tactic) int {
	f := p.Fighters[fighter]
	own := p.plans[fighter]
	defer func() { p.plans[fighter] = own }()
	most := p.harmUnopposed(f)
	for _, m := range f.Profile.Wielding("").Moves() {
		if !m.IsStrike() && !m.Action.Helps && m.Harms() {
			p.plans[fighter] = p.planOf(fighter, slices.Concat([]Tactic{{Move: m.ID}}, list))
			most = max(most, p.harmUnopposed(f))
		}
	}
	return most
}

// harmUnopposed adds up the harm that a fighter does once the sides have met, if nobody else acts.
func (p *Player) harmUnopposed(f *combat.Fighter) (harm int) {
	const runs, turns = 24, 4
	for run := range runs {
		p.begin(trialSeed, run)
		for _, one := range p.Fighters {
			one.Reset()
			one.Standing = combat.Up
			p.place(one)
		}
		for turn := 0; turn < turns && f.Standing == combat.Up && !p.IsOver(); turn++ {
			p.BeginRound(p.Distance + 2 + turn)
			p.takeTurn(f)
		}
		harm += f.Dealt
	}
	return harm
}

// addNamedFoes lets a chooser aim each hostile action at any other foe before the strongest. The best target is often
// not the one who does the most harm, but a caster, or the one who resists least.
func (c *Crew) addNamedFoes(one *chooser) {
	var foes []*combat.Fighter
	for _, f := range c.Players[0].strongest {
		isAlike := func(other *combat.Fighter) bool {
			return other.Name() == f.Name() || haveSameFigures(other.Profile.Sheet, f.Profile.Sheet)
		}
		if f.OwnSide != one.side && !slices.ContainsFunc(foes, isAlike) {
			foes = append(foes, f)
		}
	}
	profile := c.fighters()[one.fighters[0]].Profile
	for _, option := range one.options {
		if option.Aim != TheStrongest || profile.Wielding("").Move(profile.Slot(option.Move)).Action.Helps {
			continue
		}
		for _, foe := range foes[1:] {
			option.First = foe.Name()
			one.options = append(one.options, option)
		}
	}
}
