package shell

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// fights saves a scene of the party and a wolf, and wounds the first of the party.
func (u *user) fights(title, wound string) {
	u.stageScene(title + "\n")
	u.Press("Add the party")
	u.Types("wolf\n")
	u.menu("Save")
	u.runScene("i1↓9\n")
	u.Settle()
	u.Types(wound + "\n")
}

func (u *user) restsAll() {
	scene := u.current
	u.menu("Party")
	u.Press("Rest…")
	u.Types("\n")
	u.show(scene)
	u.Settle()
}

func withHero(t *testing.T) *user {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": hero})
	return u
}

func (u *user) health(file string) int { return u.stored(file).Build.Lost["health"] }

func (u *user) awards(file string) int { return strings.Count(u.read(file), `"award"`) }

func TestUndoingAndRedoingAnEndingAfterARestChangesNothing(t *testing.T) {
	u := withHero(t)
	u.fights("Ambush", "-12")
	u.Types("e3\n")
	u.restsAll()
	rested := u.read("c/a.tsmith")

	u.menu("Undo")
	u.Press("Undo the ending")
	assert.Zero(t, u.awards("c/a.tsmith"))
	u.menu("Redo")
	assert.Equal(t, rested, u.read("c/a.tsmith"))

	u.Press("Undo the ending")
	u.Press("Undo the ending")
	u.menu("Quit")
	u.start()
	u.Settle()
	u.Types("e3\n")
	assert.Equal(t, []int{0, 1}, []int{u.health("c/a.tsmith"), u.awards("c/a.tsmith")}, "nor does ending it anew")
}

func TestTakingAnEndingBackShowsWhatChangesAsksAndLeavesLaterWounds(t *testing.T) {
	u := withHero(t)
	u.fights("Ambush", "-12")
	u.Types("e3\n")
	first := u.current
	u.restsAll()
	u.fights("Siege", "-8")
	u.Types("e\n")
	both := u.read("c/a.tsmith")

	u.show(first)
	u.Settle()
	u.Types("b")
	u.Sees("Hero: Character points left from 23 to 20")
	u.Types("\n")
	assert.Equal(t, both, u.read("c/a.tsmith"), "Enter keeps the ending")
	require.True(t, u.scene().Ended())

	u.Types("b")
	u.Press("Undo the ending")
	assert.Equal(t, []int{8, 0}, []int{u.health("c/a.tsmith"), u.awards("c/a.tsmith")})
}

func TestAnAwardIsNotDiscardedWithAnUnrelatedEdit(t *testing.T) {
	u := withHero(t)
	u.Open(u.path("c/a.tsmith"))
	ana := u.character()
	ana.Edit(func(b *character.Build) { b.Notes = "Half a thought" })
	u.fights("Ambush", "-12")
	u.Types("e3\n")
	assert.Equal(t, 12, ana.Sheet().Build.Lost["health"])

	u.close(ana)
	u.Press("Discard")
	assert.Equal(t, []int{12, 1}, []int{u.health("c/a.tsmith"), u.awards("c/a.tsmith")})
	assert.NotContains(t, u.read("c/a.tsmith"), "Half a thought")
}

const namesake = `{"format": 2, "system": "petal-throne", "edition": 2, "name": "Hero"}`

func TestANamesakeGetsNothingUnlessTheGMSaysSo(t *testing.T) {
	for answer, wounds := range map[string]int{"Leave Hero out": 0, "Choose a character": 12} {
		for _, file := range []string{"c/npc.tsmith", "c/a.tsmith"} {
			u := withHero(t)
			u.fights("Ambush", "-12")
			require.NoError(t, os.Remove(u.path("c/a.tsmith")))
			u.write(file, namesake)
			u.Until("the library", func() bool {
				return len(u.campaign.Library().Listings) == 1 && len(u.campaign.Library().Party("")) == 0
			})

			u.Types("e3\n")
			u.Sees("The file of Hero was not found.")
			assert.Equal(t, namesake, u.read(file))
			u.Press(answer)
			if wounds > 0 {
				u.Types("\n")
			}
			assert.True(t, u.scene().Ended())
			assert.Equal(t, wounds, u.health(file))
			u.crash()
		}
	}
}

func TestAnEndingGoesToTheScenesOwnCampaignWhicheverIsOpen(t *testing.T) {
	for _, isSaved := range []bool{true, false} {
		u := withHero(t)
		u.stageScene("Ambush\n")
		u.Press("Add the party")
		if isSaved {
			u.menu("Save")
		}
		u.runScene("\n-12\n")
		backup := u.read("c/a.tsmith")
		u.write("other/a.tsmith", backup)
		require.NoError(t, os.Rename(u.path("c/a.tsmith"), u.path("c/renamed.tsmith")))
		u.loadCampaign(u.path("other")) // with the tab left open, as after a start that names that campaign
		u.listed(1)
		u.show(u.tabs[0])
		u.Types("e3\n")
		assert.Equal(t, backup, u.read("other/a.tsmith"))
		assert.Equal(t, 12, u.health("c/renamed.tsmith"))
		u.crash()
	}
}

