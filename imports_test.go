package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/systems"
	"traitsmith/ui"
)

// layers lists the top-level packages. Each may import only itself and those after it.
var layers = []string{"ui", "export", "model", "rules", "resources"}

func eachSource(t *testing.T, visit func(file string)) {
	require.NoError(t, filepath.WalkDir(".", func(file string, _ fs.DirEntry, err error) error {
		forTests := strings.HasSuffix(file, "_test.go") || filepath.Base(filepath.Dir(file)) == "rulestest"
		if strings.HasSuffix(file, ".go") && !forTests && file != "main.go" {
			visit(filepath.ToSlash(file))
		}
		return err
	}))
}

func TestImportsRunOneWay(t *testing.T) {
	games := map[string]bool{}
	for _, id := range systems.All().IDs() {
		games["traitsmith/rules/internal/"+strings.ReplaceAll(id, "-", "")] = true
	}
	eachSource(t, func(file string) {
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		require.NoError(t, err)
		folder := path.Dir(file)
		layer := strings.Split(file, "/")[0]
		for _, spec := range parsed.Imports {
			switch imported := strings.Trim(spec.Path.Value, `"`); {
			case games[imported]:
				assert.Equal(t, "rules/systems", folder, "%s imports a game", file)
			case imported == "traitsmith/rules/systems":
				assert.Equal(t, "ui/console", folder, "%s is to be handed the systems", file)
			case strings.HasPrefix(imported, "fyne.io/") || strings.HasPrefix(imported, "traitsmith/ui/internal"):
				assert.True(t, folder == "ui" || strings.HasPrefix(folder, "ui/internal"), "%s imports the window",
					file)
			case strings.Contains(imported, "gofpdf"):
				assert.Equal(t, "export/internal/pdf", folder, "%s imports gofpdf", file)
			case strings.Contains(imported, "pdfcpu"):
				assert.Equal(t, "model/internal/attachments", folder, "%s imports pdfcpu", file)
			case strings.HasPrefix(imported, "traitsmith/"):
				assert.LessOrEqual(
					t,
					slices.Index(layers, layer),
					slices.Index(layers, strings.Split(imported, "/")[1]),
					"%s imports %s",
					file,
					imported,
				)
			}
		}
	})
}

// idsOfGames lists the built-in games' ids, and those of their entries.
func idsOfGames() map[string]bool {
	ids := map[string]bool{}
	for _, rs := range systems.All().FirstEditions() {
		for _, id := range slices.Concat([]string{rs.ID}, rs.Rulings.IDs(), rs.Budgets.IDs(), rs.Costs.IDs(),
			rs.Groups.IDs(), rs.Scores.IDs(),
			rs.Values.IDs(), rs.Targets.IDs(), rs.Bends.IDs(), rs.Traits.IDs(), rs.Tags.IDs(), rs.Skills.IDs(),
			rs.Roles.IDs(), rs.Lists.IDs()) {
			ids[id] = true
		}
	}
	inFormatsToo := []string{"skill", "role", "traits", "level", "style", "gear", "attack", "initiative", "manner"}
	for _, word := range append(inFormatsToo, "craft", "weak") { // a trade in groups.toml, and a package of Go's
		delete(ids, word)
	}
	return ids
}

func TestSharedCodeNamesNoGamesIDs(t *testing.T) {
	ids := idsOfGames()
	own := []string{"rules/systems"}
	for _, id := range systems.All().IDs() {
		own = append(own, "rules/internal/"+strings.ReplaceAll(id, "-", ""))
	}
	eachSource(t, func(file string) {
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		for node := range ast.Preorder(parsed) {
			if text, ok := node.(*ast.BasicLit); ok && !slices.Contains(own, path.Dir(file)) &&
				ids[strings.Trim(text.Value, `"`)] {
				t.Errorf("%s names %s", file, text.Value)
			}
		}
	})
}

func TestEverySystemHasLegalExamples(t *testing.T) {
	registry := systems.All()
	counts := map[string]int{}
	paths, failures := model.CharacterFiles("examples")
	require.Empty(t, failures)
	for _, file := range paths {
		sheet, err := model.Load(registry, file)
		require.NoError(t, err)
		assert.Empty(t, sheet.Errors(), file)
		counts[sheet.Build.System]++
	}
	for _, id := range registry.IDs() {
		assert.GreaterOrEqual(t, counts[id], 2, id)
	}
}

func TestTheExamplesOnWelcomeAreFinishedPeopleOfTheNewestEdition(t *testing.T) {
	registry := systems.All()
	paths, _ := filepath.Glob("examples/*" + model.Extension)
	require.NotEmpty(t, paths)
	for _, file := range paths {
		sheet, err := model.Load(registry, file)
		require.NoError(t, err)
		assert.Equal(t, sheet.Rules.Editions(), sheet.Rules.Edition, file)
		assert.Empty(t, sheet.Problems, "%s has nothing left to spend or to ask about", file)
		assert.NotEmpty(t, sheet.Build.Items, file)
		assert.NotEmpty(t, sheet.Build.Notes, file)
		for _, detail := range []string{"appearance", "manner", "want"} {
			assert.NotEmpty(t, sheet.Build.Details[detail], "%s of %s", detail, file)
		}
	}
}

func TestTheVersionComesFromFyneAppToml(t *testing.T) {
	assert.Regexp(t, `^\d+\.\d+\.\d+$`, ui.Window{Metadata: metadata}.Version())
}

func TestAllThatTheManualLinksToIsInTheProgram(t *testing.T) {
	links := regexp.MustCompile(`\]\(([^)#]+)`)
	require.NoError(t, fs.WalkDir(embedded, ".", func(page string, _ fs.DirEntry, err error) error {
		text, _ := embedded.ReadFile(page) // a folder has none
		for _, link := range links.FindAllSubmatch(text, -1) {
			_, missing := fs.Stat(embedded, path.Join(path.Dir(page), string(link[1])))
			assert.False(t, path.Ext(page) == ".md" && missing != nil, "%s links to %s", page, link[1])
		}
		return err
	}))
}
