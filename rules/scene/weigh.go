package scene

import (
	"context"
	"slices"

	"traitsmith/rules/fight"
)

// Runs is how many fights a scene is weighed by.
const Runs = 10_000

// Field is the cast on its ground, as it was before the log began. Its sides are the scene's, the empty ones too.
func (s *Scene) Field() fight.Field {
	field := fight.Field{Sides: make([]fight.Side, len(s.Sides)), Distance: s.Distance}
	for i := range field.Sides {
		field.Sides[i].HasMorale = s.HasMorale(i)
	}
	for _, m := range s.Members {
		entrant := fight.Entrant{Sheet: m.Sheet, Position: m.Position, Tactics: m.Tactics}
		field.Sides[m.Side].Fighters = append(field.Sides[m.Side].Fighters, entrant)
	}
	return field
}

// HasCastOf reports whether two scenes have the same cast, on the same ground.
func (s *Scene) HasCastOf(other *Scene) bool {
	isSame := func(x, y Member) bool {
		return x.ID == y.ID && x.Sheet == y.Sheet && x.Side == y.Side && x.Main == y.Main && x.File == y.File &&
			x.Behind == y.Behind && x.Surprised == y.Surprised && x.Arrives == y.Arrives &&
			slices.EqualFunc(x.Tactics, y.Tactics, fight.Tactic.Same)
	}
	hasSameGround := s.Distance == other.Distance && slices.Equal(s.Morale, other.Morale)
	return s.Rules == other.Rules && hasSameGround && slices.Equal(s.Sides, other.Sides) &&
		slices.EqualFunc(s.Members, other.Members, isSame)
}

// Weigh fights the scene's field.
func (s *Scene) Weigh(ctx context.Context, runs int, seed uint64) (fight.Result, error) {
	if _, err := fight.RuleOf(s.Rules); err != nil {
		return fight.Result{}, err
	}
	return fight.Simulate(ctx, s.Field(), runs, seed)
}

// Tactics gives each member's list, as a weighing uses it. It is empty for a scene that cannot be weighed.
func (s *Scene) Tactics(ctx context.Context) map[ID]fight.Tactics {
	bySide, _ := s.Field().Tactics(ctx) // a weighing says why
	return ByMember(s, bySide)
}

// ByMember turns something that a weighing gives by side into a map by member.
func ByMember[T any](s *Scene, bySide [][]T) map[ID]T {
	all := map[ID]T{}
	for side, values := range bySide {
		for i, m := range s.On(side) {
			all[m.ID] = values[i]
		}
	}
	return all
}
