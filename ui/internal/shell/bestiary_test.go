package shell

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/scene"
)

const myCreatures = "camp/petal-throne.my-creatures.collection.toml"

// newBestiaryUser has a campaign whose party is Ann.
func newBestiaryUser(t *testing.T) *user {
	u := newUser(t)
	u.write("camp/Ann"+model.Extension, `{"format": 2, "edition": 2, "system": "petal-throne", "stage": "play",
		"name": "Ann", "tags": ["party"], "scores": {"strength": 6, "dexterity": 6, "willpower": 6}}`)
	u.Open(u.path("camp"))
	u.Until("the library", func() bool { return len(u.campaign.Library().Listings) == 1 })
	return u
}

func TestACreatureGoesFromTheBestiaryIntoANewSceneAndThenIntoTheOpenOne(t *testing.T) {
	u := newBestiaryUser(t)
	u.showBestiary("petal-throne", "wolf")
	u.Sees("Hunts in packs")
	u.Press("Add to a scene")
	u.Types("3\n")
	cast := u.current.(*sceneTab)
	require.Len(t, cast.Scene().On(scene.Party), 1)
	assert.Equal(t, "Ann"+model.Extension, cast.Scene().Members[0].File)
	assert.Equal(t, "3 × Wolf", cast.Scene().List(cast.Scene().On(scene.Foes)))

	u.menu("Bestiary")
	u.Types("beetle\n")
	u.Types("2\t↓")
	u.Press("Add|")
	assert.Same(t, cast, u.current)
	assert.Equal(t, "3 × Wolf, 2 × Giant beetle", cast.Scene().List(cast.Scene().On(scene.Foes)))
}

func TestACharacterIsSavedIntoACollectionFromItsTabAndFromTheLibrary(t *testing.T) {
	u := newBestiaryUser(t)
	u.Open(u.path("camp/Ann" + model.Extension))
	u.menu("Add to the Bestiary")
	u.Types("\n")
	u.Sees("The bestiary now has Ann.")
	u.Press("OK")
	assert.Contains(t, u.read(myCreatures), "[archetype.ann]")

	u.menu("Actions for the Ticked")
	u.Types("select all\n")
	u.menu("Actions for the Ticked")
	u.Types("to the bestiary\n")
	u.Types("\n")
	u.Press("Keep both")
	u.Sees("The bestiary now has Ann 2.")
	u.Press("OK")

	u.Press("Bestiary")
	u.Sees("6 creatures")
}

func TestClosingTheCampaignClosesItsBestiary(t *testing.T) {
	u := newBestiaryUser(t)
	u.menu("Bestiary")
	u.Sees("4 creatures")
	u.menu("Close the Campaign")
	assert.Nil(t, u.Shell.page)
}

func TestAMemberOfACastIsSavedIntoACollection(t *testing.T) {
	u := newBestiaryUser(t)
	u.games.addScene(findSystem(u.games.all(), "petal-throne"))
	u.Types("Den\n\nwolf\n")
	u.Press("More…")
	u.Types("to the bestiary\n")
	u.Types("Old wolf\n")
	u.Sees("The bestiary now has")
	assert.Contains(t, u.read(myCreatures), "stat-block = true")
}
