package editor

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/uitest"
)

// tying has the ties of Aríya in view, in a small campaign.
type tying struct {
	*uitest.User
	files    *model.Files
	document *model.Document
	opened   string
}

func newTying(t *testing.T) *tying {
	const start = `{"format": 3, "system": "yags", `
	folder := t.TempDir()
	for name, text := range map[string]string{
		"Town/Aríya.tsmith": start + `"name": "Aríya"}`,
		"Town/Bo.tsmith": start + `"name": "Bo", "factions": ["The Ferrymen"],
			"ties": [{"kind": "owes", "to": "ariya", "remark": "400 káitars"}]}`,
		"Keep/Aríya.tsmith": start + `"name": "Aríya"}`,
		"Keep/Cy.tsmith":    start + `"name": "Cy", "ties": [{"kind": "hates", "to": "Aríya"}]}`,
		"Town/Raid.tscene": `{"scene-format": 2, "system": "yags", "sides": ["A"], "cast": [{"id": 1, "side": 1,
			"character": ` + start + `"name": "Tam", "ties": [{"kind": "once robbed", "to": "Aríya"}]}}]}`,
		"Factions.md": "- The Cult",
	} {
		path := filepath.Join(folder, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	y := &tying{files: model.NewFiles(registry)}
	require.NoError(t, y.files.Watch(folder, func(*model.Library) {}))
	t.Cleanup(y.files.Unwatch)
	opened, err := y.files.Open(filepath.Join(folder, "Town", "Aríya.tsmith"))
	require.NoError(t, err)
	y.document = opened.(*model.Document)
	open := func(place links.Place) { y.opened = filepath.Base(place.Path) }
	y.User = uitest.Show(t, func() kit.Object {
		return New(y.document, links.Links{Files: y.files, From: y.document.Path, Open: open}).Container
	})
	kit.Window().Resize(fyne.NewSize(720, 900))
	y.Until("the library", func() bool { return y.files.Library().IsRead() })
	y.Press("Relationships|")
	y.Sees("|Bo|owes ")
	return y
}

func TestATieIsAddedByPickingOrTypingAndIsUndone(t *testing.T) {
	y := newTying(t)
	y.Press("Hates…")
	y.Types("cy\nan old quarrel")
	y.Press("Something else…")
	y.Types("sings for\n")
	y.Types("The Emperor\n")
	assert.Equal(t, []character.Tie{{Kind: "hates", To: "Cy", Remark: "an old quarrel"},
		{Kind: "sings for", To: "The Emperor"}}, y.document.Sheet().Build.Ties)
	y.Press("Cy|")
	assert.Equal(t, "Cy.tsmith", y.opened)
	y.Press("Secret")
	assert.True(t, y.document.Sheet().Build.Ties[0].Secret)
	y.Press("Remove")
	assert.Len(t, y.document.Sheet().Build.Ties, 1)
	y.document.Undo()
	assert.Len(t, y.document.Sheet().Build.Ties, 2)
}

func TestATieIsSeenRemovedAndPutBackAtItsOtherEnd(t *testing.T) {
	y := newTying(t)
	y.Shows("400 káitars")
	y.Shows("once robbed Aríya")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Is hated by", "Cy means the Aríya of the keep")
	y.Press("Bo|")
	assert.Equal(t, "Bo.tsmith", y.opened)
	stored := func() []character.Tie {
		bo, err := model.Load(registry, filepath.Join(filepath.Dir(y.document.Path()), "Bo.tsmith"))
		require.NoError(t, err)
		return bo.Build.Ties
	}
	before := stored()
	y.Press("Remove")
	y.Sees("Removed: Bo owes ariya (400 káitars)")
	assert.Empty(t, stored())
	y.Press("Undo")
	assert.Equal(t, before, stored())
}

func TestTheCampaignsFactionsAreOffered(t *testing.T) {
	y := newTying(t)
	y.Press("Join a faction…")
	y.Types("ferry\n")
	y.Press("Join a faction…")
	y.Types("cult\n")
	assert.Equal(t, []string{"The Ferrymen", "The Cult"}, y.document.Sheet().Build.Factions)
	y.Press("Leave")
	assert.Equal(t, []string{"The Cult"}, y.document.Sheet().Build.Factions)
}
