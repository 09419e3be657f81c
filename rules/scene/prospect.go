package scene

import (
	"errors"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/formula"
)

// Prospect is what can be said of an action before it is rolled.
type Prospect struct {
	Chance   float64
	IsExact  bool
	Obstacle Hurdle
	IsBarred bool  // not even the GM can allow it
	Err      error // its chance cannot be worked out

	Costs        []Price
	CostIsRolled bool // so the costs are the least that they can be
}

// Price is an amount of a track.
type Price struct {
	Track  string // its name
	Amount int
}

// Prospect works that out.
func (s *Scene) Prospect(a Action) (p Prospect) {
	p.Obstacle = s.hurdle(a)
	p.Chance, p.IsExact, p.Err = s.Chance(a)
	if barred, isBarred := errors.AsType[rules.BarredError](p.Err); isBarred {
		return Prospect{IsExact: true, Obstacle: Hurdle{"Not possible", barred.Reason}, IsBarred: true}
	}
	switch {
	case a.Move.Kind != fight.Spell:
	case a.Move.IsCheck():
		p.Costs = s.costOfCheck(a)
	default:
		p.Costs, p.CostIsRolled = s.costOfMove(a)
	}
	return p
}

func (s *Scene) costOfCheck(a Action) (costs []Price) {
	a.Ruling = Ruling{Succeeds: new(true)}
	outcome, _ := s.Resolve(a, Dice{}) // a check that cannot be made costs nothing
	for _, track := range s.Fighter(a.By).Tracks() {
		if amount := outcome.Lost(a.By)[track.ID]; amount > 0 {
			costs = append(costs, Price{track.Name, amount})
		}
	}
	return costs
}

func (s *Scene) costOfMove(a Action) (costs []Price, isRolled bool) {
	t, m, err := s.prepare(a, &formula.DiceSource{})
	if err != nil {
		return nil, false
	}
	for _, cost := range t.LeastCosts(t.fighters[a.By], m, t.fighters[a.Targets[0]]) {
		if cost.Amount > 0 {
			costs = append(costs, Price{t.Rule.Tracks[cost.Track].Name, cost.Amount})
		}
	}
	return costs, combat.IsCostRolled(m)
}
