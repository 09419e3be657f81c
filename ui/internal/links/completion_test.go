package links

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// typeInKeep shows a field of a note in the folder Keep, in a campaign with two inns.
func typeInKeep(t *testing.T) (*uitest.User, *kit.Field) {
	folder := t.TempDir()
	for _, name := range []string{"Keep/Inn.md", "Town/Inn.md", "Town/The Finn.md"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777))
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o666))
	}
	files := model.NewFiles(systems.All())
	require.NoError(t, files.Watch(folder, func(*model.Library) {}))
	t.Cleanup(files.Unwatch)
	campaign := Links{Files: files, From: func() string { return filepath.Join(folder, "Keep", "Hall.md") }}
	var field *kit.Field
	u := uitest.Show(t, func() kit.Object {
		field = kit.NewArea("", 8, nil)
		return campaign.Completing(field)
	})
	u.Until("the library", func() bool { return files.Library().IsRead() })
	kit.Focus(field)
	return u, field
}

func TestTheNearestNameComesFirstAndAFartherNamesakeGetsItsFolder(t *testing.T) {
	u, field := typeInKeep(t)
	u.Types("[[inn")
	u.Sees("Inn|Note in Keep|Inn|Note in Town|The Finn|")
	u.Types("\n or [[inn↓\n.")
	assert.Equal(t, "[[Inn]] or [[Town/Inn]].", field.Text)
}

func TestANameIsTakenWithTheMouseOrLeftWithEscape(t *testing.T) {
	u, field := typeInKeep(t)
	u.Types("[[f")
	u.Click("The Finn")
	u.Types(" [[i⎋\n")
	assert.Equal(t, "[[The Finn]] [[i\n", field.Text)
}
