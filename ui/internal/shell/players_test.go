package shell

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/ui/cli"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const bo = `{"format": 1, "system": "petal-throne", "name": "Bo", "stage": "play", "tags": ["secret-traitor"],
	"gm-notes": "A spy",
	"scores": {"strength": 6, "dexterity": 5}, "details": {"player": "P"}, "items": [{"list": "weapons",
	"name": "Dagger", "fields": {"damage": "x3"}}],
	"history": [{"date": "2030-01-01", "kind": "award", "id": "points", "amount": 2, "reason": "The siege"}]}`

// sent opens a campaign with Bo, and sends him to his player as mail/bo.tsmith.
func sent(t *testing.T) *user {
	u := newUser(t)
	u.campaignWith(map[string]string{"Bo.tsmith": bo})
	u.Open(u.path("c/Bo.tsmith"))
	u.send("mail/bo.tsmith")
	return u
}

func (u *user) send(name string) {
	require.NoError(u.T, os.MkdirAll(u.path("mail"), 0o755))
	u.menu("Save a Player")
	u.Types(u.path(name) + "\n")
}

func (u *user) stored(name string) *rules.Sheet {
	sheet, err := model.Load(registry, u.path(name))
	require.NoError(u.T, err)
	return sheet
}

func (u *user) playerEdits(name string, edit func(*character.Build)) {
	require.NoError(u.T, model.Save(u.path(name), u.stored(name).Try(edit).Build))
}

func (u *user) importFile(path string) {
	u.menu("Import")
	u.Types(path + "\n")
	u.Sees("Import into")
}

func (u *user) sendsBack(edit func(*character.Build)) {
	u.playerEdits("mail/bo.tsmith", edit)
	u.importFile(u.path("mail/bo.tsmith"))
}

func TestBothSidesChangesAreKept(t *testing.T) {
	u := sent(t)
	s := u.Current().Sheet()
	u.Current().Replace(history.Award(s, s.Rules.Budgets.Get("points"), 5, "2030-01-02", ""))
	u.Current().Edit(func(b *character.Build) { b.Items = append(b.Items, character.Item{List: "gear", Name: "Loot"}) })
	u.menu("Save")
	u.sendsBack(func(b *character.Build) {
		b.Scores["strength"] = 7
		b.Scores["dexterity"] = 9
	})
	const want = `Changed by the player\|.*Strength\|Yours: 6\|Player's: 7\|` +
		`.*Changed by you\|Loot\|.*you gave these\|Awarded Character points \+5`
	require.Regexp(t, want, uitest.Shown(kit.Front()))
	u.Press("Yours: 5")
	u.Press("Merge")
	u.Shows("Merged and saved")

	merged := u.stored("c/Bo.tsmith")
	assert.Equal(t, []int{7, 5}, []int{merged.Score("strength"), merged.Score("dexterity")})
	assert.Equal(t, 37, merged.Value("points-left").Of)
	assert.Len(t, merged.Build.Items, 2)
	assert.Equal(t, "Strength from 6 to 7", history.Describe(merged, merged.Build.History[3]))
	assert.Equal(t, 6, u.stored("c/.trash/Bo.tsmith").Score("strength"))
}

func TestTheGMChoosesWhereBothChangedOneThing(t *testing.T) {
	u := sent(t)
	u.Current().Edit(func(b *character.Build) { b.Scores["strength"] = 4 })
	u.sendsBack(func(b *character.Build) { b.Scores["strength"] = 7 })
	const want = "You both changed these. Choose which to keep|Strength|You had sent: 6|Yours: 4|Player's: 7|"
	require.Contains(t, uitest.Shown(kit.Front()), want)
	u.Press("Merge (choices left: 1)")
	assert.Equal(t, 4, u.Current().Sheet().Score("strength"))
	u.Press("Player's: 7")
	u.Press("Merge")
	assert.Equal(t, 7, u.Current().Sheet().Score("strength"))
}

