package dice_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/dice"
	"traitsmith/rules/internal/rulestest"
)

func TestTrailingWordsAreALabel(t *testing.T) {
	sheet := rulestest.Rules(t, "petal-throne", `value.health.name = "Strength of Body"`).NewCharacter()
	for text, want := range map[string][2]string{
		"1d8+2 fire":                    {"1d8+2", "fire"},
		"2d6 (cold)":                    {"2d6", "cold"},
		"2d6(cold)":                     {"2d6", "cold"},
		"2d dark Fire  (magical)":       {"2d6", "dark Fire (magical)"},
		"d10 two-handed, fire and cold": {"d10", "two-handed, fire and cold"},
		"d6 + strength Fear Base":       {"d6 + strength", "Fear Base"},
		"d6 + Strength of Body":         {"d6 + health", ""},
		"d6 + Strength of Body Kälte":   {"d6 + health", "Kälte"},
		"d6 > 3 and strength":           {"d6 > 3", ""},
	} {
		f, err := dice.Parse(text, sheet)
		require.NoError(t, err, text)
		assert.Equal(t, want[1], f.Label(), text)
		assert.Equal(t, oddsOf(t, want[0], sheet), oddsOf(t, text, sheet), text)
	}
}

func TestWordsThatWouldChangeTheRollAreNoLabel(t *testing.T) {
	for text, want := range map[string]string{
		"4d6 drop lowest":     `"drop lowest" is not understood`,
		"d20 with Advantage":  `"with Advantage" is not understood`,
		"2d6 plus two":        `"plus two" is not understood`,
		"2d20 (keep-best)":    `"(keep-best)" is not understood`,
		"2d6 re-roll":         `"re-roll" is not understood`,
		"4d6 kh3":             `"kh3" is not understood`,
		"d8 fire 2":           `"fire 2" is not understood`,
		"1d8 fire + 1d6 cold": `"fire + 1d6 cold" is not understood`,
		"d6 + fire":           `nothing is called "fire"`,
		"2d(fire)":            `nothing is called "fire"`,
		"d6 > 3 and fire":     `nothing is called "fire"`,
		"d6r<=6 fire":         "never stop",
	} {
		_, err := dice.Parse(text, nil)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestDiceThatOtherProgramsReadOtherwiseOfferThatReading(t *testing.T) {
	for text, want := range map[string]string{
		"5d10>7":          "count(5d10 >= 7)",
		" 1 + 6d6 <= 2 ":  "1 + count(6d6 <= 2)",
		"(1+2)d10>7 hits": "count((1+2)d10 >= 7) hits",
		"3d6!>4":          "explode(3d6 >= 4)",
		"d6!!>=5 + 2":     "explode(d6 >= 5) + 2",
		"d66":             "d6 * 10 + d6",
		"2 * 1D66 (loot)": "2 * (1d6 * 10 + 1d6) loot",
	} {
		f, err := dice.Parse(text, nil)
		require.NoError(t, err, text)
		require.NotNil(t, f.Doubt(), text)
		assert.Equal(t, want, f.Doubt().Other)
		other, err := dice.Parse(want, nil)
		require.NoError(t, err, want)
		assert.Nil(t, other.Doubt(), want)
	}
	for _, text := range []string{"2d6 >= 7", "d20 > 10", "2d20kh1 > 10", "count(5d10>7)", "if(2d6 > 4, 1, 2)",
		"3d6!>1", "5d10 > 7d4", "5d10 <> 7", "d666"} {
		f, err := dice.Parse(text, nil)
		require.NoError(t, err, text)
		assert.Nil(t, f.Doubt(), text)
	}
	assert.Len(t, oddsOf(t, "5d10>7", nil).Outcomes, 2)
	assert.Len(t, oddsOf(t, "d66", nil).Outcomes, 66)
}
