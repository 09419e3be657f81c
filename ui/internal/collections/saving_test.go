package collections

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

var registry = systems.All()

func newCampaign(t *testing.T) (u *uitest.User, files *model.Files, path string) {
	folder := t.TempDir()
	files = model.NewFiles(registry)
	require.NoError(t, files.Watch(folder, func(*model.Library) {}))
	t.Cleanup(files.Unwatch)
	u = uitest.Show(t, func() kit.Object { return kit.Column(0) })
	return u, files, filepath.Join(folder, "yags.my-creatures.collection.toml")
}

func named(system, name string) *rules.Sheet {
	rs, _ := registry.FirstEdition(system)
	return rs.Newest().NewCharacter().Try(func(b *character.Build) { b.Name = name })
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func TestNamesakesAreNumberedAndReplaceOnlyIfTheGMSaysSo(t *testing.T) {
	u, files, path := newCampaign(t)
	Save(files, named("yags", "Ann"), named("yags", "Ann"), named("yags", "Wolf"))
	u.Types("\n")
	u.Sees("This game already has Wolf.")
	u.Press("Keep both")
	u.Sees("Ann, Ann 2 and Wolf 2")
	u.Press("OK")
	assert.NotContains(t, read(path), "[archetype.wolf]")

	Save(files, named("yags", "Wolf"))
	u.Types("\n")
	u.Press("Replace")
	u.Sees("now has Wolf.")
	assert.Contains(t, read(path), "[archetype.wolf]")
}

func TestCharactersOfSeveralGamesAreRefused(t *testing.T) {
	u, files, _ := newCampaign(t)
	Save(files, named("yags", "Ann"), named("manners", "Bo"))
	u.Shows("A collection is for one game")
}

func TestACopyForAFriendKeepsItsGameInItsName(t *testing.T) {
	u, files, path := newCampaign(t)
	Send(files, "yags", "")
	u.Shows("There is no collection to send")
	u.Press("OK")

	require.NoError(t, os.WriteFile(path, []byte("# Ours\n"), 0o644))
	elsewhere := t.TempDir()
	fyne.CurrentApp().Preferences().SetString("folder", elsewhere) // where a dialog begins
	Send(files, "yags", "")
	u.Types("\n")
	u.Sees("The copy is saved")
	assert.Equal(t, "# Ours\n", read(filepath.Join(elsewhere, filepath.Base(path))))

	assert.ErrorContains(t, copyForFriend(files, path, filepath.Join(elsewhere, "a.collection.toml")), "“yags.NAME")
	beside := filepath.Join(filepath.Dir(path), "yags.b.collection.toml")
	assert.ErrorContains(t, copyForFriend(files, path, beside), "choose a folder outside the campaign")
}
