package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/limit"
)

func TestCharactersChangeTogetherOrNotAtAll(t *testing.T) {
	campaign := t.TempDir()
	files := filesOf(t, campaign)
	first := write(t, campaign, "a.tsmith", guard)
	second := write(t, campaign, "b.tsmith", guard)
	noted := func(path, notes string, score int) model.FileChange {
		return model.FileChange{Path: path, Change: func(s *rules.Sheet) (*rules.Sheet, error) {
			return s.Try(func(b *character.Build) {
				b.Notes = notes
				b.Scores["strength"] = score
			}), nil
		}}
	}
	notes := func(path string) string {
		sheet, err := model.Load(registry, path)
		require.NoError(t, err)
		return sheet.Build.Notes
	}
	require.NoError(t, files.ChangeTogether("", []model.FileChange{noted(first, "one", 5), noted(second, "one", 5)}))

	unsavable := noted(second, "two", limit.Number+1)
	failing := []model.FileChange{noted(first, "two", 5), unsavable}
	assert.ErrorContains(t, files.ChangeTogether("", failing), "beyond the limit")
	assert.Equal(t, []string{"one", "one"}, []string{notes(first), notes(second)})
}
