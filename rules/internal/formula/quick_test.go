package formula

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAQuickFormulaRollsWhatThePlainOneDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(2000) {
		text := anyFormula(random, 3, 2)
		f := parse(t, text)
		q := &Compiler{Changing: func(Ref, int) Quick { return nil }}
		quick, err := q.Compile(f)
		if err != nil {
			require.ErrorIs(t, err, errChangingSum, text)
			continue
		}
		side := q.Side(env())
		slow := env()
		slow.Random = rand.New(rand.NewPCG(seed, 0))
		b := &Bout{Sides: [2]*Side{&side, &side}, Random: rand.New(rand.NewPCG(seed, 0))}
		q.Pair(b, nil)
		require.Equal(t, f.Exact(slow), quick(b), text)
	}
}

func TestAStepIsRolledOnceUntilItIsForgotten(t *testing.T) {
	quick, err := new(Compiler).Compile(parse(t, "d1000"))
	require.NoError(t, err)
	step := Once(3, quick)
	b := &Bout{Random: rand.New(rand.NewPCG(1, 2))}
	first := step(b)
	assert.Equal(t, first, step(b))
	b.Forget()
	assert.NotEqual(t, first, step(b))
	assert.Equal(t, 2, b.Rolled)
}

func TestAFormulaWrittenPlainlyHasTheSameOdds(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	plain := 0
	for range 3000 {
		text := anyFormula(random, 1, 2)
		if f := parse(t, text); f.IsPlain() {
			want, _ := f.Odds(env())
			got, _ := parse(t, f.Plain(env())).Odds(env())
			require.InDelta(t, want.Mean, got.Mean, 1e-9, "%s is written %s", text, f.Plain(env()))
			plain++
		}
	}
	assert.Greater(t, plain, 100)
}
