package scene

import (
	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
)

// Foes is the side that a new scene has against the party.
const Foes = Party + 1

// Creatures makes some foes of one kind, each with its own dice. The same seed always gives the same first ones.
func Creatures(rs *rules.RuleSet, def *gamefile.Archetype, count int, seed uint64) (members []Member) {
	maker := generate.Seeded(rs, seed)
	for range count {
		m := Member{Side: Foes, Sheet: maker.Creature(def)}
		if !def.Collected { // a scene does not carry the collections' creatures, so it cannot make those anew
			m.Kind = &cast.Kind{Archetype: def.ID}
		}
		members = append(members, m.Placed())
	}
	return members
}
