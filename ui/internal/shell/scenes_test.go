package shell

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const (
	hero = `{"format": 2, "system": "petal-throne", "edition": 2, "name": "Hero", "details": {"player": "P"},
		"scores": {"strength": 6, "willpower": 6}}`
	oldHero = `{"format": 1, "system": "petal-throne", "name": "Elder", "tags": ["party"]}`
)

func (u *user) scene() *scene.Scene { return u.current.(*sceneTab).Scene() }

// stageScene starts a scene in the game that is offered, and types its title and its cast lists.
func (u *user) stageScene(keys string) {
	u.menu("New Scene")
	u.chooseGame("")
	u.Settle()
	u.Types(keys)
}

func (u *user) runScene(keys string) {
	u.Press("Run scene")
	u.Settle()
	u.Types(keys)
}

func TestASceneIsSavedByItsTitleListedAndOpenedAgain(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.stageScene("Ambush: dusk\nwarrior\n2 wolf\n")
	u.menu("Save")
	u.Sees("1 scene|")
	assert.Contains(t, u.read("c/Ambush dusk.tscene"), `"scene-format": 2`)
	u.menu("Close")
	u.Settle()
	u.Click("Ambush: dusk")
	assert.Len(t, u.scene().Members, 3)
	u.menu("Export")
	assert.Contains(t, u.exported(), "Foes: 2 × Wolf")
}

func TestANewSceneIsOfferedInTheCampaignsGame(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": ann})
	u.stageScene("")
	assert.Equal(t, "yags", u.scene().Rules.ID)
}

func TestAFightResumesAtItsTurnAfterACrash(t *testing.T) {
	u := newUser(t)
	u.stageScene("Ambush\n2 warrior\n2 wolf\n")
	u.runScene("\n\n\n-7\n")
	acting := u.scene().Acting()
	u.awaitRecoveryOf("loses 7 Health")
	u.crash()

	u.start()
	u.Sees("The scene Ambush, in round 1.")
	u.Press("Restore")
	u.Settle()
	u.Types("-1\n")
	assert.Equal(t, acting, u.scene().Acting())
	assert.Equal(t, map[string]int{"health": 8}, u.scene().Fighter(acting).Lost)
}

func TestTheEndingReachesThePartysFilesAndIsUndoneInOneStep(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": hero})
	u.stageScene("Ambush\n")
	u.Press("Add the party")
	u.Types("wolf\n")
	u.menu("Save")
	u.runScene("i1↓9\n-20\ne3\n")
	sheet, err := model.Load(registry, u.path("c/a.tsmith"))
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"health": 20}, sheet.Build.Lost)
	assert.True(t, sheet.Build.InPlay())
	assert.Equal(t, 3, sheet.Build.History[1].Amount)
	assert.Contains(t, u.read("c/Ambush.tscene"), `"ending"`, "or it could be given twice")

	u.menu("Undo")
	u.Press("Undo the ending")
	assert.NotRegexp(t, `"lost"|"history"|"stage"`, u.read("c/a.tsmith"))
	assert.NotContains(t, u.read("c/Ambush.tscene"), `"ending"`)

	u.menu("Redo")
	u.Open(u.path("c/a.tsmith"))
	u.Sees("Health|40|of 60|")
	u.page("Advancement")
	u.Press("Recover fully")
	assert.Empty(t, u.Current().Sheet().Build.Lost)
}

func TestACharacterOfAnOlderEditionJoinsOnlyOnceItIsMoved(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": hero, "b.tsmith": oldHero})
	u.stageScene("")
	u.Press("Add the party")
	u.Sees("Move to edition 2?")
	u.Types("⎋")
	assert.Empty(t, u.scene().Members)
	assert.Equal(t, oldHero, u.read("c/b.tsmith"))

	u.Press("Add the party")
	u.Press("Move")
	assert.Len(t, u.scene().On(scene.Party), 2)
	assert.Contains(t, u.read("c/b.tsmith"), `"edition": 2`)
}

func TestASceneFollowsTheCampaignsCharactersAndPromotesItsOwn(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": hero})
	u.stageScene("\n\nwolf\n")
	u.Press("Add a saved character or NPC")
	u.Types("her\n")
	u.write("c/a.tsmith", strings.Replace(u.read("c/a.tsmith"), "Hero", "Heroine", 1))
	u.Until("the new name", func() bool { return u.scene().On(scene.Party)[0].Name() == "Heroine" })

	u.PressBeside("Wolf", "More…")
	u.Types("Save as a campaign\n")
	u.listed(2)
	assert.Equal(t, "Wolf.tsmith", u.scene().On(1)[0].File)
}

func TestTwelveFightersTheActionsAndAResultAreInViewAt1280By720(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.window.Resize(fyne.NewSize(1280, 720-2*30)) // less a title bar and a menu
	u.stageScene("\n6 wolf\n6 wolf\n")
	u.runScene("\n")
	u.Types("a\n")
	u.Press("Change the dice or the result")
	u.Fills("Attacker's d10", "1")
	u.Fills("Defender's d10", "10")
	u.Shows("Add a condition")
	u.Settle()
	rows := strings.Count(uitest.Drawn(kit.Front()), "|/25|")
	assert.Equal(t, 12, rows, "the list makes only the rows that are in view")
	for _, text := range []string{"Bite", "Other actions and checks…", "Add a condition", "Accept and next turn"} {
		assert.True(t, u.InView(text), text)
	}
	assert.Empty(t, uitest.Cramped(kit.Front()))
	assert.True(t, u.folds.Right.Open())
}

func TestASceneAndItsDialogsFitASmallScreen(t *testing.T) {
	onSmallScreens(t, func(t *testing.T, u *user, fits func(string)) {
		u.stageScene("\nsorcerer\n2 wolf\n")
		fits("the cast")
		u.runScene("\n")
		fits("the fight")
		for _, key := range "acijle" {
			u.Types(string(key))
			fits("the dialog of " + string(key))
			u.Types("⎋")
			u.Idle()
		}
	})
}
