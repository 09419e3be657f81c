package model_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/rules/systems"
)

func TestALinkFindsATableByItsNoteOrByItsHeadingAlone(t *testing.T) {
	folder := t.TempDir()
	text := "## Sky\n|d1|Sky|\n|-|-|\n|1|fog|\n\n## Ground\n|d1|Ground|\n|-|-|\n|1|mud|\n"
	require.NoError(t, os.WriteFile(filepath.Join(folder, "Road.md"), []byte(text), 0o600))
	library, err := model.ReadLibrary(t.Context(), systems.All(), folder)
	require.NoError(t, err)

	result := library.Tables().RollText(note.Line("[[road#sky]] and [[Ground]]"), filepath.Join(folder, "Own.md"), 1)
	assert.Equal(t, "fog and mud", result.Text.String())
	assert.Empty(t, result.Troubles)
}

func TestACampaignsTablesAreWeighedAgainstItsParty(t *testing.T) {
	library, err := model.ReadLibrary(t.Context(), systems.All(), t.TempDir())
	require.NoError(t, err)
	assert.Nil(t, library.MainGame(systems.All()))

	folder, err := model.OpenFolder(library.Folder)
	require.NoError(t, err)
	for _, rs := range library.Games(systems.All()) {
		b := rs.NewCharacter().Build.Clone()
		if rs.ID == "yags" {
			b.Tags = []string{model.PartyTag}
		}
		_, err = folder.Add(b)
		require.NoError(t, err)
	}
	library, err = model.ReadLibrary(t.Context(), systems.All(), library.Folder)
	require.NoError(t, err)
	game := library.MainGame(systems.All())
	assert.Equal(t, "yags", game.ID)
	_, err = library.Scale(game)
	assert.NoError(t, err)
}
