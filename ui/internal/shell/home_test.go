package shell

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func rememberingCampaign(u *user) {
	scene := `{"scene-format": 2, "system": "petal-throne", "edition": 2, "sides": ["A", "B"], "title": `
	u.campaignWith(map[string]string{
		"a.tsmith":           `{"format": 2, "system": "petal-throne", "edition": 2, "name": "Bo", "tags": ["party"]}`,
		"Journal.md":         "## 2020-01-05\n- Older\n## 2020-01-12\n- The baron lied\n",
		"Tomb/Door.tscene":   scene + `"The door"}`,
		"Tomb/Played.tscene": scene + `"The road", "log": [{"says": "", "ending": {}}]}`,
		"Tomb/Plan.md":       "- [x] Name it\n- [ ] Draw the map\n",
	})
}

func TestACampaignOpensAtItsHome(t *testing.T) {
	u := newUser(t)
	rememberingCampaign(u)
	texts := []string{"12 January 2020|", "The baron lied", "Tomb|Print booklet…|The door|", "Unhurt", "Draw the map"}
	for _, text := range texts {
		u.Sees(text)
	}
	shown := uitest.Shown(u.Shell.page.content)
	for _, text := range []string{"Older", "The road", "Name it"} {
		assert.NotContains(t, shown, text)
	}
}

func TestAToDoIsTickedAndUntickedOnTheHomePage(t *testing.T) {
	u := newUser(t)
	rememberingCampaign(u)
	box := u.At("Draw the map").SubtractXY(kit.Em(3.2), 0)
	u.ClickAt(box)
	assert.Equal(t, "- [x] Name it\n- [x] Draw the map\n", u.read("c/Tomb/Plan.md"))
	u.ClickAt(box)
	assert.Equal(t, "- [x] Name it\n- [ ] Draw the map\n", u.read("c/Tomb/Plan.md"))
}

func TestRemarksAndAwardsEnterTheJournalAndOnlyThePlayersPartIsInTheRecap(t *testing.T) {
	u := newUser(t)
	rememberingCampaign(u)
	u.menu("Add to the Journal")
	u.Press("Include in the players")
	u.Press("Cancel")
	u.menu("Add to the Journal")
	u.Types("Zqxv is the thief\n")
	u.menu("Party")
	u.Press("Award…")
	u.Fills("Reason", "For Zqxv\n")
	journal := u.read("c/Journal.md")
	assert.Contains(t, journal, "## "+model.Today()+"\n\n- Zqxv is the thief\n- ")
	assert.Contains(t, journal, "The reason: For Zqxv")

	u.menu("Recap for the Players")
	u.Press("Copy")
	recap := u.app.Clipboard().Content()
	assert.Contains(t, recap, "+1 each for Bo.")
	assert.NotContains(t, recap, "Zqxv")
	u.Press("Close")

	u.menu("Undo")
	assert.True(t, strings.HasSuffix(u.read("c/Journal.md"), "\n\n- Zqxv is the thief\n"))
}

func TestACampaignOfOneGameIsNotAskedForItsGame(t *testing.T) {
	u := newUser(t)
	rememberingCampaign(u)
	u.menu("New Scene")
	require.False(t, kit.DialogOpen())
	assert.Equal(t, "petal-throne", u.current.document().System())

	u.menu("New Character or Scene for Another Game")
	u.Types("YAGS\n")
	u.Types("\n")
	assert.Equal(t, "yags", u.Current().System())
}

func TestAnEndedSceneEntersTheJournalAndUndoTakesItOut(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": hero, "Lists.md": "# Clans\n- Red Stone\n"})
	u.stageScene("The ambush\n")
	u.Press("Add the party")
	u.Types("1 guard\n")
	u.Until("the guard", func() bool { return len(u.scene().Members) == 2 })
	assert.Equal(t, "Red Stone", u.scene().Members[1].Sheet.Build.Details["clan"])
	require.NoFileExists(t, u.path("c/The ambush.tscene"))
	u.runScene("i1↓9\ne\n")
	require.True(t, u.scene().Ended(), uitest.Shown(kit.Front()))
	assert.Contains(t, u.read("c/The ambush.tscene"), "The fight ends.", "so that the journal's link leads somewhere")
	assert.Contains(t, u.read("c/Journal.md"), "- Played [[The ambush]], with 1 × Guard. "+
		"The fight ended in round 1.\n\n> [!players]\n> - The party fought 1 foe.\n")

	u.menu("Undo")
	assert.NotContains(t, u.read("c/Journal.md"), "ambush")
}

func TestAHalfTypedRemarkOutlastsThePageAndNextWeekBeginsAtHome(t *testing.T) {
	u := newUser(t)
	rememberingCampaign(u)
	u.Sees("The baron lied")
	kit.Focus(remarkField(u))
	u.Types("Half a")
	u.Open(u.path("c/Tomb/Plan.md"))
	u.Press("Home")
	u.Sees("The baron lied")
	kit.Focus(remarkField(u))
	remarkField(u).GoToEnd()
	u.Types(" thought")
	u.Open(u.path("c/Tomb/Plan.md"))
	u.menu("Quit")
	assert.Contains(t, u.read("c/Journal.md"), "- Half a thought\n")

	u.prefs.SetString(usedKey, time.Now().AddDate(0, 0, -7).Format(time.RFC3339))
	u.start()
	u.Sees("Today|•|Half a thought|")
	assert.Len(t, u.tabs, 1)
}

func remarkField(u *user) (field *kit.Field) {
	uitest.Walk(u.Shell.page.content, func(object kit.Object) {
		if found, isField := object.(*kit.Field); isField {
			field = found
		}
	})
	return field
}
