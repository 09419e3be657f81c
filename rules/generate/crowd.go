package generate

import (
	"crypto/sha256"
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
)

// crowd is those of one archetype that a generator has made so far.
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

// steer forbids the archetype what over two thirds of its crowd would otherwise share, unless that defines it.
// In a GM's own game a strong weight does, since a GM who asks for swordsmen expects swords.
func (c *crowd) steer(archetype *gamefile.Archetype, ownGame bool) *gamefile.Archetype {
	const strong = 5
	steered := *archetype
	steered.Never = slices.Clone(archetype.Never)
	for _, id := range slices.Sorted(maps.Keys(c.holders)) {
		_, must := archetype.Must[id]
		must = must || ownGame && archetype.Weights[id] >= strong
		last := slices.ContainsFunc(archetype.OneOf, func(choices []string) bool {
			return slices.Contains(choices, id) &&
				!slices.ContainsFunc(choices, func(other string) bool {
					return other != id && !slices.Contains(steered.Never, other)
				})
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

func (g *Generator) isFirstTime(key string) bool {
	seen := g.seen[key]
	g.seen[key] = true
	return !seen
}

// signatureOf is the same for two characters with the same scores, traits and skills, in whatever order.
func signatureOf(s *rules.Sheet) string {
	var parts []string
	for _, score := range s.Scores {
		parts = append(parts, score.Def.ID+strconv.Itoa(score.Number))
	}
	for _, trait := range s.Traits {
		parts = append(parts, trait.ID+strconv.Itoa(trait.Level))
	}
	for _, skill := range s.Skills {
		parts = append(parts, skill.ID+strconv.Itoa(skill.Level))
	}
	parts = append(parts, s.Build.Roles...)
	slices.Sort(parts)
	digest := sha256.Sum256([]byte(strings.Join(parts, " "))) // a long run keeps every one
	return string(digest[:12])
}
