package workshop

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestHouseRulesKeepFormulasBehindOneLink(t *testing.T) {
	u := editing(t, "petal-throne.house-rules.toml", "")
	u.Press("Points|")
	u.Sees("Stats: Each costs its level.")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Insert a stat or value")
	u.Fills("Points that a new character can spend", "35")
	assert.Equal(t, "35", u.draft().Text(draft.Path{"budget", "points", "amount"}))
	u.Press(showAdvanced)
	u.Sees("Insert a stat or value")
}

func TestAHelperEntryIsListedOnlyOnRequest(t *testing.T) {
	u := editing(t, "petal-throne.house-rules.toml", "")
	helper := draft.Path{"part", "skill-rate"}
	u.Press("Derived values|")
	assert.Negative(t, indexOfEntry(u.step().list.Items(), helper))
	u.enter(helper)
	assert.Equal(t, helper, u.step().entry)
	u.Press(hideAdvanced)
	assert.Equal(t, "value", kindOf(u.step().entry))
}

func TestAnOptionIsRenamedOnlyInTheAdvancedView(t *testing.T) {
	u := editing(t, "petal-throne.house-rules.toml", "")
	u.enter(draft.Path{"ruling", "unskilled"})
	assert.Contains(t, uitest.Shown(kit.Front()), "Penalty without the skill|Setting for this campaign")
	assert.NotContains(t, uitest.Shown(kit.Front()), "|Name|")
	u.Press(showAdvanced)
	assert.Contains(t, uitest.Shown(kit.Front()), "|Name|")
}
