package export

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/model/modeltest"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/history"
)

func encoded(t *testing.T, b *character.Build) string {
	data, err := model.Encode(b)
	require.NoError(t, err)
	return string(data)
}

func TestSheetsReopenAsTheirCharactersEvenAfterAnotherProgramHasSavedThem(t *testing.T) {
	sheets := crowd(t, 3, 12)
	path, _ := exported(t, "all.pdf", Options{}, sheets...)
	check := func(path string) {
		reopened, err := model.LoadAll(registry, path)
		require.NoError(t, err)
		require.Len(t, reopened, len(sheets))
		for i, s := range reopened {
			assert.Equal(t, encoded(t, model.PlayersCopy(sheets[i])), encoded(t, s.Build))
		}
	}
	check(path)
	saved := run(t, "qpdf", "--show-attachment=0000002", path)
	assert.Equal(t, encoded(t, model.PlayersCopy(sheets[1])), saved, "a viewer can save it")
	for _, shape := range []string{"--linearize", "--object-streams=generate", "--qdf"} {
		saved := filepath.Join(t.TempDir(), "saved.PDF")
		run(t, "qpdf", shape, path, saved)
		check(saved)
	}
}

func TestAPDFCarriesNoSecretThatItDoesNotPrint(t *testing.T) {
	spy := named(t, "Ann").Try(func(b *character.Build) {
		b.GMNotes = "A spy"
		b.Tags = []string{"traitor"}
		b.Adjustments = []character.Adjustment{{Value: "health", Amount: 1, Reason: "cursed", Secret: true}}
	})
	for notes, options := range map[string]Options{"A spy": {}, "": {PlayersCopy: true}} {
		path, _ := exported(t, "ann.pdf", options, spy)
		reopened, err := model.Load(registry, path)
		require.NoError(t, err)
		assert.Equal(t, notes, reopened.Build.GMNotes)
		assert.NotRegexp(t, "traitor|cursed", encoded(t, reopened.Build))
	}
}

func TestOnlySheetsCarryCharacters(t *testing.T) {
	for _, options := range []Options{
		{Layout: Cards},
		{Layout: Party},
		{Layout: Squad},
		{Layout: Blank},
		{PaperOnly: true},
	} {
		path, _ := exported(t, "all.pdf", options, crowd(t, 1, 2)...)
		assert.NotContains(t, contents(t, path), "/Filespec")
		_, err := model.LoadAll(registry, path)
		assert.ErrorContains(t, err, "has no character file attached")
	}
}

func TestEachBookmarkLeadsToItsCharactersFirstPage(t *testing.T) {
	sheets := crowd(t, 3, 10)
	path, _ := exported(t, "all.pdf", Options{}, sheets...)
	var read struct {
		Outlines []struct {
			Title string
			Page  int `json:"destpageposfrom1"`
		}
	}
	require.NoError(t, json.Unmarshal([]byte(run(t, "qpdf", "--json", "--json-key=outlines", path)), &read))
	require.Len(t, read.Outlines, len(sheets))
	for i, mark := range read.Outlines {
		assert.Equal(t, sheets[i].Build.Name, mark.Title)
		number := strconv.Itoa(mark.Page)
		text := run(t, "pdftotext", "-enc", "UTF-8", "-f", number, "-l", number, path, "-")
		assert.Contains(t, text, mark.Title)
		assert.NotContains(t, text, "Page 2 of")
	}
}

func TestAPDFIsNeverTakenForACharactersFile(t *testing.T) {
	path, _ := exported(t, "ann.pdf", Options{}, named(t, "Ann"))
	before := contents(t, path)
	files := model.NewFiles(registry)
	_, err := files.Open(path)
	assert.ErrorContains(t, err, "this file is a PDF")
	unchanged := func(s *rules.Sheet) (*rules.Sheet, error) { return s, nil }
	assert.ErrorContains(t, files.Change(path, unchanged), "cannot be saved over a PDF")
	assert.True(t, before == contents(t, path))

	require.NoError(t, os.Truncate(path, 65<<20))
	_, err = model.Load(registry, path)
	assert.ErrorContains(t, err, "64 MiB")
}

func TestFourHundredCharactersOfAVastGameReopen(t *testing.T) {
	game, err := registry.ReadGame("vast", modeltest.VastGame(800))
	require.NoError(t, err)
	cast, err := generate.New(game, generate.Brief{Archetype: "wizard", Seed: 1})
	require.NoError(t, err)
	wizard, err := cast.Next()
	require.NoError(t, err)
	path, warnings := exported(t, "all.pdf", Options{}, slices.Repeat([]*rules.Sheet{wizard}, 400)...)
	assert.Empty(t, warnings)
	reopened, err := model.LoadAll(registry, path)
	require.NoError(t, err)
	require.Len(t, reopened, 400)
	assert.Empty(t, history.Differences(reopened[399], wizard))
}

func TestAPDFThatUnpacksBeyondTheLimitsSaysThatItCannotBeReopened(t *testing.T) {
	vast := named(t, "Ann").Try(func(b *character.Build) { b.Portrait = make([]byte, 13<<20) })
	_, warnings := exported(t, "ann.pdf", Options{}, vast)
	const tooLarge = "This PDF is too large to be opened again as characters. " +
		"If you need that, export fewer characters at a time."
	assert.Contains(t, warnings, tooLarge)
}

func TestAPlayersCopySaysThatItLeavesOutADetailWhichTheGameLacks(t *testing.T) {
	ann := named(t, "Ann").Try(func(b *character.Build) { b.Details["plot"] = "A spy" })
	for _, playersCopy := range []bool{false, true} {
		path, warnings := exported(t, "ann.txt", Options{PlayersCopy: playersCopy}, ann)
		assert.Equal(t, !playersCopy, strings.Contains(contents(t, path), "A spy"))
		assert.Equal(t, playersCopy, strings.Contains(fmt.Sprint(warnings), "a player's copy leaves them out"))
	}
}
