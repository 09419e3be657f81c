package shell

import (
	"strings"
	"testing"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/platform"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryKindOfPartyMemberIsExportedWithoutSecretsUnlessTheGMInsists(t *testing.T) {
	const spy = `{"format": 1, "system": "yags", "name": "Ann", "gm-notes": "A spy"`
	for file, text := range map[string]string{
		"tagged.tsmith":       spy + `, "tags": ["Party"]}`,
		"The Party/in.tsmith": spy + "}",
		"named.tsmith":        spy + `, "details": {"player": "P"}}`,
		"npc.tsmith":          spy + "}",
	} {
		u := newUser(t)
		u.campaignWith(map[string]string{file: text})
		u.Open(u.path("c/" + file))
		u.menu("Export")
		printed := u.exported()
		assert.Contains(t, printed, "Ann")
		assert.Equal(t, file == "npc.tsmith", strings.Contains(printed, "A spy"), file)
		u.crash()
	}
}

// printedCharacter presses Print, and gives the one character that the printout carries.
func (u *user) printedCharacter() *rules.Sheet {
	launch := platform.Launch
	viewed := make(chan string, 1)
	platform.Launch = func(path string) error { viewed <- path; return nil }
	defer func() { platform.Launch = launch }()
	u.T.Setenv("TMPDIR", u.folder)
	u.menu("Print")
	u.Until("the viewer", func() bool { return len(viewed) > 0 })
	sheet, err := model.Load(registry, <-viewed)
	require.NoError(u.T, err)
	return sheet
}

func TestPrintLeavesOutTheNotesOnAPartyMemberWhoNamesNoPlayer(t *testing.T) {
	u := newUser(t)
	spy := strings.Replace(namesake, `"name"`, `"gm-notes": "A spy", "name"`, 1)
	u.campaignWith(map[string]string{"Party/a.tsmith": spy})
	u.Open(u.path("c/Party/a.tsmith"))
	assert.Empty(t, u.printedCharacter().Build.GMNotes)

	u.stageScene("Ambush\n")
	u.Press("Add the party")
	u.Press("More…")
	u.Types("Print their full sheet\n")
	u.Sees("Full sheet is printed")
	assert.Empty(t, u.printedCharacter().Build.GMNotes)
}