// oldScene has the hero without an identity, hurt by 12, as version 1.1.0 wrote it.
func oldScene(moreEvents string) string {
	return `{"scene-format": 1, "system": "petal-throne", "edition": 2, "title": "Old", "sides": ["Us"],
		"cast": [{"id": 1, "side": 1, "file": "a.tsmith", "character": ` + hero + `}],
		"log": [{"turn": {"round": 1, "who": 1}}, {"changes": [{"who": 1, "lost": {"health": 12}}]}` + moreEvents + `]}`
}

func TestASceneWithoutIdentitiesTakesNoNamesakeBesideItOrInTheSameFile(t *testing.T) {
	for file, text := range map[string]string{"Dungeon/a.tsmith": hero, "a.tsmith": namesake} {
		u := newUser(t)
		u.campaignWith(map[string]string{"Party/a.tsmith": hero, file: text, "Dungeon/old.tscene": oldScene("")})
		u.Open(u.path("c/Dungeon/old.tscene"))
		u.Settle()
		u.Types("e3\n")
		u.Sees("Which character is Hero?")
		assert.Equal(t, text, u.read("c/"+file))
		u.crash()
	}
}

func TestAnEndingWithoutAnIDIsTakenBackFromTheFileThatTheGMChooses(t *testing.T) {
	u := newUser(t)
	const awarded = `"lost": {"health": 12}, "history": [{"kind": "award", "id": "points", "amount": 3}], "name"`
	u.campaignWith(map[string]string{"renamed.tsmith": strings.Replace(hero, `"name"`, awarded, 1),
		"old.tscene": oldScene(`, {"ending": {"keeps-losses": true, "budget": "points", "amount": 3}}`)})
	u.Open(u.path("c/old.tscene"))
	u.Settle()
	u.Types("b")
	u.Press("Choose a character")
	u.Types("\n")
	u.Press("Undo the ending")
	u.Types("e3\n")
	assert.Equal(t, []int{12, 1}, []int{u.health("c/renamed.tsmith"), u.awards("c/renamed.tsmith")})
}

func TestTheCampaignsCharactersStayInASceneThatHasEnded(t *testing.T) {
	u := withHero(t)
	u.fights("Ambush", "-12")
	u.Types("e3\n")
	u.Press("Setup")
	u.PressBeside("Hero", "More…")
	u.Settle()
	assert.Contains(t, uitest.Drawn(kit.Front()), "Move to another side")
	assert.NotContains(t, uitest.Drawn(kit.Front()), "Remove from the scene")
}

func TestASecondFightOffersTheWoundsOfOneThatHasNotEnded(t *testing.T) {
	for more, lost := range map[string]int{"-5": 17, "+12": 0} {
		u := withHero(t)
		u.fights("Ambush", "-12")
		first := u.current
		u.fights("Siege", "")
		assert.Equal(t, 12, u.scene().Fighter(1).Lost["health"], "Enter brings them")

		u.Types(more + "\ne\n")
		u.show(first)
		u.Settle()
		u.Types("e\n")
		assert.Equal(t, lost, u.health("c/a.tsmith"))
		u.crash()
	}
}

func TestWoundsThatHaveHealedAreNotOffered(t *testing.T) {
	u := withHero(t)
	u.fights("Ambush", "-12")
	u.Types("e3\n")
	u.restsAll()
	u.Types("b")
	u.Press("Undo the ending")
	u.fights("Siege", "-1")
	assert.Equal(t, 1, u.scene().Fighter(1).Lost["health"])
}

func TestASceneSaysWhoseFileIsMissingAndTakesAnother(t *testing.T) {
	u := withHero(t)
	u.stageScene("Ambush\n")
	u.Press("Add the party")
	require.NoError(t, os.Remove(u.path("c/a.tsmith")))
	u.write("c/b.tsmith", strings.Replace(namesake, "Hero", "Heir", 1))
	u.Until("the library", func() bool { return len(u.campaign.Library().Search(model.Query{Text: "Heir"})) == 1 })
	u.Sees("The file of Hero was not found. The scene uses the copy that was saved with it.")
	u.Press("Choose its file")
	u.Types("\n")
	assert.Equal(t, "Heir", u.scene().Members[0].Name())
	assert.NotContains(t, uitest.Shown(kit.Front()), "was not found")
}

func TestAStandingFoesGearIsLootOnlyOnceTheySurrender(t *testing.T) {
	u := withHero(t)
	u.stageScene("Ambush\n")
	u.Press("Add the party")
	u.Types("guard\n")
	u.runScene("i1↓9\n")
	u.Settle()
	u.Types("e")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Loot:")

	u.Click("Still standing")
	u.Click("Surrendered")
	u.Press("Take all")
	u.Press("End the fight")
	assert.NotEmpty(t, u.stored("c/a.tsmith").Build.Items)
}
