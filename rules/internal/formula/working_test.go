package formula

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/formula/formulatest"
)

func TestWorkings(t *testing.T) {
	for text, want := range map[string]string{
		"10 - (might + wits)":                  "10 − (M 3 + W 2)",
		"(might + wits) * 5 + nought":          "(M 3 + W 2) × 5",
		"up(might / 2) + up(wits / 2)":         "M 3 ÷ 2 (rounded up) + (W 2 ÷ 2)",
		"down(wits + might / 2)":               "W 2 + (M 3 ÷ 2), rounded down",
		"4 / if(lame, 2, 1)":                   "4 ÷ 2 (with L)",
		"4 / if(nought, 2, 1)":                 "4",
		"max(wits - 5, 1[a pool keeps a die])": "W 2 − 5, raised to 1 (a pool keeps a die)",
		"2 <= might <= 3":                      "(2 is at most M 3) is at most 3",
		"count(5d6 >= wits)":                   "the count of 5d6 where the die is at least W 2",
		"max(wits, 1)":                         "W 2",
		"max(wits, might + 1)":                 "M 3 + 1 (higher than W 2)",
		"9 - sum(craft)[crafts] - (-2)[flaws]": "9 − crafts 8 + flaws 2",
		"max(d6 + might, 5) >= 2d6":            "the highest of (d6 + M 3, 5) is at least 2d6",
		"(-2)[flaws] - might":                  "flaws −2 − M 3",
		"if(might > 2, 4, 1)":                  "4 (since M 3 is more than 2)",
		"if(might > 2 and lame, 4, 1)":         "4",
	} {
		assert.Equal(t, want, parse(t, text).Working(env()).String(), text)
	}
}

func TestAWorkingReadAsArithmeticGivesItsNumber(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for seed := range uint64(4000) {
		text := anyFormula(random, random.IntN(5), random.IntN(3))
		f := parse(t, text)
		explained := env()
		plain := env()
		explained.Random = rand.New(rand.NewPCG(seed, 0))
		plain.Random = rand.New(rand.NewPCG(seed, 0))
		w := f.Working(explained)
		if !f.hasDice || !regexp.MustCompile(` and | or `).MatchString(text) { // a working rolls both sides of those
			require.Equal(t, f.Exact(plain), w.Number, text)
		}
		require.Equal(t, strings.Replace(w.Number.String(), "−", "-", 1), formulatest.Read(w.String()), "%s\n%s", text,
			w)
	}
}
