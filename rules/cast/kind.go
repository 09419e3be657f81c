package cast

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
)

// Kind is what the generator makes someone as.
type Kind struct {
	Archetype string          `json:"archetype,omitempty"` // none: anyone
	Power     string          `json:"power,omitempty"`     // none: the starting level
	Extra     character.Extra `json:",embed"`
}

// IsStatBlock reports whether an archetype is a creature or the like, which is the same at every power level.
func IsStatBlock(rs *rules.RuleSet, archetype string) bool {
	return rs.Archetypes.Has(archetype) && rs.Archetypes.Get(archetype).StatBlock
}

// Powers lists a game's power levels from the weakest, with "" for the starting one.
func Powers(rs *rules.RuleSet) []string {
	ids := []string{""}
	awarded := map[string]int{}
	for _, power := range rs.Powers.All() {
		if !power.Banned {
			ids = append(ids, power.ID)
		}
		for _, amount := range power.Awards {
			awarded[power.ID] += amount
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return awarded[a] - awarded[b] })
	return ids
}

// Name is the kind as a cast list has it.
func (k Kind) Name(rs *rules.RuleSet) string {
	return strings.TrimSpace(rs.Powers.Name(k.Power) + " " + cmp.Or(rs.Archetypes.Name(k.Archetype), "Anyone"))
}

// Example is a short cast list for a game.
func Example(rs *rules.RuleSet) string {
	var people, creatures []string
	for _, def := range rs.Archetypes.All() {
		if IsStatBlock(rs, def.ID) {
			creatures = append(creatures, def.ID)
		} else {
			people = append(people, def.ID)
		}
	}
	if people == nil && creatures == nil {
		return asTyped(4, Kind{}.Name(rs))
	}
	people = append(people, "", "")
	powers := Powers(rs)
	followers := Kind{Archetype: people[0]}
	leader := Kind{Archetype: people[1], Power: powers[len(powers)-1]}
	text := asTyped(4, followers.Name(rs)) + ", " + asTyped(1, leader.Name(rs))
	if creatures != nil {
		text += ", " + asTyped(2, rs.Archetypes.Name(creatures[0]))
	}
	return text
}

// Made is a character and what it was made as.
type Made struct {
	Kind  Kind
	Sheet *rules.Sheet
}

// MakeAll makes everyone on a list, or nobody. It refuses a list of more than so many.
func MakeAll(ctx context.Context, g *generate.Generator, entries []Entry, most int) (all []Made, err error) {
	if total := Count(entries); total > most {
		return nil, fmt.Errorf("that list comes to %d characters, and the limit is %d", total, most)
	}
	for _, entry := range entries {
		for range entry.Count {
			sheet, err := g.Make(entry.Archetype, entry.Power)
			if err != nil || ctx.Err() != nil {
				return nil, cmp.Or(err, ctx.Err())
			}
			all = append(all, Made{entry.Kind, sheet})
		}
	}
	return all, nil
}

// Count is how many a list makes.
func Count(entries []Entry) (total int) {
	for _, entry := range entries {
		total += entry.Count
	}
	return total
}
