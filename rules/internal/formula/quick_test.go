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
		slow := env()
		slow.Random = rand.New(rand.NewPCG(seed, 0))
		b := &Bout{Dice: &Roller{Source: &DiceSource{Random: rand.New(rand.NewPCG(seed, 0))}}}
		q.Meet(b, &Pair{}, q.Side(env(), 0), q.Side(env(), 1))
		require.Equal(t, f.Exact(slow), quick(b), text)
	}
}

func TestAStepIsRolledOnceUntilItIsForgotten(t *testing.T) {
	quick, err := new(Compiler).Compile(parse(t, "d1000"))
	require.NoError(t, err)
	step := Once(3, quick)
	b := &Bout{Dice: &Roller{}}
	first := step(b)
	b.Forget(1 << 3)
	assert.Equal(t, first, step(b))
	b.Forget(0)
	assert.NotEqual(t, first, step(b))
	assert.Equal(t, 2, b.Dice.Rolled)
}

func TestAQuickThrowIsReadInEveryWayFromTheSameDice(t *testing.T) {
	throw := NewThrow(parse(t, "4d6"))
	f, err := Grammar{Throw: throw}.Parse("100 * roll + 10 * count(dice = 6) + lowest(dice)")
	require.NoError(t, err)
	q := new(Compiler)
	quick, err := q.Compile(f)
	require.NoError(t, err)
	roll, err := q.CompileThrow(throw)
	require.NoError(t, err)

	b := &Bout{Dice: &Roller{Source: &DiceSource{Typed: []int{6, 3, 6, 4}}}}
	roll(b)
	assert.Equal(t, Whole(1923), quick(b))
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
