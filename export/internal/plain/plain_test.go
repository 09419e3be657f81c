package plain

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
)

func sheetOf(t *testing.T, system, name string) *rules.Sheet {
	rs, err := systems.All().FirstEdition(system)
	require.NoError(t, err)
	return rs.NewCharacter().Try(func(b *character.Build) {
		b.Name = name
		b.GMNotes = "A spy"
	})
}

func TestAUsersTextIsNeverMarkup(t *testing.T) {
	for text, want := range map[string]string{
		"*Ann* <b>": `\*Ann\* \<b\>`,
		"1. First":  `1\. First`,
		"a\n- b":    "a\\\n  \\- b",
		"a-b":       "a-b",
	} {
		assert.Equal(t, want, Writer{Markdown: true}.escape(text))
	}
	assert.Equal(t, "*a* b\n  c", Writer{}.escape("*a*\a\tb\nc"))
}

func TestEveryFormHasTheNameOnOneLineAndTheNotes(t *testing.T) {
	s := sheetOf(t, "petal-throne", "Ann\nLee")
	for _, w := range []Writer{{}, {Brief: true}, {Markdown: true}, {Markdown: true, Brief: true}} {
		assert.Regexp(t, `^(# )?Ann Lee\n`, w.Write(s))
		assert.Contains(t, w.Write(s), "A spy")
	}
}

func TestACSVHasTheColumnsOfAllAndNoFormulas(t *testing.T) {
	var out strings.Builder
	sheets := []*rules.Sheet{sheetOf(t, "petal-throne", "=1+1"), sheetOf(t, "manners", "Lee, Ann")}
	require.NoError(t, CSV(&out, sheets, false))
	text, marked := strings.CutPrefix(out.String(), "\ufeff")
	assert.True(t, marked)
	assert.NotContains(t, text, "A spy")
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	column := func(name string) []string {
		at := slices.Index(records[0], name)
		require.GreaterOrEqual(t, at, 0, name)
		return []string{records[1][at], records[2][at]}
	}
	assert.Equal(t, []string{"'=1+1", "Lee, Ann"}, column("name"))
	assert.Empty(t, column("grace")[0])
	assert.NotEmpty(t, column("grace")[1])
}
