package cast

import (
	"strings"

	"traitsmith/rules"
)

// Stem is the same for a name and its plural, in any letter case, with or without accents.
func Stem(name string) string { return stems(name) }

// KindsByStem lists every kind that has a name of its own, by the [Stem] of that name. It is for finding them in prose,
// where a word such as "people" or "elite" makes nobody.
func KindsByStem(rs *rules.RuleSet) map[string]Kind {
	archetypes := archetypesByStem(rs)
	kinds := map[string]Kind{}
	for stem, def := range archetypes {
		kinds[stem] = Kind{Archetype: def.ID}
		for _, power := range rs.Powers.All() {
			for _, level := range []string{power.ID, power.Name} {
				whole := strings.TrimSpace(stems(level) + " " + stem)
				if !def.StatBlock && !power.Banned && archetypes[whole] == nil {
					kinds[whole] = Kind{Archetype: def.ID, Power: power.ID}
				}
			}
		}
	}
	return kinds
}
