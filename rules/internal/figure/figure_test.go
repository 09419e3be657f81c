package figure

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/internal/formula"
)

func TestNumbersAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{"3": "3", " +2": "2", "x5": "5", "× 5": "5", "5X": "5", "−1": "−1",
		"– 1": "−1",
		"1,5": "1.5", "0,250": "0.25", "1,200": "1200", "½": "0.5", "1½": "1.5", "1/4": "0.25", "2 kg": "2",
		"2KG.": "2", "2\u00a0kg": "2"} {
		n, ok := Number(text, []string{"kg"})
		assert.True(t, ok, text)
		assert.Equal(t, want, n.String(), text)
	}
	for _, text := range []string{"", "x", "heavy", "2 lb", "1.2.3", "1/0", "d6", "3-4", "kg"} {
		_, ok := Number(text, []string{"kg"})
		assert.False(t, ok, text)
	}
}

func TestDiceAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{"1W+4": "d6+4", "d6 + 4": "d6+4", "2W6+4": "2d6+4", "2w": "2d6",
		"W + 1": "d6+1", "1D8−1": "d8-1",
		"5": "5", "4 + d6 + d4": "d6+d4+4", "2D-1": "2d6-1", "4d6kh3": "4d6kh3", "(d6+1)*2": "(d6+1)*2",
		"3-(d4-d6)": "-d4+d6+3"} {
		f, ok := Dice(text)
		if assert.True(t, ok, text) {
			assert.Equal(t, want, f.Plain(&formula.Env{Effort: formula.Moment}), text)
		}
	}
	for _, text := range []string{"", "lots", "d6+", "1000d6", "max(d6, 2)", "1-2000", "8d6d", "d6 plus poison",
		"d6 per level", "1d8 (1d10)", "d6 fire 2"} {
		_, ok := Dice(text)
		assert.False(t, ok, text)
	}
}

func TestACellOfDiceMayBeARangeAndHaveALabel(t *testing.T) {
	for text, want := range map[string][2]string{
		"1-6": {"d6"}, "2-8": {"2d4"}, "3 – 18": {"3d6"}, "2-7": {"d6+1"}, "0-3": {"d4-1"}, "200-400": {"d201+199"},
		"8-2": {"6"}, "3-3": {"0"}, "2d6r1": {"2d6r1"}, "3d6x10": {"3d6*10"},
		"1d8 slashing": {"d8", "slashing"}, "2-8 (cold)": {"2d4", "cold"}, "1W+4 Feuer": {"d6+4", "Feuer"},
		"5\u00a0fire": {"5", "fire"}, "1d6 B/P": {"d6", "B/P"},
	} {
		f, ok := Dice(text)
		if assert.True(t, ok, text) {
			assert.Equal(t, want, [2]string{f.Plain(&formula.Env{Effort: formula.Moment}), f.Label()}, text)
		}
	}
}

func TestAnAmountIsNoRangeAndHasNoLabel(t *testing.T) {
	f, ok := Amount("2-8")
	if assert.True(t, ok) {
		assert.Equal(t, -6, f.Whole(&formula.Env{Effort: formula.Moment}))
	}
	_, ok = Amount("d6 fire")
	assert.False(t, ok)
}

func TestWordsAndChoices(t *testing.T) {
	assert.True(t, Has("Heavy, Two handed", "two-handed"))
	assert.True(t, Has("12m", "m"))
	assert.False(t, Has("lightning", "light"))
	assert.Equal(t, []string{"Swords", "Daggers"}, Choices("Swords OR Daggers, "))
	assert.True(t, IsBlank(" – "))
}
