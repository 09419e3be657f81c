package export

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

// everyOutput gives the text of a character in each layout and format, alone and in a scene, with the warnings.
func everyOutput(t *testing.T, s *rules.Sheet) (texts map[string]string, warnings map[string][]string) {
	texts = map[string]string{}
	warnings = map[string][]string{}
	keep := func(name string, preview *Preview) {
		texts[name] = textOf(preview.pages)
		warnings[name] = preview.Warnings
	}
	for _, layout := range []Layout{Sheet, Cards, Party, Squad} {
		keep(string(layout), NewPreview([]*rules.Sheet{s}, Options{Layout: layout}))
	}
	for name, layout := range map[string]Layout{"a.txt": Sheet, "a.md": Sheet, "brief.txt": Cards, "a.csv": Sheet} {
		path, said := exported(t, name, Options{Layout: layout}, s)
		texts[name] = contents(t, path)
		warnings[name] = said
	}
	staged := sceneOf(t, s)
	keep("scene", NewScenePreview(staged, Options{}))
	path := filepath.Join(t.TempDir(), "scene.md")
	said, err := Request{Path: path}.WriteScene(t.Context(), staged)
	require.NoError(t, err)
	texts["scene.md"] = contents(t, path)
	warnings["scene.md"] = said
	return texts, warnings
}

func sceneOf(t *testing.T, s *rules.Sheet) *scene.Scene {
	staged, err := scene.New(s.Rules).Add(scene.Member{Side: 1, Sheet: s})
	require.NoError(t, err)
	return staged
}

func TestSomeoneByNumbersPrintsOnlyWhatWasTyped(t *testing.T) {
	rs, err := registry.FirstEditions()[0].InEdition(2)
	require.NoError(t, err)
	figures := scene.UsualFigures(rs)
	figures.Name = "Ogre"
	figures.Values[0].Number = 91
	figures.Line = &character.SetLine{Attack: 61, Defence: 62, Damage: "63"}
	ogre, err := figures.Sheet()
	require.NoError(t, err)

	texts, _ := everyOutput(t, ogre)
	for name, text := range texts {
		for _, typed := range []string{"91", "61", "62", "63"} {
			assert.Contains(t, text, typed, name)
		}
		assert.NotRegexp(t, "combat|energy|strength|magic", strings.ToLower(text), name)
	}
}
