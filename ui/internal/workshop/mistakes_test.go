package workshop

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/ui/internal/uitest"
)

func TestTheEditorListsTheMistakesThatCheckDoesInTheSameWords(t *testing.T) {
	const mistaken = `
[value.speed]
name = "Speed"
formula = "agilty + 1"
mian = true

[item.pike]
name = "Pike"
list = "weapon"

[condition.dazed]
rounds = "some"
`
	files := map[string]string{
		"mine.game.toml":                      starter() + mistaken + "[edition.2]\nskill.lore.base = '('\n",
		"classes-and-levels.house-rules.toml": mistaken + "[group.ability]\nof = 'skill'\n",
	}
	anyQuotation := regexp.MustCompile(`"[^"]*"|“[^”]*”`) // which holds an id in one, and a name in the other
	plain := func(text string) string {
		return strings.TrimSuffix(strings.ToLower(anyQuotation.ReplaceAllString(text, "…")), ".")
	}
	for name, text := range files {
		u := editing(t, name, text)
		checked, err := model.MistakesIn(registry, u.document.Path())
		require.NoError(t, err)
		require.Len(t, checked, 5, name)
		assert.Equal(t, checked, u.assessed().Mistakes, name)

		lines := u.side.mistakes.Objects
		require.Len(t, lines, len(checked), name)
		for i, found := range checked {
			_, sentence, _ := strings.Cut(strings.TrimSuffix(uitest.Shown(lines[i]), "|"), ": ")
			assert.Equal(t, plain(found.Sentence()), plain(sentence), name)
		}
		u.Shows("Speed, formula: Nothing is called “agilty”. Did you mean “Agility”?")
	}
}

func TestAnyOfHundredsOfMistakesCanBeFound(t *testing.T) {
	var text strings.Builder
	for i := range 300 {
		fmt.Fprintf(&text, "value.v%d = {name = 'Value %[1]d', formula = 'unknown%[1]d'}\n", i)
	}
	u := editing(t, "mine.game.toml", text.String())
	u.Shows("300 mistakes")
	assert.Len(t, u.side.mistakes.Objects, mostMistakesShown)
	u.Press("Show all…")
	u.Types("unknown287\n")
	assert.Equal(t, "unknown287", u.field().Text)
}

func TestDiceInAValuesFormulaBecomeItsRollAtOnePress(t *testing.T) {
	u := editing(t, "mine.game.toml", `value.grit = { name = "Grit", formula = "d6" }`)
	u.Press("Grit, formula: A value's formula cannot hold dice")
	u.Press("Roll once for each character")
	verdict := u.assessed()
	assert.Empty(t, verdict.Mistakes)
	assert.Equal(t, "d6", verdict.Rules.Values.Get("grit").Roll.Text)
	assert.InDelta(t, 3.5, u.assessment.sample.Value("grit").Number, 2.5, "the sample has rolled it")
}
