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
		q := &Compiler{Changing: func(Ref, int) Plan { return nil }}
		plan, err := q.Compile(f)
		if err != nil {
			require.ErrorIs(t, err, errChangingSum, text)
			continue
		}
		quick := q.Ready(plan)
		slow := env()
		slow.Random = rand.New(rand.NewPCG(seed, 0))
		b := &Bout{Dice: &Roller{Source: &DiceSource{Random: rand.New(rand.NewPCG(seed, 0))}}}
		q.Meet(b, &Pair{}, q.Side(env(), 0), q.Side(env(), 1))
		require.Equal(t, f.Exact(slow), b.Run(quick), text)
	}
}

func TestAStepIsRolledOnceUntilItIsForgotten(t *testing.T) {
	q := new(Compiler)
	plan, err := q.Compile(parse(t, "d1000"))
	require.NoError(t, err)
	step := q.Ready(Once(3, plan))
	b := &Bout{Dice: &Roller{}}
	q.Meet(b, &Pair{}, nil, nil)
	first := b.Run(step)
	b.Forget(1 << 3)
	assert.Equal(t, first, b.Run(step))
	b.Forget(0)
	assert.NotEqual(t, first, b.Run(step))
	assert.Equal(t, 2, b.Dice.Rolled)
}

func TestAQuickThrowIsReadInEveryWayFromTheSameDice(t *testing.T) {
	throw := NewThrow(parse(t, "4d6"))
	f, err := Grammar{Throw: throw}.Parse("100 * roll + 10 * count(dice = 6) + lowest(dice)")
	require.NoError(t, err)
	q := new(Compiler)
	reading, err := q.Compile(f)
	require.NoError(t, err)
	rolling, err := q.CompileThrow(throw)
	require.NoError(t, err)
	read, roll := q.Ready(reading), q.Ready(rolling)

	b := &Bout{Dice: &Roller{Source: &DiceSource{Typed: []int{6, 3, 6, 4}}}}
	q.Meet(b, &Pair{}, nil, nil)
	b.Run(roll)
	assert.Equal(t, Whole(1923), b.Run(read))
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
