package generate

import (
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
)

// crowd is those of one archetype that a cast has made so far.
type crowd struct {
	size    int
	holders map[string]int // by trait or skill
}

func (g *Generator) crowdOf(archetype *gamefile.Archetype) *crowd {
	if g.crowds[archetype.ID] == nil {
		g.crowds[archetype.ID] = &crowd{holders: map[string]int{}}
	}
	return g.crowds[archetype.ID]
}

// add counts what a character has chosen, and not what its role gives, or everyone has.
func (c *crowd) add(s *rules.Sheet) {
	var ids []string
	for _, t := range s.Traits {
		if t.Level > t.Start && s.Rules.Scores.Get(t.ID) == nil {
			ids = append(ids, t.ID)
		}
	}
	for _, skill := range s.Skills {
		if skill.Index >= 0 && (skill.Level > skill.Start || skill.Start == 0) {
			ids = append(ids, skill.ID)
		}
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		c.holders[id]++
	}
	c.size++
}

// unlike is the archetype without what one more would make common to over two thirds, unless that defines it.
// In a GM's own game a strong weight does, since a GM who asks for swordsmen expects swords.
func (c *crowd) unlike(archetype *gamefile.Archetype, ownGame bool) *gamefile.Archetype {
	const strong = 5
	steered := *archetype
	steered.Never = slices.Clone(archetype.Never)
	for _, id := range slices.Sorted(maps.Keys(c.holders)) {
		_, must := archetype.Must[id]
		must = must || ownGame && archetype.Weights[id] >= strong
		last := slices.ContainsFunc(archetype.OneOf, func(choices []string) bool {
			return slices.Contains(choices, id) &&
				!slices.ContainsFunc(choices, func(other string) bool { return other != id && !slices.Contains(steered.Never, other) })
		})
		if c.size >= 2 && 3*(c.holders[id]+1) > 2*(c.size+1) && !must && !last {
			steered.Never = append(steered.Never, id)
		}
	}
	return &steered
}

// leavesMuchUnspent tells of a small game, in which there is too little to buy for all to differ.
func leavesMuchUnspent(s *rules.Sheet) bool {
	return slices.ContainsFunc(s.Values, func(v rules.Value) bool { return v.Def.Budget && v.Number > max(v.Of/10, 2) })
}
