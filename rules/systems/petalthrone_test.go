package systems_test

import (
	"testing"

	"traitsmith/rules/internal/rulestest"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
)

func TestTheCataloguesAreWhole(t *testing.T) {
	count := func(system string, entries func(*rules.RuleSet) []*gamefile.Entry) map[string]int {
		groups := map[string]int{}
		for _, entry := range entries(rulestest.Rules(t, system, "")) {
			groups[entry.Group]++
		}
		return groups
	}
	traits := func(rs *rules.RuleSet) []*gamefile.Entry { return rs.Traits.Entries() }
	assert.Equal(t, map[string]int{"attribute": 16, "defect": 16}, count("petal-throne", traits))
	assert.Equal(
		t,
		map[string]int{"general": 51, "combat": 18},
		count("petal-throne", func(rs *rules.RuleSet) []*gamefile.Entry { return rs.Skills.Entries() }),
	)
	assert.Equal(t, map[string]int{"talent": 41, "flaw": 37}, count("joyous-heroes", traits))
}

func TestAValueIsItsWorking(t *testing.T) {
	s := rulestest.Character(
		t,
		"petal-throne",
		rulestest.Average+`, "traits": [{"id": "tough", "level": 2}],
		"adjustments": [{"value": "pedhetl", "amount": 2, "reason": "A blessing"}]`,
	)
	assert.Equal(t, "(Strength 6 + Willpower 5) × 5 + Tough bonus 10", s.Value("health").Working.String())
	assert.Equal(t, "4 + GM (A blessing) 2", s.Value("pedhetl").Working.String())
	assert.Equal(t, 33, s.Value("energy-pool").Number, "values that depend on an adjusted one read the result")
}

func TestSituationalModifiersAreGroupedBySituation(t *testing.T) {
	s := rulestest.Character(t, "petal-throne",
		rulestest.Average+`, "traits": [{"id": "tough", "level": 2}, {"id": "large-build"}]`)
	assert.Contains(t, s.Situations(), rules.Situation{ID: "resisting-poison", Name: "Resisting poison", Total: "+3",
		Sources: "Tough +2, Large Build +1"})
}
