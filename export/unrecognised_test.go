package export

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

func TestAnItemOfAnUnknownListIsPrintedEverywhereWithAWarning(t *testing.T) {
	s, err := model.Load(registry, "testdata/misspelt-list.tsmith")
	require.NoError(t, err)
	texts, warnings := everyOutput(t, s)
	for name, text := range texts {
		assert.Regexp(t, `(?is)not.recognised.*Heirloom blade`, text, name)
		require.Len(t, warnings[name], 1, name)
		assert.Regexp(t, "Example.*Heirloom blade.*wepons", warnings[name][0], name)
	}
}

func TestAllThatTheRulesDoNotRecogniseIsPrintedButUnknownKeysAreNot(t *testing.T) {
	for _, version := range []string{`"format": 1`, `"format": 2, "edition": 2`} {
		s, err := model.Parse(registry, []byte(`{`+version+`, "system": "petal-throne", "name": "Bo",
			"own": "SECRET", "stage": "zstage", "roles": ["zrole"], "scores": {"zscore": 7},
			"traits": [{"id": "ztrait", "level": 2, "detail": "zdetail", "own": "SECRET"},
				{"id": "aptitude", "skill": "zapt"}],
			"skills": [{"id": "zskill", "level": 3}],
			"items": [{"list": "zlist", "name": "Zitem", "fields": {"own": "SECRET"}}],
			"adjustments": [{"value": "zvalue", "amount": 1, "reason": "SECRET", "secret-reason": true}],
			"history": [{"kind": "award", "id": "zaward", "amount": 5, "reason": "SECRET"}]}`))
		require.NoError(t, err)
		texts, _ := everyOutput(t, s)
		for name, text := range texts {
			_, listed, _ := strings.Cut(strings.ToLower(text), "recognised")
			for id := range strings.FieldsSeq("zstage zrole zscore ztrait zdetail zapt zskill zitem zvalue zaward") {
				assert.Contains(t, listed, id, name)
			}
			assert.NotContains(t, text, "SECRET", name)
		}
	}
}

func TestUnknownItemsValuesAndTracksOfTheSecondFormatArePrinted(t *testing.T) {
	s, err := model.Parse(registry, []byte(`{"format": 2, "edition": 2, "system": "petal-throne",
		"set": {"zset": 4}, "lost": {"ztrack": 2}, "items": [{"list": "weapons", "id": "zsword"},
		{"list": "wepons", "name": "Dart", "quantity": 3, "fields": {"damage": "d6"}}]}`))
	require.NoError(t, err)
	_, listed, _ := strings.Cut(Text(s, Options{}), "Not recognised")
	for _, part := range []string{"zset", "ztrack", "zsword", "Dart ×3", "Damage d6"} {
		assert.Contains(t, listed, part)
	}
}

func TestSoundCharactersAndBlankSheetsHaveNothingUnrecognised(t *testing.T) {
	path, warnings := exported(t, "all.txt", Options{}, crowd(t, 5, 20)...)
	assert.Empty(t, warnings)
	assert.NotContains(t, contents(t, path), "Not recognised")

	odd := named(t, "Bo").Try(func(b *character.Build) { b.SetTrait("ztrait", 1) })
	assert.Empty(t, NewPreview([]*rules.Sheet{odd}, Options{Layout: Blank}).Warnings)
}

func TestACrowdWithUnknownTraitsGetsFewWarnings(t *testing.T) {
	odd := named(t, "Bo").Try(func(b *character.Build) { b.SetTrait("ztrait", 1) })
	_, warnings := exported(t, "all.csv", Options{}, slices.Repeat([]*rules.Sheet{odd}, 30)...)
	require.Len(t, warnings, 6)
	assert.Contains(t, warnings[5], "25 more")
}