func TestTheOpenCharacterIsTheOneThatCounts(t *testing.T) {
	u := sent(t)
	u.Current().Edit(func(b *character.Build) { b.GMNotes = "Typed just now" })
	u.sendsBack(func(b *character.Build) { b.Notes = "From the player" })
	u.Press("Merge")
	u.Shows("Save that tab to keep them")
	b := u.Current().Sheet().Build
	assert.Equal(t, []string{"Typed just now", "From the player"}, []string{b.GMNotes, b.Notes})
}

func TestAMergeThatCannotBeSavedDoesNotSayThatItWas(t *testing.T) {
	u := sent(t)
	u.sendsBack(func(b *character.Build) { b.Notes = "From the player" })
	require.NoError(t, os.Chmod(u.path("c/Bo.tsmith"), 0o444))
	u.Press("Merge")
	u.Shows("Nothing was merged")
	u.Press("OK")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Merged")
	assert.False(t, u.Current().Modified())
}

func TestACharacterThatChangesDuringTheImportIsComparedAgain(t *testing.T) {
	u := sent(t)
	u.sendsBack(func(b *character.Build) { b.Notes = "From the player" })
	u.playerEdits("c/Bo.tsmith", func(b *character.Build) { b.Scores["psyche"] = 3 })
	u.Press("Merge")
	u.Shows("Changed by you|Psyche|")
	u.Press("Merge")
	assert.Equal(t, 3, u.stored("c/Bo.tsmith").Score("psyche"))
	assert.Equal(t, "From the player", u.stored("c/Bo.tsmith").Build.Notes)
}

func TestEachExtraAwardIsThePlayersClaim(t *testing.T) {
	u := sent(t)
	u.sendsBack(func(b *character.Build) { b.History = append(b.History, b.History[0], b.History[0]) })
	require.Contains(t, uitest.Shown(kit.Front()),
		"only the GM can give these|Awarded Character points +2\nAwarded Character points +2|")
	u.Press("Merge")
	assert.Len(t, u.stored("c/Bo.tsmith").Build.History, 1)
}

func TestAChangedFigureIsShownAsBothFigures(t *testing.T) {
	u := sent(t)
	u.sendsBack(func(b *character.Build) { b.Items[0].Fields["damage"] = "x9" })
	u.Shows("Dagger: damage|Yours: x3|Player's: x9|")
	differences := history.Differences(u.stored("mail/bo.tsmith"), u.Current().Sheet())
	assert.Equal(t, []string{"Dagger: damage from x3 to x9"}, differences)
}

func TestANewcomerInPlayIsAlsoHeldToCreation(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.importFile(u.write("mail/a.tsmith", `{"format": 1, "system": "yags", "stage": "play",
		"scores": {"strength": 20, "will": 20}}`))
	u.Shows("This character follows the campaign's rules.|Not allowed for a new character: Strength may be 5 at most")
}

func TestAFileInsideTheCampaignIsNotComparedWithItself(t *testing.T) {
	u := newUser(t)
	const unlimited = `{"format": 1, "system": "yags", "name": "Ann", "unlimited": true, "scores": {"will": 9}}`
	u.campaignWith(map[string]string{"a.tsmith": unlimited})
	u.importFile(u.path("c/a.tsmith"))
	require.NotContains(t, uitest.Shown(kit.Front()), "Nothing has changed")
	u.Shows("Breaks a rule: Will may be 5 at most")
	u.Shows("Ignores the limits for new characters")
	u.Press("Accept under")
	assert.False(t, u.stored("c/a.tsmith").Build.Unlimited)
	assert.True(t, u.stored("c/.trash/a.tsmith").Build.Unlimited)
}

func TestACharacterGetsItsIdentityWhenItIsFirstSent(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.create("YAGS", "Bo")
	u.menu("Save")
	u.Types("\n")
	require.Empty(t, u.stored("c/Bo.tsmith").Build.Identity)
	u.send("mail/bo.tsmith")
	identity := u.stored("mail/bo.tsmith").Build.Identity
	assert.NotEmpty(t, identity)
	assert.Equal(t, identity, u.stored("c/Bo.tsmith").Build.Identity)
	u.menu("Undo")
	assert.Equal(t, identity, u.Current().Sheet().Build.Identity)
}

