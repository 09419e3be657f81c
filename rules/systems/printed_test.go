package systems_test

import (
	"testing"

	"traitsmith/rules/internal/rulestest"

	"github.com/stretchr/testify/assert"

	"traitsmith/export"
	"traitsmith/rules"
	"traitsmith/rules/display"
)

func TestATraitSaysWhatItChangesAndThatThisIsCounted(t *testing.T) {
	valiant := rulestest.Character(t, "yags", `"traits": [{"id": "valour", "level": 3}]`)
	assert.Regexp(t, `^Will \+3 `, valiant.Rules.Traits.Get("valour").Levels.At(3))
	assert.Contains(t, export.Text(valiant, export.Options{}),
		"Valour 3: Will +3 against fear, horror and loss of morale. Already counted in Fear base.")

	tough := export.Text(rulestest.Character(t, "petal-throne", `"traits": [{"id": "tough"}, {"id": "stamina"}]`),
		export.Options{})
	assert.Contains(t, tough, "against poison and the like. Health +5. Already counted in Health.")
	assert.Contains(t, tough, "+2 to checks of endurance.\n")
}

func TestAStatsCircleShowsTheNumberThatCounts(t *testing.T) {
	for _, block := range display.Blocks(rulestest.Joyous(t, "high-pedhetl")) {
		if block.Style == rules.Ratings {
			assert.Equal(t, "Pedhétl 7", block.Rows[3].Label+" "+block.Rows[3].Figure)
			return
		}
	}
	t.Fatal("the sheet has no stats")
}
