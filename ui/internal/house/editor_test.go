package house

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const agreed = "# Agreed in spring\n"

type user struct {
	*uitest.User
	path  string
	draft rules.HouseText
	saved bool
}

// editing opens the editor on a file, with unsaved additions to it, for a campaign of one character.
func editing(t *testing.T, unsaved rules.HouseText) *user {
	u := &user{User: uitest.Show(t, func() kit.Object { return kit.Body("") }), path: filepath.Join(t.TempDir(), "house.toml")}
	ann := uitest.Document(t, systems.All(), `{"format": 1, "system": "petal-throne", "name": "Ann", "traits": [{"id": "tough"}]}`).Sheet()
	require.NoError(t, os.WriteFile(u.path, []byte(agreed), 0o644))
	file, err := model.LoadHouseRules(ann.Rules, u.path)
	require.NoError(t, err)
	Edit(model.HouseDraft{File: file, Text: file.Text + unsaved}, Host{
		Characters: func() ([]*rules.Sheet, error) { return []*rules.Sheet{ann}, nil },
		Changed:    func(text rules.HouseText) { u.draft = text },
		Saved:      func() { u.saved = true }})
	return u
}

func (u *user) file() string {
	data, err := os.ReadFile(u.path)
	require.NoError(u.T, err)
	return string(data)
}

func TestAnEditIsADraftUntilItIsSavedBesideTheComments(t *testing.T) {
	u := editing(t, "")
	u.Types("\nHard times")
	assert.Contains(t, u.draft, "Hard times")
	assert.Equal(t, agreed, u.file())
	u.Press("Save|")
	assert.True(t, u.saved)
	assert.Equal(t, "name = \"Hard times\"\n"+agreed, u.file())
}

func TestDiscardingLeavesTheFileAndNoDraft(t *testing.T) {
	u := editing(t, "name = 'Mine'\n")
	u.Press("Cancel")
	u.Press("Discard")
	assert.False(t, kit.DialogOpen())
	assert.False(t, u.saved)
	assert.EqualValues(t, agreed, u.draft)
	assert.Equal(t, agreed, u.file())
}

func TestTheEditorSaysWhomTheRulesWouldBreak(t *testing.T) {
	editing(t, "").Sees("make no character of the campaign illegal")
	editing(t, "trait.tough.banned = true\n").Sees("1 would become illegal: Ann.")
}

func TestADraftWithAMistakeIsNotOpened(t *testing.T) {
	editing(t, "name = ?\n").Shows("The house rules have a mistake")
}
