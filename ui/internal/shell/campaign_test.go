package shell

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
)

func (u *user) listed(count int) {
	u.t.Helper()
	u.until("the library", func() bool { return len(u.campaign.Library().Listings) == count })
}

func (u *user) act(action string) {
	u.menu("Library Actions")
	u.types(action + "\n")
}

func TestAnEmptyCampaignOffersItsFirstSteps(t *testing.T) {
	u := newUser(t)
	u.menu("Open or Start a Campaign")
	u.types(u.path("c") + "\n")
	u.sees("Nobody is here yet.")
	u.press("Set house rules")
	u.types("YAGS\n")
	u.sees("House rules for YAGS")
}

func TestLibraryActionsReachFilesAndOpenTabs(t *testing.T) {
	u := newUser(t)
	u.write("c/a.tsmith", ann)
	u.Open(u.path("c"))
	u.Open(u.path("c/a.tsmith"))
	u.listed(1)
	u.act("Rename")
	u.types("Anna/Belle\n")
	u.until("the new name", func() bool { return strings.Contains(u.read("c/Anna Belle.tsmith"), "Anna/Belle") })
	u.until("the library", func() bool { return u.campaign.Library().Listings[0].Title() == "Anna/Belle" })
	u.idle()
	u.act("Duplicate")
	u.listed(2)
	u.idle()
	u.act("Select all")
	u.act("Tag")
	u.types("crew\n")
	u.until("the tags", func() bool { return len(u.campaign.Library().Search(model.Query{Tag: "crew"})) == 2 })
	u.idle()
	u.act("Move")
	u.types("new place\nHarbour\n")
	assert.Equal(t, u.path("c/Harbour/Anna Belle.tsmith"), u.Current().Path())
	u.until("the move", func() bool { return len(u.campaign.Library().Search(model.Query{Text: "harbour"})) == 2 })

	u.act("Select all")
	u.act("Delete")
	u.listed(0)
	assert.True(t, u.Current().Modified())
	u.press("Undo: bring back 2")
	u.listed(2)
	assert.False(t, u.Current().Modified())
}

func TestHouseRulesAreEditedWeighedAndApplied(t *testing.T) {
	u := newUser(t)
	u.write("c/yags.house-rules.toml", "# Agreed in spring\n")
	u.write("c/a.tsmith", ann)
	u.Open(u.path("c"))
	u.listed(1)
	u.menu("House Rules")
	u.types("YAGS\n")
	u.press("Traits|")
	u.types("\nego")
	u.press("Banned")
	u.sees("1 would become illegal: Ann.")
	for _, name := range []string{"Loyalty", "Treachery"} {
		u.press("Add a new one")
		u.types(name + "\n")
	}
	u.press("Bought trait")
	u.types("neg\n")
	u.press("None")
	u.types("Loyalty\n")
	u.press("Add an effect")
	u.types("Fear\n")
	u.press("Save|")
	u.sees("Ann: Now illegal: The house rules ban Ego")
	u.press("Leave them")
	assert.Contains(t, u.read("c/yags.house-rules.toml"), "# Agreed in spring")
	assert.Equal(t, ann, u.read("c/a.tsmith"))

	u.Open(u.path("c/a.tsmith"))
	u.press("Compare")
	u.press("Take the campaign's")
	u.page("Traits")
	u.sees("Treachery|Loyalty|")
	u.sees("Not legal")
	assert.NotContains(t, shown(u.window.Content()), "differ from the campaign's")
}

func TestEveryFormOfTheHouseRulesEditorTakesANewEntry(t *testing.T) {
	u := newUser(t)
	u.Open(u.folder)
	for game, pages := range map[string][]string{
		"Tékumel": {"Traits", "Skills", "Archetypes", "Equipment and spells"}, "Joyous": {"Traits", "Roles"}, "The Dark": {"Hero types"}, "Manners": {"Abilities"},
	} {
		u.menu("House Rules")
		u.types(game + "\n")
		for _, page := range pages {
			u.press(page + "|")
			u.press("Add a new one")
			u.types("New " + page + "\n")
			u.sees("New " + page + "|Banned|Remove it|")
		}
		u.press("Save|")
		u.idle()
	}
	u.until("the house rules", func() bool { return len(u.systems()[0].Items.All()) == 1 })
	u.create("Tek", "")
	u.page("Gear")
	u.press("From the campaign")
	u.types("\n")
	require.Len(t, u.Current().Sheet().Build.Items, 1)
}

func TestImportShowsWhatChangedAndGrowthKeepsAHistory(t *testing.T) {
	u := newUser(t)
	u.write("c/a.tsmith", ann)
	u.Open(u.path("c"))
	u.listed(1)
	u.menu("Import")
	u.types(u.write("mail/a.tsmith", strings.Replace(ann, `"ego"}`, `"ego", "level": 4}`, 1)) + "\n")
	u.sees("Ego: level|Yours: 1|Player's: 4|")
	u.press("Player's: 4")
	u.sees("Illegal: Ego 4 comes only in play")
	u.press("Merge")
	u.sees("Merged and saved.")
	u.press("Close")

	u.Open(u.path("c/a.tsmith"))
	u.page("Growth")
	u.press("Begin play")
	u.press("Begin play")
	u.sees("Legal: no rule is broken")
	u.press("Award|")
	u.page("Traits")
	u.types("↑")
	u.page("Growth")
	u.sees("Gained Valour at 1")
	u.sees("Points|5|of 11 left")
	u.press("Through the story")
	u.types("Held the ford\n")
	u.sees("Points|6|")
}
