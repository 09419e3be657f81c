package generate

import (
	"cmp"
	"math"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// addDescriptors puts descriptors on the better scores. A group gets one, unless a budget that is named after them,
// such as specialities, says how many there are in all the groups that call them so.
func (m *Maker) addDescriptors(group *gamefile.Group) {
	const mostTries = 50
	wanted := 1
	counts := func(id string) bool { return id == group.ID }
	if budget := words.IDFor(words.Plural(group.Descriptor)); m.Rules.Budgets.Has(budget) {
		wanted = engine.Allowance(m.Rules, budget)
		counts = func(id string) bool { return m.Rules.Groups.Get(id).Descriptor == group.Descriptor }
	}
	for _, t := range m.Traits {
		if !t.Ignored && counts(t.Def.Group) {
			wanted--
		}
	}
	weight := func(score rules.Score) float64 {
		id := score.Def.ID
		if !counts(score.Def.Group) || len(score.Def.Examples)+len(m.Archetype.Examples[id]) == 0 {
			return 0
		}
		return math.Pow(float64(score.Number), 3) * max(m.Weight(id, 1), 1) / float64(1+20*m.copies(id))
	}
	for tries := 0; wanted > 0 && tries < mostTries; tries++ {
		score := Pick(m.Random, m.Scores, weight).Def
		if score == nil {
			return
		}
		trait := character.Trait{ID: score.ID, Level: 1, Detail: m.example(score.ID, score.Examples)}
		if group.Magical && !slices.ContainsFunc(m.Traits, func(t rules.HeldTrait) bool { return t.Magical }) {
			magical := m.generator.expand(m.Sheet, "{magical-descriptor}", 0)
			trait.Detail = cmp.Or(magical, trait.Detail)
			trait.Magical = magical != ""
		}
		add := func(b *character.Build) { b.Traits = append(b.Traits, trait) }
		if !slices.ContainsFunc(m.Build.Traits, trait.Same) && m.Attempt(add) {
			wanted--
		}
	}
}
