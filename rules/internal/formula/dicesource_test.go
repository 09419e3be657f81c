package formula

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func bare(t *testing.T, text string) *Formula {
	f, err := Grammar{Dice: true}.Parse(text)
	require.NoError(t, err)
	return f
}

func TestTypedFacesComeFirstAndTheRestAreRolled(t *testing.T) {
	source := &DiceSource{Typed: []int{6, 2, -1}, Random: rand.New(rand.NewPCG(1, 1))}
	w := bare(t, "d6! + dF + d1").Working(source.Env(nil, nil))
	assert.Equal(t, "8 (d6!) + −1 (dF) + 1 (d1)", w.String())
	assert.NoError(t, source.Err)
	assert.Len(t, source.Thrown, 4)
}

func TestAFaceThatTheDieLacksIsRefused(t *testing.T) {
	source := &DiceSource{Typed: []int{3, 11}}
	bare(t, "d6 + d10").Exact(source.Env(nil, nil))
	assert.EqualError(t, source.Err, "a d10 cannot show 11")
}

func TestNoDieIsAskedForThatDecidesNothing(t *testing.T) {
	source := &DiceSource{Typed: []int{2}}
	w := bare(t, "d6 > 3 and d20 > 3").Working(source.Env(nil, nil))
	assert.Equal(t, "2 (d6) is more than 3", w.String())
	assert.Len(t, source.Thrown, 1)
}

func TestAMeanIsExactWhileTheFallsAreFew(t *testing.T) {
	mean := func(text string) (float64, bool) {
		f := bare(t, text)
		return Mean(func(source *DiceSource) int { return f.Whole(source.Env(nil, nil)) })
	}
	for text, want := range map[string]float64{"d20 <= 12 and not d20 <= 5": 0.45, "4dF": 0, "3": 3,
		"if(d2 = 1, d6, 0)": 1.75} {
		got, exact := mean(text)
		assert.True(t, exact, text)
		assert.InDelta(t, want, got, 1e-9, text)
	}
	for text, want := range map[string]float64{"10d6": 35, "d6!": 4.2} {
		got, exact := mean(text)
		assert.False(t, exact, text)
		assert.InEpsilon(t, want, got, 0.03, text)
	}
}
