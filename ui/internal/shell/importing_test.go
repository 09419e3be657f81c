package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/draft"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

const stalker = "Marsh stalker\nHealth 34, Combat Value 12, claws +13 (x5), smells of peat"

func (u *user) drops(name, text string) {
	u.opener.dropped([]fyne.URI{storage.NewFileURI(u.write(name, text))})
}

func TestAPastedBeastIsInTheBestiaryWithItsThreat(t *testing.T) {
	u := newBestiaryUser(t)
	u.app.Clipboard().SetContent(stalker)
	u.menu("Bestiary")
	u.Press("Paste or import")
	u.Sees("Found 1 creature.")
	u.Sees("Claws|Attack 13")
	u.Sees("smells of peat.")
	u.Press("Import")
	u.Sees("5 creatures")
	u.Sees("smells of peat")
	assert.Contains(t, u.read(myCreatures), "[archetype.marsh-stalker]")

	u.Press("Paste or import")
	u.Sees("It will replace the existing entry with the same name.")
}

func TestAStatBlockIsPastedIntoACastAndCanBeCastByNameFromThenOn(t *testing.T) {
	u := newBestiaryUser(t)
	u.games.addScene(findSystem(u.games.all(), "petal-throne"))
	cast := u.current.(*sceneTab)
	u.drops("stalker.txt", stalker)
	u.Sees("Found 1 creature.")
	u.Under("How many")
	u.Types("2")
	u.Press("Import")
	u.Idle()
	assert.Equal(t, "2 × Marsh stalker", cast.Scene().List(cast.Scene().On(scene.Foes)))

	u.games.addScene(findSystem(u.games.all(), "petal-throne"))
	cast = u.current.(*sceneTab)
	u.Types("Fen\n\n3 marsh stalkers\n")
	require.Len(t, cast.Scene().Members, 3)
	assert.Equal(t, "5", fight.Attacks(cast.Scene().Members[0].Sheet)[0].Damage)
	u.menu("Save")
	u.Idle()
	assert.NotContains(t, u.read("camp/Fen.tscene"), "archetype", "a scene does not carry the bestiary")
}

func TestAnAssignedColumnIsRememberedAndADoubtfulNumberIsAskedAbout(t *testing.T) {
	u := newUser(t)
	u.create("YAGS", "")
	u.page("Gear")
	u.drops("gear.csv", "Thing;Heft\nAnvil;1.200\n")
	u.Sees("Found 1 item.")
	u.Press("Weapons")
	u.Types("gear\n")
	u.Sees("do not affect any numbers: Heft.")
	u.Press("Keep as text")
	u.Types("load\n")
	u.Sees("What does 1.200 mean here?")
	u.Press("Import")
	require.True(t, kit.DialogOpen(), "it waits for the answer")
	u.Press("Choose")
	u.Types("1200\n")
	u.Sees("Load: 1200")
	u.Press("Import")
	assert.Equal(t, 1200, u.Current().Sheet().Value("load").Number)

	u.drops("more.csv", "Thing;Heft\nAnvil;3\nPick;2\n")
	u.Sees("Found 2 items.")
	u.Press("Weapons")
	u.Types("gear\n")
	u.Sees("One of them will replace")
	u.Press("Import")
	assert.Equal(t, 5, u.Current().Sheet().Value("load").Number)
}

func TestTheGameEditorHandsTablesAndStatBlocksToTheImporter(t *testing.T) {
	u := newBestiaryUser(t)
	document, err := u.files.NewGame("Ours", startOfAGame)
	require.NoError(t, err)
	u.show(u.tabOf(document))
	paste := func(step, button, text, found string) {
		u.page(step)
		u.Press(button)
		u.Pastes(text)
		u.Press("Add|")
		u.Sees(found)
		u.Press("Import")
	}
	paste("Equipment", "Add weapons", "Notes\tName\tDamage\nLong\tPike\td6\nShort\tDirk\td4", "Found 2 items.")
	paste("Equipment", "Add weapons", "Name\tDamage\nPike\td10", "It will replace")
	paste("Archetypes", "Add creatures", "Wolf\nA lean beast, hungry\nLife 7\nMight 3\nbite (d6)", "Found 1 creature.")

	u.Press("Add creatures")
	u.Pastes("Imp\nVigour 3 (1d4 + 1)\nPace 30, fly 40")
	u.Press("Add|")
	u.Sees("No creature was found")
	u.Press("Cancel")

	d := document.Draft()
	assert.ElementsMatch(t, []string{"pike", "dirk"}, d.IDs("item"))
	assert.Equal(t, "d10", d.Text(draft.Path{"item", "pike", "fields", "damage"}))
	assert.Equal(t, "Long", d.Text(draft.Path{"item", "pike", "fields", "notes"}))
	assert.Equal(t, []string{"wolf"}, d.IDs("archetype"))
	assert.Empty(t, d.Judge().Mistakes)
}

const startOfAGame = `
group.stat = { name = "Stat", of = "score", min = 1, max = 5 }
score.might = { name = "Might", group = "stat" }
value.life = { name = "Life", formula = 10, track = true }
`

func TestAFriendsCollectionIsCopiedIntoTheCampaign(t *testing.T) {
	u := newBestiaryUser(t)
	const name = "petal-throne.marsh.collection.toml"
	u.drops(name, "[archetype.eel]\nname = 'Great eel'\nstat-block = true")
	u.Press("Add the collection")
	u.Sees("5 creatures")
	assert.Contains(t, u.read("camp/"+name), "Great eel")
}