func TestSaveAsUnderANewNameMakesAnotherCharacter(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"Bo.tsmith": strings.Replace(bo, `"name"`, `"identity": "bo", "name"`, 1)})
	u.Open(u.path("c/Bo.tsmith"))
	u.menu("Save As")
	u.Types("Bo again\n")
	assert.Equal(t, "bo", u.stored("c/Bo again.tsmith").Build.Identity, "the same name is the same character")
	u.Current().Edit(func(b *character.Build) { b.Name = "Alexandra" })
	u.menu("Save As")
	u.Types("\n")
	u.listed(3)
	u.send("mail/alexandra.tsmith")
	u.importFile(u.path("mail/alexandra.tsmith"))
	u.Shows("the same character as Alexandra.tsmith")
}

func TestAPlayersCopyHasNoTags(t *testing.T) {
	u := sent(t)
	assert.NotRegexp(t, "secret-traitor|A spy", u.read("mail/bo.tsmith"))
	var output strings.Builder
	program := cli.Program{Systems: registry, Output: &output, Errors: &output}
	status := program.Run([]string{"export", u.path("c"), "--players-copy", "-o", u.path("a.csv")})
	require.Zero(t, status, output.String())
	assert.NotContains(t, u.read("a.csv"), "secret-traitor")
}

func TestASecretReasonStaysWithTheGM(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"Bo.tsmith": strings.Replace(bo, `"strength": 6`, `"strength": 11`, 1)})
	u.Open(u.path("c/Bo.tsmith"))
	u.Press("Health|")
	u.Types("5\tSlow poison\t\n")
	u.Press("Adjust")
	u.Press("Allow")
	u.Types("Half a demon\n")
	u.page("GM only")
	u.Press("Hide the reason from the player")
	u.send("mail/bo.tsmith")
	u.menu("Export")
	assert.NotRegexp(t, "poison|demon", u.read("mail/bo.tsmith")+u.exported())
	assert.Equal(t, u.Current().Sheet().Value("health").Number, u.stored("mail/bo.tsmith").Value("health").Number)
	u.sendsBack(func(*character.Build) {})
	assert.NotContains(t, uitest.Shown(kit.Front()), "only the GM can give")
}

func TestAPlayersCopyIsSuggestedOutsideTheCampaign(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.create("YAGS", "Bo")
	u.menu("Save")
	u.Types("\n")
	u.menu("Save a Player")
	u.Types("\n")
	assert.FileExists(t, u.path("Bo (player).tsmith"))
}

func TestACharacterWithAPlayerIsExportedAsTheirCopyUnlessTheGMInsists(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", bo))
	u.menu("Export")
	require.NotContains(t, u.exported(), "A spy")
	u.menu("Export")
	u.Sees("Page 1 of 1")
	u.Press("Player's copy")
	u.Shows("These secrets will be included: the GM's notes on Bo.")
	assert.Contains(t, u.exported(), "A spy")
	u.menu("Export")
	assert.NotContains(t, u.exported(), "A spy", "which is not remembered")
}

func TestAKindOfFileThatShowsMoreSecretsIsAskedAbout(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "yags", "name": "Ann", "tags": ["traitor"]}`))
	u.menu("Export")
	u.Sees("Page 1 of 1")
	u.Press("Export…")
	u.Types(u.path("out.csv") + "\n")
	u.Shows("These secrets will be included: the tags of Ann.")
	assert.NoFileExists(t, u.path("out.csv"))
}

func TestTheGMPicksAmongSeveralFilesOfOneCharacter(t *testing.T) {
	u := sent(t)
	u.write("c/Bo, later.tsmith", u.read("c/Bo.tsmith"))
	u.sendsBack(func(b *character.Build) { b.Notes = "From the player" })
	u.Shows("This character is in several files. Merge into:|Bo.tsmith|")
	u.Press("Bo.tsmith")
	u.Types("later\n")
	u.Press("Merge changes|")
	assert.Contains(t, u.read("c/Bo, later.tsmith"), "From the player")
	assert.NotContains(t, u.read("c/Bo.tsmith"), "From the player")
}
