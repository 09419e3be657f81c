package combat

import (
	"slices"

	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// Obstacle is why the rules do not let a move be made on a target.
type Obstacle int

const (
	NoObstacle Obstacle = iota
	NoUsesLeft
	CheckBarred // its check cannot be attempted
	WrongSide   // the move is for friends, for enemies, or only for its user
	TargetIsOut
	OutOfReach
	NotNow // its formula for when it can be used does not hold
	TooCostly
)

// CanMake reports whether a fighter can make a move on anyone at all. [Battle.Suits] says on whom.
func (b *Battle) CanMake(f *Fighter, m *engine.Move) bool {
	return m.IsBoundless || b.ownObstacle(f, m) == NoObstacle
}

func (b *Battle) ownObstacle(f *Fighter, m *engine.Move) Obstacle {
	switch {
	case m.Uses != engine.Unlimited && f.UsesLeft(m) == 0:
		return NoUsesLeft
	case m.Action.Check != nil && !b.check.ReadyCheck(m, &f.State, 0):
		return CheckBarred
	case !m.Action.CostReadsTarget && !b.canPay(f, m, f):
		return TooCostly
	}
	return NoObstacle
}

// Suits reports whether a move that can be made can be made on a target.
func (b *Battle) Suits(f *Fighter, m *engine.Move, target *Fighter) bool {
	return b.targetObstacle(f, m, target) == NoObstacle
}

func (b *Battle) targetObstacle(f *Fighter, m *engine.Move, target *Fighter) Obstacle {
	a := m.Action
	isEnemy := target.Side != f.Side
	switch {
	case isEnemy == a.Helps || target != f && a.IsForSelf || target == f && a.NotSelf:
		return WrongSide
	case target.Standing != Up && (target.Standing != Down || !a.Revives):
		return TargetIsOut
	case isEnemy && !m.Ranged && !b.Reaches(f, target):
		return OutOfReach
	case a.When != nil && !b.face(f, m, target, false).Holds(a.When):
		return NotNow
	case a.CostReadsTarget && !b.canPay(f, m, target):
		return TooCostly
	}
	return NoObstacle
}

// Obstacle is the first thing that is in the way of a move on a target.
func (b *Battle) Obstacle(f *Fighter, m *engine.Move, target *Fighter) Obstacle {
	defer b.beginTrying()()
	if obstacle := b.ownObstacle(f, m); obstacle != NoObstacle {
		return obstacle
	}
	return b.targetObstacle(f, m, target)
}

// canPay reports whether a fighter has what a move costs. Of a cost that is rolled, it needs the least.
func (b *Battle) canPay(f *Fighter, m *engine.Move, target *Fighter) bool {
	amounts, _ := costs(m.Action, true)
	for i := range amounts {
		if b.leastCost(f, m, target, i) > max(f.Left(amounts[i].Index), 0) {
			return false
		}
	}
	return true
}

// LeastCosts gives what a move takes if it works, and its dice show their lowest faces.
func (b *Battle) LeastCosts(f *Fighter, m *engine.Move, target *Fighter) (least []Loss) {
	defer b.beginTrying()()
	if m.Action.Check != nil {
		b.check.ReadyCheck(m, &f.State, 0)
	}
	amounts, _ := costs(m.Action, true)
	for i, cost := range amounts {
		least = append(least, Loss{cost.Index, b.leastCost(f, m, target, i)})
	}
	return least
}

// IsCostRolled reports whether dice decide what a move takes.
func IsCostRolled(m *engine.Move) bool {
	amounts, _ := costs(m.Action, true)
	return slices.ContainsFunc(amounts, func(cost engine.Amount) bool { return cost.Rolls })
}

// leastCost needs the move's check to have been readied.
func (b *Battle) leastCost(f *Fighter, m *engine.Move, target *Fighter, at int) int {
	amounts, areTheChecks := costs(m.Action, true)
	cost := amounts[at].Term
	if cost.Rolls {
		defer b.beginTrying()()
		b.lowest = formula.DiceSource{Thrown: b.lowest.Thrown[:0]}
		b.Dice.Source = &b.lowest
	}
	switch {
	case areTheChecks && cost.Rolls:
		b.check.RollCheck(m)
	case !areTheChecks:
		return bounded(b.face(f, m, target, false).Run(cost.Quick))
	}
	return bounded(b.check.Run(cost.Quick))
}

// Chance is the chance that a move works on a target. For one that is made of several, it is that of the first.
// It reports whether that is exact, which it is not where the dice can fall in too many ways to go through.
func (b *Battle) Chance(f *Fighter, m *engine.Move, target *Fighter, modifier int) (float64, bool, error) {
	defer b.beginTrying()()
	if m.Parts != nil {
		m = m.Parts[0]
	}
	b.face(f, m, target, false)
	passes, err := m.ChanceOfCheck(&f.State, modifier+b.modifierOf(m))
	if m.Action.Hits == nil || m.AlwaysHits {
		return passes, true, err
	}
	hits, exact := b.chanceThat(func() bool { return b.face(f, m, target, false).Holds(m.Action.Hits) })
	return passes * hits, exact, err
}
