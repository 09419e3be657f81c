package shell

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func (u *user) readsTable(files map[string]string, row string) {
	files["Road/Road.md"] = "## Road\n\n| d1 | What |\n|---|---|\n| 1 | " + row + " |\n| 2 | Never |\n"
	u.campaignWith(files)
	u.Open(u.path("c/Road/Road.md"))
}

func TestARowShowsItsDangerAndBecomesASceneInOnePress(t *testing.T) {
	u := newUser(t)
	u.readsTable(map[string]string{"a.tsmith": hero}, "9d1 wolves and 5 coins")
	u.Sees("Line 6: The row “2” never comes up")
	u.Sees("Deadly")
	u.Press("Create scene")
	assert.Len(t, u.scene().On(1), 9)
	assert.Equal(t, "a.tsmith", u.scene().On(0)[0].File)
	assert.Equal(t, "5 coins", u.scene().Treasure)
	assert.Equal(t, filepath.FromSlash(u.path("c/Road/9 wolves and 5 coins.tscene")), u.current.document().Path())
}

func TestRolledTreasureIsGivenToThePartyAndTakenBack(t *testing.T) {
	u := newUser(t)
	u.readsTable(map[string]string{"a.tsmith": hero}, "A flail and 3d1 × 10 coins")
	u.Press("Roll d1")
	u.Sees("A flail and 30 coins")
	u.Press("Give to the party")
	assert.Equal(t, 30, u.stored("c/a.tsmith").Build.Money)
	u.Press("Undo")
	assert.NotContains(t, u.read("c/a.tsmith"), "flail")
}

func TestAnEndingGivesTheTreasureAndUndoTakesItBack(t *testing.T) {
	u := withHero(t)
	u.fights("Ambush", "-1")
	u.current.(*sceneTab).Replace(u.scene().WithTreasure("A ruby and 2d1 coins"))
	u.Types("e")
	u.Sees("Loot: tick what the party takes.")
	u.Press("End the fight")
	require.Len(t, u.scene().LootTaken(), 1)
	assert.Equal(t, 2, u.stored("c/a.tsmith").Build.Money)
	assert.Contains(t, u.read("c/a.tsmith"), "Ruby")
	u.menu("Undo")
	u.Press("Undo")
	assert.NotContains(t, u.read("c/a.tsmith"), "Ruby")
}

func TestCancellingAnEndingDoesNotRollTheTreasureAgain(t *testing.T) {
	u := withHero(t)
	u.fights("Ambush", "-1")
	u.current.(*sceneTab).Replace(u.scene().WithTreasure("100d100 coins"))
	u.Types("e")
	u.Sees("Loot: tick what the party takes.")
	first := uitest.Shown(kit.Front())
	u.Press("Cancel")
	u.Types("e")
	u.Shows(first)
}

func TestADroppedRollTableOpensAsANote(t *testing.T) {
	u := withHero(t)
	u.drops("ford.json", `{"name": "Ford", "formula": "1d2", "results": [{"range": [1, 2], "text": "Herons"}]}`)
	u.Sees("Roll 1d2")
	assert.Contains(t, u.read("c/Ford.md"), "| 1-2 | Herons |")
}

func TestAScenesTreasureIsRolledOnATableFromEitherSide(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": hero, "Finds.md": "# Silt\n|d4|What|\n|-|-|\n|1-4|7 coins|\n"})
	u.stageScene("Vault\n")
	vault := u.current.(*sceneTab)
	u.Press("Roll on a table…")
	u.Sees("Roll on which table?")
	u.Types("\n")
	u.Until("the treasure", func() bool { return strings.Contains(vault.Scene().Treasure, "7 coins") })

	u.Open(u.path("c/Finds.md"))
	u.Press("Roll d4")
	u.Press("Add to a scene's treasure…")
	u.Types("\n")
	assert.Equal(t, 2, strings.Count(vault.Scene().Treasure, "7 coins"))
}
