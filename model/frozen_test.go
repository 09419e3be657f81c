package model_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/model/merge"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
)

// frozen copies the files that a release wrote, which must never be changed.
func frozen(t *testing.T, format string) string {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/"+format)))
	return folder
}

// inNewestFormat is all that saving may change in the characters of an older file.
var inNewestFormat = strings.NewReplacer(`"format": 1`, `"format": 3`, `"format": 2`, `"format": 3`).Replace

func TestTheFrozenSamplesOpenWholeWithTheirValues(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(read(t, "testdata/format1/values.jsonl")), "\n")
	require.NotEmpty(t, lines)
	for _, line := range lines {
		var want struct {
			File   string
			Legal  bool
			Values map[string]int
		}
		require.NoError(t, json.Unmarshal([]byte(line), &want))
		text := read(t, filepath.Join("testdata/format1", want.File))
		sheet := open(t, text).Sheet()
		assert.Equal(t, want.Legal, sheet.Legal(), want.File)
		for id, number := range want.Values {
			assert.Equal(t, number, sheet.Value(id).Number, "%s of %s", id, want.File)
		}
		assert.NotContains(t, fmt.Sprint(sheet.Problems), "log-", want.File)
		saved, err := model.Encode(sheet.Build)
		require.NoError(t, err)
		assert.JSONEq(t, inNewestFormat(text), string(saved), want.File)
	}
}

func TestTheFrozenCampaignOpensWholeUnderItsHouseRules(t *testing.T) {
	folder := frozen(t, "format1")
	library := watch(t, filepath.Join(folder, "campaign"))(holding(3))
	house := library.House(registry.FirstEditions()[0]).Rules
	assert.Empty(t, library.Failures)
	assert.Equal(t, []string{"North gate"}, library.Places)
	assert.Equal(t, []string{"Character points: 35", "Sea Legs added"}, house.HouseChanges())
	for _, listing := range library.Listings {
		require.NoError(t, listing.Err)
		assert.True(t, listing.Sheet.Legal() && model.Follows(listing.Sheet, house), listing.Path)
		saved, err := model.Encode(listing.Sheet.Build)
		require.NoError(t, err)
		assert.Equal(t, inNewestFormat(read(t, listing.Path)), string(saved))
	}
}

func TestTheFrozenRecoveryCopyIsOfferedWhole(t *testing.T) {
	folder := frozen(t, "format1")
	copies := model.Abandoned(filepath.Join(folder, "recovery"))
	require.Len(t, copies, 1)
	defer copies[0].Release()
	work, whole, err := copies[0].Salvage(registry)
	require.NoError(t, err)
	assert.True(t, whole)
	require.Len(t, work.Documents, 2)
	require.Len(t, work.Generated, 1)
	assert.True(t, work.Generated[0].Kept)
	assert.Equal(t, "3 characters: Qárras, Never saved, Osred of Fencombe.", work.Describe())

	path := filepath.Join(folder, "campaign/Qarras.tsmith")
	saved, err := model.Load(registry, path)
	require.NoError(t, err)
	work.Documents[0].Path = path
	edited := restored[*model.Document](t, work.Documents[0])
	assert.Equal(t, path, edited.Path(), "it still fits its file")
	assert.Equal(t, []string{"The notes have changed"}, history.Differences(edited.Sheet(), saved))
	assert.Equal(t, "Never saved", restored[*model.Document](t, work.Documents[1]).Title())
}

// restored opens salvaged work in a program of its own.
func restored[D model.AnyDocument](t *testing.T, work model.Work) D {
	t.Helper()
	document, err := model.NewFiles(registry).Restore(work)
	require.NoError(t, err)
	return document.(D)
}

func TestTheFrozenPlayersCopyIsStillKnownToItsCampaign(t *testing.T) {
	folder := frozen(t, "format1")
	imports, err := filesOf(t, filepath.Join(folder, "campaign")).Receive(filepath.Join(folder, "players-copy.tsmith"))
	require.NoError(t, err)
	received := imports[0]
	assert.Equal(t, "Qarras.tsmith", filepath.Base(received.KnownPath))
	assert.Empty(t, received.Changes)
	assert.Empty(t, received.Claims)
	assert.Equal(t, "In the pay of the temple", received.Result().Build.GMNotes)
}

func TestTheFrozenPlayersCopyMergesWithWhatTheGMChooses(t *testing.T) {
	folder := frozen(t, "format1")
	files := filesOf(t, filepath.Join(folder, "campaign"))
	p := post{T: t, files: files, copy: filepath.Join(folder, "players-copy.tsmith")}
	received, changes := p.returns(func(b *character.Build) { b.Items[0].Fields["damage"] = "x4" })
	assert.Equal(t, []string{"unknown: Dagger: damage x3/x4"}, changes)
	assert.Empty(t, received.Claims)
	received.Changes[0].Choice = merge.TakeTheirs
	require.NoError(t, p.files.Merge(received))
	assert.Regexp(t, `(?s)secret-traitor.*"since": 1.*x4.*In the pay`, read(t, received.KnownPath))
}
