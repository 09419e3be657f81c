package shell

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/ui/internal/uitest"
)

func (u *user) listed(count int) {
	u.T.Helper()
	u.Until("the library", func() bool { return len(u.campaign.Library().Listings) == count })
}

func (u *user) act(action string) {
	u.menu("Actions for the Ticked")
	u.Types(action + "\n")
}

func TestAnEmptyCampaignOffersItsFirstSteps(t *testing.T) {
	u := newUser(t)
	u.Press("Start a campaign")
	u.Types("\n")
	u.Shows("Type a name for the campaign.")
	u.Types("The Reach: II\n")
	u.Sees("This is the library.")
	assert.Equal(t, u.path("The Reach II"), u.campaignFolder())
	u.Press("House rules")
	u.Types("YAGS\n")
	u.Sees("YAGS house rules")
}

func TestLibraryActionsReachFilesAndOpenTabs(t *testing.T) {
	u := newUser(t)
	u.write("c/a.tsmith", ann)
	u.Open(u.path("c"))
	u.Open(u.path("c/a.tsmith"))
	u.listed(1)
	u.act("Rename")
	u.Types("Anna/Belle\n")
	u.Until("the new name", func() bool { return strings.Contains(u.read("c/Anna Belle.tsmith"), "Anna/Belle") })
	u.Until("the library", func() bool { return u.campaign.Library().Listings[0].Title() == "Anna/Belle" })
	u.Idle()
	u.act("Duplicate")
	u.listed(2)
	u.Idle()
	u.act("Select all")
	u.act("Add or remove tags")
	u.Types("crew\n")
	u.Until("the tags", func() bool { return len(u.campaign.Library().Search(model.Query{Tag: "crew"})) == 2 })
	u.Idle()
	u.act("Move")
	u.Types("new folder\nHarbour\n")
	assert.Equal(t, u.path("c/Harbour/Anna Belle.tsmith"), u.Current().Path())
	u.Until("the move", func() bool { return len(u.campaign.Library().Search(model.Query{Text: "harbour"})) == 2 })

	u.act("Select all")
	u.act("Delete")
	u.listed(0)
	assert.True(t, u.Current().Modified())
	u.Press("Undo deleting 2")
	u.listed(2)
	assert.False(t, u.Current().Modified())
}

func TestHouseRulesAreEditedWeighedAndApplied(t *testing.T) {
	u := newUser(t)
	u.write("c/yags.house-rules.toml", "# Agreed in spring\n")
	u.write("c/a.tsmith", ann)
	u.Open(u.path("c"))
	u.listed(1)
	u.window.Resize(fyne.NewSize(1270, 900))
	u.menu("House Rules")
	u.Press("Skills and traits|")
	u.chooseEntry("Ego")
	u.Press("Ban from the campaign")
	u.Sees("and 1 would break a rule: Ann.")
	u.Press("Add traits")
	u.Types("Loyalty\n\n")
	u.Press("Add traits")
	u.Types("Treachery\t")
	u.Types("neg\n")
	u.Press("Add|")
	u.Press("Show all fields")
	u.Under("Opposite trait")
	u.Types("Loyalty\n")
	u.Press("Add an effect")
	u.Types("Fear\n")
	u.Press("Save|")
	u.Sees("Ann: Now breaks a rule: The house rules ban Ego")
	u.Press("Not now")
	assert.Contains(t, u.read("c/yags.house-rules.toml"), "# Agreed in spring")
	assert.Equal(t, ann, u.read("c/a.tsmith"))

	u.Open(u.path("c/a.tsmith"))
	u.Press("Compare")
	u.Press("Use the campaign's rules")
	u.page("Traits")
	u.Sees("Treachery|Loyalty|")
	u.Sees("This character breaks")
	assert.NotContains(t, uitest.Shown(u.window.Content()), "differ from the campaign's")
}

