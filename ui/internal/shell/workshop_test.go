package shell

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const strongBo = `{"format": 2, "system": "lantern", "name": "Bo", "scores": {"might": 4},
	"skills": [{"id": "climbing", "level": 2}]}`

func (u *user) copyGame(from, name string) {
	u.menu("Create Your Own Game")
	u.Types(name + "\t" + "A copy of " + from + "\n")
	u.Press("Create game|")
	u.Settle()
}

// editingLantern has a campaign with Bo, who carries a copy of the game.
func editingLantern(t *testing.T) *user {
	u := newUser(t)
	u.window.Resize(fyne.NewSize(1270, 670))
	u.write("c/"+gameFile, "# Agreed in spring\n"+exampleGame(t, "lantern"))
	bo, err := model.Load(registry, u.write("c/bo.tsmith", strongBo))
	require.NoError(t, err)
	require.NoError(t, model.Save(u.path("c/bo.tsmith"), bo.Build))
	u.Open(u.path("c"))
	u.listed(1)
	u.Press("Edit the game")
	return u
}

func TestARenamedScoreAndSkillStayWithTheirCharacters(t *testing.T) {
	u := editingLantern(t)
	renamed := map[string][2]string{
		"Scores|":            {"Might", "Brawn"},
		"Skills and traits|": {"Climbing", "Scrambling"},
	}
	for step, names := range renamed {
		u.Press(step)
		u.chooseEntry(names[0])
		u.Fills("Name|", names[1])
	}
	u.Sees("characters are up to date with these rules")
	u.menu("Save")
	u.Press("Apply the rules|")
	u.Until("Bo's new copy", func() bool { return strings.Contains(u.read("c/bo.tsmith"), "Scrambling") })
	bo, err := model.Load(registry, u.path("c/bo.tsmith"))
	require.NoError(t, err)
	assert.Contains(t, bo.Value("pace").Working.String(), "Brawn 4")
	assert.Equal(t, "Scrambling", bo.Skills[0].Def.Name)
	assert.Equal(t, 2, bo.Skills[0].Level)
	assert.True(t, strings.HasPrefix(u.read("c/"+gameFile), "# Agreed in spring\n"))
	assert.Contains(t, u.read("c/.trash/"+gameFile), `"Might"`)
}

func TestAChangeListsTheCharactersThatItAffectsAndUndoShowsItsPlace(t *testing.T) {
	u := editingLantern(t)
	u.Press("Values|")
	u.chooseEntry("Pace")
	u.Fills("Formula", "9 + Might")
	u.Press("These rules would change 1 of 1 character: Bo.")
	u.Shows("Bo: Pace from 8 to 13.")
	u.Press("OK")
	u.Press("Game|")
	u.menu("Undo")
	u.Shows("Undo: Pace.")
	u.Sees("characters are up to date with these rules")
	u.Shows("Formula|")
	assert.False(t, u.current.document().Modified())
}

func TestANewGameSurvivesACrashWithItsMistake(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.copyGame("Aspects", "Noir")
	u.Press("Values|")
	u.Fills("Formula", "2 + Nerve")
	u.awaitRecoveryOf("2 + Nerve")
	u.crash()

	u.start()
	u.Shows("The game noir.game.toml, in c.")
	u.Press("Restore")
	u.Sees("Stress, formula: Nothing is called “Nerve”.")
	u.menu("Save")
	u.Press("Save anyway")
	assert.Contains(t, u.read("c/noir.game.toml"), "2 + Nerve")
	u.menu("Close")
	u.Press("noir.game.toml")
	u.Press("Fix the file")
	u.Press("Stress, formula: Nothing")
	u.Fills("Formula", "2 + Grit")
	u.Press("Generate NPCs")
	u.Sees("Noir|")
}

func TestRestoredWorkAsksBeforeItReplacesANewerFile(t *testing.T) {
	u := editingLantern(t)
	u.Fills("Description", "Mine")
	u.awaitRecoveryOf("Mine")
	u.crash()
	u.write("c/"+gameFile, "name = 'Theirs'")
	u.start()
	u.Press("Restore")
	u.menu("Save")
	u.Shows("Which version should be kept?")
	assert.Equal(t, "name = 'Theirs'", u.read("c/"+gameFile))
}

func TestTheEditorFollowsItsFileAndSendsACopy(t *testing.T) {
	u := editingLantern(t)
	changed := strings.Replace(exampleGame(t, "lantern"), `"Lantern"`, `"Lamp"`, 1)
	u.write("c/"+gameFile, changed)
	u.Until("the new name", func() bool { return u.current.document().Title() == "Lamp" })
	u.menu("Export")
	u.Types(u.path("lantern.game") + "\n")
	assert.Equal(t, changed, u.read(gameFile))
	assert.Equal(t, u.path("c/"+gameFile), u.current.document().Path())
}

func TestANewGameGetsACampaignAndANameOfItsOwn(t *testing.T) {
	u := newUser(t)
	u.Press("Copy and change this game")
	u.Press("Start a campaign…")
	u.Types("Coast\nYAGS\n")
	u.Shows("A built-in game already has that name")
	u.Fills("Name|", "Salt & Iron\n")
	u.Press("New character")
	u.Until("the character", func() bool { return u.Current() != nil })
	assert.Equal(t, "salt-iron", u.Current().Sheet().Build.System)
	assert.Contains(t, u.read("Coast/salt-iron.game.toml"), "[role.soldier]")
}

func TestAStarterIsPlayedAsItIsAndTakesHouseRules(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"aspects-and-stress.house-rules.toml": "value.hurts.formula = 7"})
	assert.NotContains(t, uitest.Shown(kit.Front()), "Your own games")
	u.create("Aspects", "Bo")
	assert.Equal(t, 7, u.Current().Sheet().Value("hurts").Number)
}

func TestHouseRulesNameTheirEditionIfTheyNeedIt(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.menu("Replace Made-up")
	u.Types("Tékumel\n")
	u.Shows("in grey are Traitsmith's own")
	u.Types("7")
	u.menu("Save")
	assert.Regexp(t, `(?s)edition = 2.*7`, u.read("c/petal-throne.house-rules.toml"))
}

func TestOneOfSeveralGamesIsPickedByItsName(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.game.toml": "name = 'Torch'", "b.game.toml": "name = 'Winter'"})
	u.Sees("Edit the game")
	u.menu("Edit Your Own Game")
	u.Types("Winter\n")
	assert.Equal(t, u.path("c/b.game.toml"), u.current.document().Path())
}
