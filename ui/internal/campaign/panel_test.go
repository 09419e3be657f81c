package campaign

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

var registry = systems.All()

var rowKinds = map[*model.Kind]RowKind{&model.Scenes.Kind: SceneRow, &model.Notes.Kind: NoteRow}

const ambush = `{"scene-format": 1, "system": "yags", "title": "Ambush", "sides": ["A"]}`

func person(name string) string {
	return fmt.Sprintf(`{"format": 2, "system": "yags", "name": %q, "traits": [{"id": "ego"}]}`, name)
}

// gm works a panel by itself, on a campaign in a temporary folder.
type gm struct {
	*uitest.User
	*Panel
	opened []string
}

func newGM(t *testing.T, texts map[string]string) *gm {
	folder := t.TempDir()
	for name, text := range texts {
		path := filepath.Join(folder, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	g := &gm{}
	files := model.NewFiles(registry)
	g.User = uitest.Show(t, func() kit.Object {
		g.Panel = New(files, folder, Host{
			RowKind:       func(kind *model.Kind) RowKind { return rowKinds[kind] },
			Open:          func(paths []string) { g.opened = append(g.opened, paths...) },
			OpenGuest:     func(guest model.Target) { g.opened = append(g.opened, guest.Name) },
			ShowAdventure: func(folder string) { g.opened = append(g.opened, folder) },
		})
		return g.Box
	})
	require.NoError(t, files.Watch(folder, func(library *model.Library) {
		g.Queue <- func() { g.SetLibrary(library) }
	}))
	t.Cleanup(files.Unwatch)
	g.Until("the library", func() bool { return g.library.IsRead() })
	return g
}

func (g *gm) path(name string) string { return filepath.Join(g.library.Folder, name) }

func (g *gm) read(name string) string {
	text, _ := model.ReadText(g.path(name))
	return text
}

func (g *gm) titles() (titles []string) {
	for _, r := range g.list.Items() {
		titles = append(titles, g.lookOf(r).title)
	}
	return titles
}

func (g *gm) rowOf(title string) row {
	g.T.Helper()
	for _, r := range g.list.Items() {
		if g.lookOf(r).title == title {
			return r
		}
	}
	g.T.Fatalf("no row is called %s", title)
	return row{}
}

func village(t *testing.T) *gm {
	return newGM(t, map[string]string{
		"zed.tsmith":        person("Zed"),
		"broken.tsmith":     "",
		"inn/ann.tsmith":    person("Ann"),
		"inn/bo.tsmith":     person("Bo"),
		"inn/ambush.tscene": ambush,
	})
}

func TestRowsAreGroupedByPlaceWithTheScenesFirst(t *testing.T) {
	g := village(t)
	assert.Equal(t, []string{"broken.tsmith", "Zed", "inn", "Ambush", "Ann", "Bo"}, g.titles())
	assert.Equal(t, "4 characters, 1 scene", g.status.String())
	assert.Equal(t, "2 characters, 1 scene", g.lookOf(g.rowOf("inn")).caption)
	assert.Equal(t, "No characters yet", g.lookOf(g.rowOf("Ambush")).caption)
	assert.Equal(t, "Cannot be read: the file is empty", g.lookOf(g.rowOf("broken.tsmith")).caption)
	assert.Equal(t, "yags", g.MainGame())
}

func TestASearchLooksIntoAFoldedPlaceAndEnterOpensItsFirstMatch(t *testing.T) {
	g := village(t)
	assert.True(t, g.foldByClick(g.rowOf("inn"), 1))
	assert.Equal(t, []string{"broken.tsmith", "Zed", "inn"}, g.titles())
	kit.Focus(g.Search)
	g.Types("ann\n")
	assert.Equal(t, []string{"inn", "Ann"}, g.titles())
	assert.Equal(t, []string{g.path("inn/ann.tsmith")}, g.opened)
}

func TestTickingAPlaceTicksItsFilesAndNoActionReachesAHiddenOne(t *testing.T) {
	g := village(t)
	g.toggle(g.rowOf("inn"))
	assert.Equal(t, "2 characters, 1 scene", Counted(g.ticked()))
	g.Search.SetText("ann")
	assert.Equal(t, []string{g.path("inn/ann.tsmith")}, pathsOf(g.ticked()))
	assert.Equal(t, "Selected characters (1)", g.Selection()[0].Name)
}

func TestADeletedSceneComesBackAsItWas(t *testing.T) {
	g := village(t)
	g.rowMenu(g.rowOf("Ambush"))
	g.Types("Delete\n")
	assert.NoFileExists(t, g.path("inn/ambush.tscene"))
	g.Press("Undo deleting 1 scene")
	assert.Equal(t, ambush, g.read("inn/ambush.tscene"))
}

func TestRenamingChangesTheCharacterAndItsFile(t *testing.T) {
	g := village(t)
	g.rename(g.rowOf("Zed").Listing)
	g.Types("Zara/Zed\n")
	g.Until("the new name", func() bool { return strings.Contains(g.read("Zara Zed.tsmith"), "Zara/Zed") })
	assert.NoFileExists(t, g.path("zed.tsmith"))
}

func TestTagsAreAddedOnceAndRemovedByAMinus(t *testing.T) {
	b := &character.Build{Tags: []string{"crew", "dead"}}
	retag("crew, -dead, spy")(b)
	assert.Equal(t, []string{"crew", "spy"}, b.Tags)
}

func TestTheCampaignsRulesAreAppliedOnlyOnceTheGMAgrees(t *testing.T) {
	g := newGM(t, map[string]string{"ann.tsmith": person("Ann"), "yags.house-rules.toml": "trait.ego.banned = true"})
	assert.Contains(t, g.lookOf(g.rowOf("Ann")).caption, "Different rules")
	g.reconcile(g.found)
	g.Sees("Ann: Now breaks a rule")
	assert.Equal(t, person("Ann"), g.read("ann.tsmith"))
	g.Press("Apply the rules|")
	g.Until("the new rules", func() bool { return strings.Contains(g.read("ann.tsmith"), "banned") })
}

func TestRulesThatWereTurnedDownAreNotOfferedAgain(t *testing.T) {
	g := newGM(t, map[string]string{"ann.tsmith": person("Ann"), "yags.house-rules.toml": "trait.ego.banned = true"})
	_, err := g.files.Open(g.path("ann.tsmith"))
	require.NoError(t, err)
	ann := g.files.At(g.path("ann.tsmith"))
	other := OtherRules{Files: g.files}
	assert.Equal(t, "This character does not use the campaign's latest house rules.", other.OfCharacter(ann))
	other.CompareCharacter(ann, func() {})
	g.Press("Keep the current rules")
	assert.Empty(t, other.OfCharacter(ann))
	assert.False(t, ann.Modified())
}

func TestACampaignMovesToTheNewestEditionAndKeepsTheOldFile(t *testing.T) {
	g := newGM(t, map[string]string{"ann.tsmith": person("Ann")})
	g.moveToNewest(g.found[0].Sheet.Rules)
	g.Sees("Move 1 character of YAGS to edition 2?")
	g.Types("\n")
	g.Until("the move", func() bool { return strings.Contains(g.read("ann.tsmith"), `"edition": 2`) })
	assert.Equal(t, person("Ann"), g.read(".trash/ann.tsmith"))
}

func TestAnImportIsMergedOnlyOnceEveryDifferenceIsChosen(t *testing.T) {
	g := newGM(t, map[string]string{"ann.tsmith": person("Ann")})
	returned := filepath.Join(t.TempDir(), "back.tsmith")
	edited := strings.Replace(person("Ann"), `"name"`, `"notes": "Bought a mule", "name"`, 1)
	require.NoError(t, os.WriteFile(returned, []byte(edited), 0o644))
	g.showImports(g.files.Receive(returned))
	g.Shows("Merge (choices left: 1)")
	g.Press("Player's: Bought a mule")
	g.Press("Merge changes|")
	g.Shows("Merged and saved.")
	assert.Contains(t, g.read("ann.tsmith"), "Bought a mule")
}

func TestTwoLongTextsAreShownFromNearTheirDifference(t *testing.T) {
	start := strings.Repeat("word ", 20)
	ours, theirs := fromFirstDifference(start+"mule", start+"horse")
	assert.Equal(t, "…word word word word mule", ours)
	assert.Equal(t, "…word word word word horse", theirs)
}

func TestTheMarkFollowsTheFileInView(t *testing.T) {
	g := newGM(t, map[string]string{"a.tsmith": person("Ann"), "b.tsmith": person("Bo")})
	path := filepath.Join(g.library.Folder, "b.tsmith")
	g.MarkOpen(path)
	marked, isMarked := g.list.Marked()
	require.True(t, isMarked)
	assert.Equal(t, path, marked.Path)
	assert.Empty(t, g.opened)

	g.MarkOpen("")
	_, isMarked = g.list.Marked()
	assert.False(t, isMarked)

	path = filepath.Join(g.library.Folder, "c.tsmith")
	g.MarkOpen(path)
	require.NoError(t, os.WriteFile(path, []byte(person("Cy")), 0o644))
	g.Until("the new file to be marked", func() bool {
		marked, isMarked = g.list.Marked()
		return isMarked && marked.Path == path
	})
}