func TestEveryFormOfTheHouseRulesEditorTakesANewEntry(t *testing.T) {
	u := newUser(t)
	u.Open(u.folder)
	adders := map[string]string{
		"traits":     "Skills and traits",
		"skills":     "Skills and traits",
		"classes":    "Skills and traits",
		"archetypes": "Archetypes",
		"weapons":    "Equipment",
		"scores":     "Stats",
	}
	for game, kinds := range map[string][]string{
		"Tékumel":  {"traits", "skills", "archetypes", "weapons"},
		"Joyous":   {"traits", "classes"},
		"The Dark": {"classes"},
		"Manners":  {"scores"},
	} {
		u.menu("New Character or Scene for Another Game")
		u.Types(game + "\n")
		u.Types("↓↓\n") // its house rules
		for _, kind := range kinds {
			u.Press(adders[kind] + "|")
			u.Press("Add " + kind)
			u.Types("New " + kind + "\n\n")
			u.Shows("Remove|")
		}
		u.Press("Save|")
		u.Idle()
	}
	u.Until("the house rules", func() bool { return u.games.all()[0].Items.Get("new-weapons") != nil })
	u.create("Tek", "")
	u.page("Gear")
	u.Press("Add from the catalogue")
	u.Types("New we\n")
	require.Len(t, u.Current().Sheet().Build.Items, 1)
}

func TestImportShowsWhatChangedAndGrowthKeepsAHistory(t *testing.T) {
	u := newUser(t)
	u.write("c/a.tsmith", ann)
	u.Open(u.path("c"))
	u.listed(1)
	u.menu("Import")
	u.Types(u.write("mail/a.tsmith", strings.Replace(ann, `"ego"}`, `"ego", "level": 4}`, 1)) + "\n")
	u.Sees("Ego: level|Yours: 1|Player's: 4|")
	u.Press("Player's: 4")
	u.Sees("Breaks a rule: Ego 4 can only be gained in play")
	u.Press("Merge")
	u.Sees("Merged and saved.")
	u.Press("Close")

	u.Open(u.path("c/a.tsmith"))
	u.page("Advancement")
	u.Press("Character creation is finished")
	u.Press("Finish it anyway")
	u.Sees("This character follows the rules")
	u.Press("Award|")
	u.page("Traits")
	u.Types("↑")
	u.page("Advancement")
	u.Sees("Gained Valour at 1")
	u.Sees("Points|5|of 11 left")
	u.Press("Free, because of the story")
	u.Types("Held the ford\n")
	u.Sees("Points|6|")
}

func TestThePartyPageFollowsItsFilesAndTakesTheMenusUndo(t *testing.T) {
	const ann = `{"format": 1, "system": "petal-throne", "name": "Ann", "tags": ["party"]}`
	u := newUser(t)
	u.campaignWith(map[string]string{"ann.tsmith": ann})
	u.menu("Party")
	u.Types("\n2\n")
	assert.Contains(t, u.read("c/ann.tsmith"), `"amount": 2`)
	u.menu("Undo")
	assert.NotContains(t, u.read("c/ann.tsmith"), "award")

	u.write("c/bo.tsmith", strings.Replace(ann, "Ann", "Bo", 1))
	u.Until("a second card", func() bool { return strings.Count(uitest.Shown(u.party.Container), "Present this") == 2 })
	u.menu("Close the Campaign")
	u.Sees("Start a campaign")
}

func TestThePartyIsPrintedWithoutSecretsThoughItNamesNoPlayers(t *testing.T) {
	u := newUser(t)
	const spy = `{"format": 1, "system": "yags", "name": "Ann", "gm-notes": "A spy"}`
	u.campaignWith(map[string]string{"Party/ann.tsmith": spy})
	u.menu("Party")
	u.menu("Export")
	u.Sees("Page 1 of 1")
	printed := u.exported()
	assert.Contains(t, printed, "Ann")
	assert.NotContains(t, printed, "A spy")
}

func TestOpeningAnotherCampaignFirstSavesAndClosesTheTabsOfThisOne(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("elsewhere.tsmith", ann))
	u.campaignWith(map[string]string{"a.tsmith": person("yags", "Bo", "")})
	u.Open(u.path("c/a.tsmith"))
	u.menu("New Scene")
	u.Types("Ambush")
	other := filepath.Dir(u.write("other/keep.txt", ""))
	u.Open(other)
	u.Press("Cancel")
	assert.Equal(t, u.path("c"), u.campaignFolder())
	u.Open(other)
	u.Press("Save|")
	assert.FileExists(t, u.path("c/Ambush.tscene"))
	assert.Equal(t, other, u.campaignFolder())
	assert.Len(t, u.tabs, 1, "the character from elsewhere stays")

	u.menu("Welcome")
	u.Press("c|")
	assert.Equal(t, u.path("c"), u.campaignFolder())
}
