package adventurepage

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// gm works the page of the folder Road by itself.
type gm struct {
	*uitest.User
	*Page
}

func fighter(name string, strength int) string {
	return fmt.Sprintf(`{"format": 2, "system": "petal-throne", "edition": 2, "name": %q,
		"scores": {"strength": %d, "dexterity": 5, "willpower": 5}}`, name, strength)
}

func fightCalled(title string) string {
	return fmt.Sprintf(`{"scene-format": 2, "system": "petal-throne", "edition": 2, "title": %q, "sides": ["A", "B"],
		"cast": [{"id": 1, "side": 2, "character": %s}]}`, title, fighter("Foe", 5))
}

func onTheRoad(t *testing.T, order string) *gm {
	folder := t.TempDir()
	texts := map[string]string{
		"Party/Ana.tsmith":   fighter("Ana", 7),
		"Road/Gate.tscene":   fightCalled("Gate"),
		"Road/Hall.tscene":   fightCalled("Hall"),
		"Road/Inn.md":        "Warm",
		"Road/Tam.tsmith":    fighter("Tam", 4),
		"Road/Caves/Deep.md": "Dark",
	}
	if order != "" {
		texts["Road/"+model.OrderName] = order
	}
	for name, text := range texts {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	files := model.NewFiles(systems.All())
	rowKinds := map[*model.Kind]campaign.RowKind{
		&model.Scenes.Kind: campaign.SceneRow,
		&model.Notes.Kind:  campaign.NoteRow,
	}
	g := &gm{}
	g.User = uitest.Show(t, func() kit.Object {
		g.Page = New(filepath.Join(folder, "Road"), Host{
			Files:    files,
			RowKind:  func(kind *model.Kind) campaign.RowKind { return rowKinds[kind] },
			IsInView: func(kit.Object) bool { return true },
		})
		return g.Container
	})
	require.NoError(t, files.Watch(folder, func(*model.Library) { g.Queue <- g.Renew }))
	t.Cleanup(func() {
		files.Unwatch()
		g.day.stop()
	})
	g.Sees("2 scenes, 1 note")
	return g
}

func (g *gm) titles() (titles []string) {
	for _, v := range g.views {
		titles = append(titles, v.title.String())
	}
	return titles
}

func TestTheDayIsWeighedByItselfAndARestHelps(t *testing.T) {
	g := onTheRoad(t, "")
	g.Sees("The riskiest fight is “Hall”.")
	g.Shows("1 character, 2 scenes, 1 note")
	hall := filepath.Join(g.outline.Folder, "Hall.tscene")
	worn := g.day.byPath[hall]
	assert.Contains(t, g.views[1].account.String(), "The party arrives with")

	g.Press("Insert a rest after this scene")
	assert.Equal(t, []string{"Gate", "A rest", "Hall", "Inn", "Caves", "Deep"}, g.titles())
	g.Until("the new figures", func() bool { return g.day.byPath[hall].Through > worn.Through+0.05 })
	assert.Contains(t, g.views[2].account.String(), "The party arrives unhurt")

	g.Press("A rest")
	g.Under("Health to restore to each character")
	g.Types("5\n")
	g.Sees("Everyone regains up to 5 Health.")
}

func TestPartsAreMovedByKeysAndAChangeCanBeUndone(t *testing.T) {
	g := onTheRoad(t, "")
	g.Press("Move down")
	g.Types("\n")
	assert.Equal(t, []string{"Hall", "Inn", "Gate"}, g.titles()[:3])
	kit.Focus(g.views[0].name)
	g.Types("↓☰Delete\n")
	assert.Equal(t, []string{"Hall", "Gate"}, g.titles()[:2])
	g.Undo()
	assert.Equal(t, []string{"Hall", "Inn", "Gate"}, g.titles()[:3])
	g.Undo()
	assert.Equal(t, []string{"Hall", "Gate", "Inn"}, g.titles()[:3])
}

func TestADamagedOrderStaysUntilTheGMDiscardsIt(t *testing.T) {
	g := onTheRoad(t, "{")
	g.Shows(model.OrderName)
	g.Press("Move down")
	g.Press("OK")
	assert.Equal(t, "Gate", g.titles()[0])
	g.Press("Move that file to the trash")
	assert.FileExists(t, filepath.Join(g.Files.Library().Folder, ".trash", model.OrderName))
	g.Press("Move down")
	assert.Equal(t, "Hall", g.titles()[0])
}

func TestThePageFollowsAFolderThatAnotherProgramRenames(t *testing.T) {
	g := onTheRoad(t, "")
	require.NoError(t, os.Rename(g.outline.Folder, g.outline.Folder+" to ruin"))
	g.Sees("Road to ruin|")
}
