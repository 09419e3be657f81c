package model_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
)

func setStrength(n int) func(*character.Build) {
	return func(b *character.Build) { b.Scores["strength"] = n }
}

func TestUndoTakesBackAnErrorAndTheModifiedMark(t *testing.T) {
	document := open(t, guard)
	document.Edit(setStrength(99))
	assert.True(t, !document.Sheet().Legal() && document.Modified())
	document.Undo()
	assert.True(t, document.Sheet().Legal() && !document.Modified())
	document.Redo()
	assert.Equal(t, 99, document.Sheet().Score("strength"))
}

func TestTypingIsOneUndoStep(t *testing.T) {
	document := open(t, guard)
	for _, text := range []string{"A", "Ab", "Abc"} {
		document.Type("name", func(b *character.Build) { b.Name = text })
	}
	document.Undo()
	assert.Equal(t, "Qárras", document.Sheet().Build.Name)
}

func TestEachDocumentHasItsOwnHistory(t *testing.T) {
	a, b := open(t, guard), open(t, guard)
	a.Edit(setStrength(7))
	b.Edit(setStrength(8))
	require.NoError(t, save(a))
	b.Undo()
	assert.Equal(t, []int{7, 6}, []int{a.Sheet().Score("strength"), b.Sheet().Score("strength")})
}

func TestEditingADuplicateLeavesTheOriginal(t *testing.T) {
	original := open(t, guard)
	duplicate := model.UnsavedDocument(model.Duplicate(original.Sheet()))
	duplicate.Edit(func(b *character.Build) {
		b.Scores["strength"] = 1
		b.Traits[0].Level = 3
		b.Skills[0].Detail = "Other"
	})
	assert.Equal(t, open(t, guard).Sheet().Build, original.Sheet().Build)
}

func TestSavingOverAnotherProgramsChangeIsRefused(t *testing.T) {
	document := open(t, guard)
	document.Edit(setStrength(7))
	theirs := `{"format": 1, "system": "petal-throne", "name": "Theirs"}`
	require.NoError(t, os.WriteFile(document.Path(), []byte(theirs), 0o644))
	assert.ErrorIs(t, save(document), model.ErrChangedOnDisk)
	assert.Equal(t, theirs, read(t, document.Path()))

	require.NoError(t, document.Reload(registry))
	assert.Equal(t, "Theirs", document.Sheet().Build.Name)
	document.Undo()
	assert.Equal(t, 7, document.Sheet().Score("strength"), "even then nothing is lost")
}

func TestARecoveryCopyIsOfferedOnlyOnceItsProgramHasGone(t *testing.T) {
	folder := t.TempDir()
	document := open(t, guard)
	first, err := model.NewRecovery(folder)
	require.NoError(t, err)
	second, err := model.NewRecovery(folder)
	require.NoError(t, err)
	defer second.Release()
	files := model.NewFiles(registry)
	files.Add(document)
	document.Edit(setStrength(7))
	generated := []model.Draft{{Sheet: document.Sheet(), Kept: true}}
	require.NoError(t, first.Keep(model.Unsaved{Documents: files.Unsaved(), Generated: generated}))
	require.NoError(t, second.Keep(model.Unsaved{Generated: generated}))
	assert.Empty(t, model.Abandoned(folder))

	first.Release()
	found := model.Abandoned(folder)
	require.Len(t, found, 1)
	assert.Empty(t, model.Abandoned(folder), "two programs do not both take it")
	work, _, err := found[0].Salvage(registry)
	require.NoError(t, err)
	again := restored[*model.Document](t, work.Documents[0])
	assert.Equal(t, document.Sheet().Build.Clone(), again.Sheet().Build.Clone())
	assert.Equal(t, document.Path(), again.Path())
	assert.True(t, work.Generated[0].Kept)
	require.NoError(t, found[0].Keep(model.Unsaved{}))
	found[0].Release()
	left, _ := filepath.Glob(filepath.Join(folder, "*.json"))
	assert.Len(t, left, 1)
}

func TestSteppingADefaultThereAndBackInPlayLeavesNothingToSave(t *testing.T) {
	document := open(t, `{"format": 1, "system": "petal-throne", "stage": "play"}`)
	for _, level := range []int{2, 1} {
		document.Edit(setStrength(level))
		document.Edit(func(b *character.Build) { b.SetSkill("hiking", level) })
	}
	assert.False(t, document.Modified())
}

func TestWhatANewerVersionLeftInARecoveryCopyIsSetAsideWhole(t *testing.T) {
	const ofNewKind = `{"format": 2, "documents": [{"kind": "map", "title": "Docks", "text": "~~~"}]}`
	const ofNewFormat = `{"format": 3, "documents": 7}`
	cases := []struct{ text, keptIn, kept string }{
		{ofNewKind, "Docks.txt", "~~~"},
		{ofNewFormat, "A recovery copy.json", ofNewFormat},
	}
	for _, c := range cases {
		folder := t.TempDir()
		write(t, folder, "left.json", c.text)
		left := model.Abandoned(folder)[0]
		work, _, err := left.Salvage(registry)
		left.Release()
		assert.True(t, work.Empty())
		assert.ErrorContains(t, err, "newer version")
		assert.Equal(t, c.kept, read(t, filepath.Join(folder, "unreadable", c.keptIn)))
	}
}
