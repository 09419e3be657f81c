package tactics

import (
	"context"
	"math"
	"slices"

	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
)

// trialSeed is that of all trial fights, so that a field always gets the same tactics.
const trialSeed = 0x7a11

// Arm gives everyone without tactics of the GM's its plainest list: what has a priority, and then its best weapons.
func (c *Crew) Arm(ctx context.Context) {
	first := make([][]Tactic, len(c.Lists))
	for i, f := range c.fighters() {
		moves := f.Profile.Wielding("").Moves()
		first[i] = withPriority(moves)
		c.follow(i, slices.Concat(first[i], asTactics(strikesOf(moves))))
	}
	weapons := make([][]Tactic, len(c.Lists))
	c.Each(ctx, len(c.Lists), func(player, fighter int) {
		if c.field.Entrants[fighter].Tactics == nil {
			weapons[fighter] = c.Players[player].bestWeapons(fighter)
		}
	})
	for i, entrant := range c.field.Entrants {
		if entrant.Tactics != nil {
			c.follow(i, entrant.Tactics)
		} else {
			c.follow(i, slices.Concat(first[i], weapons[i]))
		}
	}
}

// Wields is the line that a fighter begins with, or nothing.
func (c *Crew) Wields(fighter int) string { return c.Players[0].plans[fighter].wields }

func strikesOf(moves []*engine.Move) []*engine.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m *engine.Move) bool { return !m.IsStrike() })
}

func asTactics(moves []*engine.Move) (list []Tactic) {
	for _, m := range moves {
		list = append(list, Tactic{Move: m.ID})
	}
	return list
}

// bestWeapons gives the fighter's best line, and then its best of the other kind: for melee, or for shooting.
func (p *Player) bestWeapons(fighter int) []Tactic {
	f := p.Fighters[fighter]
	strikes := strikesOf(f.Profile.Wielding("").Moves())
	var best []*engine.Move
	for _, ranged := range []bool{false, true} {
		kind := slices.DeleteFunc(slices.Clone(strikes), func(m *engine.Move) bool { return m.Ranged != ranged })
		if len(kind) > 0 {
			best = append(best, p.bestOf(f, kind))
		}
	}
	if len(best) == 2 && p.bestOf(f, best) == best[1] {
		slices.Reverse(best)
	}
	return asTactics(best)
}

// bestOf tries some lines in short duels with the enemies, until one stands out. Of equal ones it is the first.
func (p *Player) bestOf(f *combat.Fighter, lines []*engine.Move) *engine.Move {
	const batch, mostDuels, sureBy = 16, 16_000, 3
	isFriend := func(other *combat.Fighter) bool { return other.OwnSide == f.OwnSide }
	enemies := slices.DeleteFunc(slices.Clone(p.Fighters), isFriend)
	own := p.plans[f.Index]
	defer func() { p.plans[f.Index] = own }()
	best := lines[0]
	for _, other := range lines[1:] {
		plans := [2]*plan{onlyWith(best), onlyWith(other)}
		var gain sample
		for duel := 0; duel < max(mostDuels/len(p.Fighters)/len(p.Fighters), 2*batch) && len(enemies) > 0; duel++ {
			enemy := enemies[duel%len(enemies)]
			gain.add(float64(p.duel(f, plans[1], enemy, duel) - p.duel(f, plans[0], enemy, duel)))
			if gain.count%batch == 0 && math.Abs(gain.mean()) > sureBy*gain.error() {
				break
			}
		}
		if gain.mean() > 0 {
			best = other
		}
	}
	return best
}

func onlyWith(line *engine.Move) *plan {
	return &plan{main: []step{{slot: line.Slot}}, wields: line.ID.With}
}

// duel sets two fighters face to face for a few rounds, and gives by how much the first comes out ahead.
func (p *Player) duel(f *combat.Fighter, own *plan, enemy *combat.Fighter, run int) int {
	const rounds = 6
	p.plans[f.Index] = own
	for _, other := range p.Fighters {
		other.Standing = combat.Waiting
	}
	p.begin(trialSeed, run)
	for _, one := range [2]*combat.Fighter{f, enemy} {
		one.Reset()
		one.Standing = combat.Up
		p.place(one)
	}
	p.fightOn(0, rounds)
	return f.Vigour() - enemy.Vigour()
}
