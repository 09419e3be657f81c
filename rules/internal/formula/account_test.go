package formula_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/formula"
)

func TestAnAccountSaysWhatTheDiceHadToShow(t *testing.T) {
	for text, want := range map[string]string{
		"d6 <= 3":                            "rolled 4, needed 3 or less",
		"3 >= d6":                            "rolled 4, needed 3 or less",
		"not (d6 <= 3)":                      "rolled 4, needed more than 3",
		"d6 + 2[skill] >= 5[base] + 1[dark]": "roll 4 + skill 2 = 6, needed 6 or more (base 5 + dark 1)",
		"2d6 + 0[nothing] - 1[armour]":       "roll 6 on 2d6 − armour 1 = 5",
		"max(d6 - 9[armour], 0)":             "roll 4 − armour 9, which counts as 0",
		"down((d6 + 1) / 2)":                 "(roll 4 + 1) ÷ 2, rounded to 2",
		"count(2d6 >= 3) >= 2":               "rolled 1 success on 2d6, needed 2 or more",
		"if(1 > 2, d20, d6) * 3":             "roll 4 × 3 = 12",
		"1 > 2 and d6 > 1":                   "",
		"d6 > d6":                            "rolled 4, against 2",
	} {
		f, err := formula.Grammar{Dice: true}.Parse(text)
		require.NoError(t, err)
		env := func() *formula.Env { return (&formula.DiceSource{Typed: []int{4, 2}}).Env(nil, nil) }
		account := f.Tell(env())
		assert.Equal(t, want, account.String(), text)
		assert.Equal(t, f.Exact(env()), account.Number, text)
	}
}
