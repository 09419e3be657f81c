package campaign

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func road(t *testing.T) *gm {
	return newGM(t, map[string]string{
		"road/ambush.tscene": ambush,
		"road/Inn.md":        "After [[Ambush]], ask for [[Zed]].",
		"road/raid.tscene": `{"scene-format": 2, "system": "yags", "title": "Raid", "sides": ["A"],
			"cast": [{"id": 1, "side": 1, "character": ` + person("Old Tam") + `}]}`,
		"town/zed.tsmith": person("Zed"),
	})
}

func (g *gm) lists(titles ...string) {
	g.T.Helper()
	g.Until("the rows", func() bool { return slices.Equal(titles, g.titles()) })
}

func (g *gm) chooses(title, keys string) {
	g.rowMenu(g.rowOf(title))
	g.Types(keys)
	g.Idle()
}

func TestAFolderSaysWhatItHoldsAndOpensAtOnePress(t *testing.T) {
	g := road(t)
	assert.Equal(t, "2 scenes, 1 note", g.lookOf(g.rowOf("road")).caption)
	g.Click("road")
	assert.Equal(t, []string{g.path("road")}, g.opened)
	g.chooses("road", "Rename\nSalt road\n")
	g.lists("Salt road", "Ambush", "Inn", "Raid", "town", "Zed")
}

func TestScenesAndNotesAreOrderedMovedAndDeletedSeveralAtOnce(t *testing.T) {
	g := road(t)
	g.chooses("Raid", "Move up\n")
	g.lists("road", "Ambush", "Raid", "Inn", "town", "Zed")
	g.toggle(g.rowOf("Raid"))
	g.toggle(g.rowOf("Inn"))
	g.chooses("Inn", "Move to\ntown\n")
	g.lists("road", "Ambush", "town", "Raid", "Inn", "Zed")
	g.chooses("Raid", "Duplicate\n")
	g.lists("road", "Ambush", "town", "Raid", "Raid (copy)", "Inn", "Zed")
	g.chooses("town", "Delete\n")
	g.lists("road", "Ambush", "town")
	g.Press("Undo deleting 4 files")
	g.lists("road", "Ambush", "town", "Raid", "Raid (copy)", "Inn", "Zed")
}

func TestRenamingMendsTheLinks(t *testing.T) {
	g := road(t)
	g.chooses("Ambush", "Rename\nFord\n")
	g.chooses("Zed", "Rename\nZara\n")
	assert.Equal(t, "After [[Ford]], ask for [[Zara]].", g.read("road/Inn.md"))
}

func TestASearchShowsSomeoneWhoIsOnlyInASceneAsSuch(t *testing.T) {
	g := road(t)
	g.Search.SetText("tam ego")
	assert.Equal(t, []string{"road", "Old Tam"}, g.titles())
	assert.Equal(t, "In the scene Raid", g.lookOf(g.rowOf("Old Tam")).caption)
	g.Search.OnEnter()
	assert.Equal(t, []string{"Old Tam"}, g.opened)
}
