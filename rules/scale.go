package rules

import (
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
)

// Scale is a trait, or a pair of opposites, as one line through zero.
type Scale struct {
	High  *gamefile.Trait
	Low   *gamefile.Trait // the opposite, if there is one
	Level int             // negative towards Low
}

// Scales lists every trait that is offered or held, with each pair once and the trait of a low-end group at that end.
func (s *Sheet) Scales() []Scale {
	level := func(def *gamefile.Trait) int {
		if at := slices.IndexFunc(s.Traits, func(t HeldTrait) bool { return t.Def == def }); at >= 0 {
			return s.Traits[at].Level
		}
		return 0
	}
	shown := func(def *gamefile.Trait) bool { return def != nil && (!def.Banned || level(def) > 0) }
	var scales []Scale
	for _, def := range s.Rules.Traits.All() {
		if !shown(def) || slices.ContainsFunc(scales, func(c Scale) bool { return c.High == def || c.Low == def }) {
			continue
		}
		scale := Scale{High: def}
		if opposite := s.Rules.Traits.Get(def.Pair); shown(opposite) {
			scale.Low = opposite
			if s.Rules.Groups.Get(def.Group).LowEnd {
				scale.High = opposite
				scale.Low = def
			}
		}
		scale.Level = level(scale.High) - level(scale.Low)
		scales = append(scales, scale)
	}
	return scales
}

// Effect says what the scale does at its level.
func (c Scale) Effect() string {
	if c.Level < 0 {
		return c.Low.Levels.At(-c.Level)
	}
	return c.High.Levels.At(c.Level)
}

// Set moves the scale to a level in a build.
func (c Scale) Set(b *character.Build, level int) {
	held := c.High
	if level < 0 {
		held = c.Low
	}
	b.Traits = slices.DeleteFunc(b.Traits, func(t character.Trait) bool {
		return (t.ID == c.High.ID || c.Low != nil && t.ID == c.Low.ID) && (level == 0 || t.ID != held.ID)
	})
	if level != 0 {
		b.SetTrait(held.ID, max(level, -level))
	}
}
