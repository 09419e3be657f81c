package shell

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const (
	houseFile  = "yags.house-rules.toml"
	twentyOnes = `{"format": 1, "system": "yags", "name": "Ann", "house-rules": ["budget.points.amount = 20"]}`
)

func (u *user) nameHouseRules(name string) {
	u.menu("House Rules")
	if kit.DialogOpen() { // the campaign has no game yet
		u.Types("YAGS\n")
	}
	u.Types(name)
}

func TestHouseRulesInAnotherEncodingAreNotEmptied(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{houseFile: "# T\xe9kumel\nname = 'Mine'"})
	u.menu("House Rules")
	u.Shows("Windows-1252")
	assert.Empty(t, u.tabs)
}

func TestChangesInTheHouseRulesEditorSurviveACrash(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{houseFile: "# Agreed in spring\n"})
	u.nameHouseRules("Hard times")
	u.awaitRecoveryOf("Hard times")
	u.crash()

	u.start()
	u.Shows("House rules for YAGS, in c.")
	u.Press("Restore")
	u.Press("Save|")
	assert.Regexp(t, "(?s)Hard times.*Agreed in spring", u.read("c/"+houseFile))
	u.Idle()
	u.quit()
	u.start()
	assert.False(t, kit.DialogOpen(), "nothing is left to offer")
}

func TestHouseRulesThatChangeDuringTheEditingAreNotLostOnEitherSide(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.nameHouseRules("Mine")
	u.write("c/"+houseFile, "name = 'Theirs'")
	u.Press("Save|")
	u.Press("Keep my version")
	assert.Contains(t, u.read("c/"+houseFile), "Mine")
	assert.Equal(t, "name = 'Theirs'", u.read("c/.trash/"+houseFile))
}

func TestNothingIsComparedWithHouseRulesThatHaveAMistake(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{houseFile: "budget.points.amuont = 20", "a.tsmith": twentyOnes})
	u.Open(u.path("c/a.tsmith"))
	require.NotContains(t, uitest.Shown(kit.Front()), "differ from the campaign's")
	u.act("Apply")
	u.Sees("The house rules cannot be read")
	u.Press("OK")
	u.importFile(u.write("mail/a.tsmith", twentyOnes))
	u.Sees("cannot be checked until you fix the house rules")
	u.Press("Close")
	u.menu("New")
	u.Shows("Continue without house rules")
	assert.Equal(t, twentyOnes, u.read("c/a.tsmith"))
}

func TestACharacterWithoutAFileGetsTheBannerToo(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.create("YAGS", "Bo")
	u.write("c/"+houseFile, "budget.points.amount = 20")
	u.Press("Compare")
	u.Press("Use the campaign's rules")
	u.Sees("of 20 left")
}

func TestHouseRulesThatCannotBeSavedCanBeKeptAsACopy(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.nameHouseRules("Mine")
	u.write("c/"+houseFile, "# T\xe9kumel")
	u.Press("Save|")
	u.Press("Save elsewhere")
	u.Types(u.path("copy") + "\n")
	assert.Contains(t, u.read("copy.toml"), "Mine")
	assert.Equal(t, "# T\xe9kumel", u.read("c/"+houseFile))
}
