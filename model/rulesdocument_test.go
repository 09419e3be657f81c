package model_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"traitsmith/model"
	"traitsmith/rules/draft"
	"traitsmith/rules/systems"
)

func textOf(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestAGameFromAnyEditorKeepsItsCommentsAndLineEnds(t *testing.T) {
	const typed = "# Tékumel, ours\r\nname = 'Torch'\r\n\r\n[Value.Grit]\r\nname = 'Grit'\r\nFormula = 3 # for now\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typed)
	require.NoError(t, err)
	for _, saved := range []string{typed, "\ufeff" + typed, wide} {
		files := model.NewFiles(systems.All())
		path := filepath.Join(t.TempDir(), "torch.game.toml")
		require.NoError(t, os.WriteFile(path, []byte(saved), 0o644))
		document, err := files.OpenRules(path)
		require.NoError(t, err)
		next, err := document.Draft().Set(draft.Path{"value", "grit", "formula"}, draft.Figure("4")).
			Add(draft.Entry{Kind: "value", ID: "pace", Name: "Pace", Keys: "formula = 5"})
		require.NoError(t, err)
		document.Replace(next)
		require.NoError(t, files.Save(document))
		const added = "\r\n[value.pace]\r\nname = \"Pace\"\r\nformula = 5\r\n"
		want := strings.Replace(typed, "Formula = 3", "formula = 4", 1) + added
		assert.Equal(t, want, textOf(t, path))
		assert.Equal(t, saved, textOf(t, filepath.Join(filepath.Dir(path), ".trash", "torch.game.toml")))
	}
}

func TestRulesWithoutAFileHaveOneDocumentAndNeverReplaceAFileThatAppears(t *testing.T) {
	files := model.NewFiles(systems.All())
	path := filepath.Join(t.TempDir(), "yags.house-rules.toml")
	document, err := files.OpenRules(path)
	require.NoError(t, err)
	again, _ := files.OpenRules(path)
	assert.Same(t, document, again)
	assert.False(t, document.Modified())

	document.Replace(document.Draft().Set(draft.Path{"name"}, draft.Text("Mine")))
	require.NoError(t, os.WriteFile(path, []byte("name = 'Theirs'"), 0o644))
	assert.ErrorIs(t, files.Save(document), model.ErrChangedOnDisk)
	assert.Equal(t, "name = 'Theirs'", textOf(t, path))
}

func TestAGameThatIsNoTOMLIsRefusedWithItsLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "torch.game.toml")
	require.NoError(t, os.WriteFile(path, []byte("name = 'Torch'\nabout = So so"), 0o644))
	_, err := model.NewFiles(systems.All()).OpenRules(path)
	assert.ErrorContains(t, err, "line 2")
}
