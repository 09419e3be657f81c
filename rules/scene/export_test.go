package scene

import "traitsmith/rules/internal/formula"

// NextWith is [Scene.Next] with some dice, and with the order that a new round's initiative has given.
func (s *Scene) NextWith(source *formula.DiceSource, order []Place) *Scene {
	return s.next(source, func(*table) []Place { return order })
}

// ResolveWith is [Scene.Resolve] with some dice.
func (s *Scene) ResolveWith(a Action, source *formula.DiceSource) (Outcome, error) {
	return s.resolve(a, source)
}
