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
