package generate

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// archetypesFor lists the archetypes that best suit what the character already has.
func (g *Generator) archetypesFor(s *rules.Sheet) (best []*gamefile.Archetype) {
	if b := s.Build; len(b.Traits)+len(b.Skills)+len(b.Roles)+len(b.Details) == 0 {
		return g.archetypes
	}
	bestFit := 0
	for _, archetype := range g.archetypes {
		switch fit := fitOf(archetype, s); {
		case best == nil || fit > bestFit:
			best = []*gamefile.Archetype{archetype}
			bestFit = fit
		case fit == bestFit:
			best = append(best, archetype)
		}
	}
	return best
}

func fitOf(a *gamefile.Archetype, s *rules.Sheet) int {
	const decisive = 100
	fit := 0
	weigh := func(id string) {
		fit += a.Weights[id] + 5*a.Must[id]
		if slices.Contains(a.Never, id) {
			fit -= decisive
		}
	}
	for _, t := range s.Build.Traits {
		weigh(t.ID)
	}
	for _, skill := range s.Build.Skills {
		weigh(skill.ID)
	}
	for _, role := range s.Build.Roles {
		if slices.Contains(a.Roles, role) {
			fit += decisive
		}
	}
	concept := words.Fold(s.Build.Details["concept"])
	if concept != "" && strings.Contains(concept, words.Fold(a.Name)) {
		fit += decisive
	}
	return fit
}

// suitsACrowd reports whether an archetype belongs in a mixed crowd: it is no stat block, and its roles are allowed.
func suitsACrowd(rs *rules.RuleSet, archetype *gamefile.Archetype) bool {
	isBanned := func(id string) bool { return rs.Roles.Get(id).Banned }
	return !archetype.StatBlock && !slices.ContainsFunc(archetype.Roles, isBanned)
}
