package collections

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestACollectionIsPickedOrNamed(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"yags.Old Tombs.collection.toml", "manners.guests.collection.toml"} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o644))
	}
	var c *Chooser
	u := uitest.Show(t, func() kit.Object {
		c = NewChooser(&model.Library{Folder: folder}, "yags", ForCreatures)
		return c.Container
	})
	chosen := func() string {
		path, err := c.Path()
		require.NoError(t, err)
		return filepath.Base(path)
	}
	assert.Equal(t, "yags.my-creatures.collection.toml", chosen())

	u.Press("Choose…")
	assert.NotContains(t, uitest.Drawn(kit.Front()), "Guests")
	u.Types("\n")
	assert.Equal(t, "yags.Old Tombs.collection.toml", chosen())

	c.Name.Set("  ")
	_, err := c.Path()
	assert.ErrorContains(t, err, "give the collection a short name")
}
