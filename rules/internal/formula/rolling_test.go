package formula

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRealDiceAreAskedForAsAGMRollsThem(t *testing.T) {
	for _, c := range []struct {
		text             string
		typed            []int
		working, account string
	}{
		{"d20r1", []int{1, 1, 15}, "15 (d20r1: 15, after re-rolling 1, 1)", "rolled 15 on d20r1"},
		{"2d6ro1", []int{1, 1, 1, 5}, "6 (2d6ro1: 1, 5, after re-rolling 1, 1)", "rolled 6 on 2d6ro1"},
		{"3d6d1r<3", []int{2, 4, 3, 6}, "10 (3d6r<3dl1: 6, 4, dropping 3, after re-rolling 2)",
			"rolled 10 on 3d6r<3dl1"},
		{"2d6r1!", []int{6, 3, 1, 2}, "11 (2d6r1!: 8, 3, after re-rolling 1)", "rolled 11 on 2d6r1!"},
		{"count(explode(2d10 >= 10) >= 8)", []int{10, 3, 10, 8}, "3 (explode(2d10>=10): 10, 3, 10, 8)",
			"rolled 3 successes on explode(2d10>=10)"},
		{"2dx10", []int{2, 3}, "5 (2d6: 2, 3) × 10", "roll 5 on 2d6 × 10 = 50"},
	} {
		source := &DiceSource{Typed: c.typed}
		assert.Equal(t, c.working, bare(t, c.text).Working(source.Env(nil, nil)).String())
		assert.Len(t, source.Thrown, len(c.typed), c.text)
		assert.Equal(t, c.account, bare(t, c.text).Tell((&DiceSource{Typed: c.typed}).Env(nil, nil)).String())
	}
}

func TestARerollKeepsItsFaceWhenAnotherDieIsTypedOver(t *testing.T) {
	first := &DiceSource{Typed: []int{1, 3, 5}, For: "Damage"}
	bare(t, "2d6r1").Exact(first.Env(nil, nil))
	first.Thrown[0].Face = 2
	first.Thrown[1].Face = 1
	assert.Equal(t, 7, bare(t, "2d6r1").Whole((&DiceSource{Kept: first.Thrown, For: "Damage"}).Env(nil, nil)))
}

func TestDiceThatNobodyRollsComeToAnEnd(t *testing.T) {
	for text, want := range map[string]int{"2d6r<=2": 6, "d6ro1": 1, "explode(d6 <= 2)": 3, "explode(d6r1 = 2)": 3} {
		assert.Equal(t, want, bare(t, text).Whole(new(DiceSource).Env(nil, nil)), text)
	}
}

func TestTheMeanOfRerolledDiceIsExact(t *testing.T) {
	for text, want := range map[string]float64{"d20r1": 11, "2d6ro1": 47.0 / 6, "2d6r3": 7.2, "dFr>0": -0.5} {
		mean, exact := Mean(func(source *DiceSource) int { return bare(t, text).Whole(source.Env(nil, nil)) })
		assert.True(t, exact, text)
		assert.InDelta(t, want, mean, 1e-9, text)
	}
}

// everyFall types every run of faces that some work asks for, re-rolls and explosions included, until a run is too
// unlikely to matter. It gives the chance of each result, and that of the runs which it left out.
func everyFall(work func(*Env) int) (chances map[int]float64, leftOut float64) {
	chances = map[int]float64{}
	var follow func(typed []int, chance float64)
	follow = func(typed []int, chance float64) {
		source := &DiceSource{Typed: typed}
		result := work(source.Env(hero{}, hero{}))
		switch {
		case len(source.Thrown) == len(typed):
			chances[result] += chance
		case chance < 1e-6:
			leftOut += chance
		default:
			next := source.Thrown[len(typed)]
			for face := next.Lowest; face <= next.highest(); face++ {
				follow(append(typed, face), chance/float64(next.Sides))
			}
		}
	}
	follow(nil, 1)
	return chances, leftOut
}

// anyRerolledDice explode and re-roll on few faces, so that everyFall leaves little out.
func anyRerolledDice(random *rand.Rand) string {
	count := 1 + random.IntN(2)
	reroll := oneOf(random, "", "r1", "r2", "r<2", "ro1", "ro<=2", "ro!=2", "ro>3")
	pool := fmt.Sprintf("%dd%s%s", count, oneOf(random, "4", "5"), reroll)
	if reroll == "" || reroll[1] == 'o' {
		pool = oneOf(random, pool, pool, fmt.Sprintf("%ddF%s", count, reroll))
	}
	pool = oneOf(random, pool, pool+"!", pool+"!k1", "explode("+pool+")", "explode("+pool+" = might)",
		"explode("+pool+" > 3.5 + lame)", "3d4"+reroll+oneOf(random, "d1", "dh1", "dl2", "k2"))
	return fmt.Sprintf(oneOf(random, "%s", "%s", "count(%s >= 3)", "highest(%s)", "lowest(%s)", "sum(%s, die / 2)"),
		pool)
}

func TestTheOddsOfRerolledAndExplodingDiceAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 80 {
		text := anyRerolledDice(random)
		f := parse(t, text)
		want, leftOut := everyFall(f.Whole)
		require.Less(t, leftOut, 0.02, text)
		got := chancesOf(t, f)
		assertSameChances(t, want, got, leftOut+1e-11, text)
		for result, least := range want {
			require.GreaterOrEqual(t, got[result], least-1e-11, "%s gives %d", text, result)
		}
	}
}

func TestACheckReadsEachDieThatAnExplosionAdds(t *testing.T) {
	for _, roll := range []string{"explode(2d6 >= 6)", "explode(2d4ro1 = 3)", "3d4r2"} {
		throw := NewThrow(parse(t, roll))
		f, err := Grammar{Throw: throw}.Parse("count(dice >= 3) > count(dice = 1) + 1 or lowest(dice) = 2")
		require.NoError(t, err)
		chances, err := throw.Chances(env(), false, f)
		require.NoError(t, err, roll)
		want, leftOut := everyFall(func(e *Env) int {
			throw.Roll(e)
			return f.Whole(e)
		})
		assert.InDelta(t, want[1], chances[0], leftOut+1e-11, roll)
	}
}

func TestRerolledAndExplodingDiceAreTheSameQuickAndWrittenPlainly(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for seed := range uint64(300) {
		text := anyRerolledDice(random)
		f := parse(t, text)
		b, quick := quickly(t, f)
		b.Dice.Source = &DiceSource{Random: rand.New(rand.NewPCG(seed, 0))}
		slow := env()
		slow.Random = rand.New(rand.NewPCG(seed, 0))
		require.Equal(t, f.Exact(slow), b.Run(quick), text)
		if f.IsPlain() {
			assertSameChances(t, chancesOf(t, f), chancesOf(t, bare(t, f.Plain(env()))), 1e-12, text)
		}
	}
}

func quickly(t *testing.T, f *Formula) (*Bout, Quick) {
	q := &Compiler{Changing: func(Ref, int) Plan { return nil }}
	plan, err := q.Compile(f)
	require.NoError(t, err)
	quick := q.Ready(plan)
	b := &Bout{Dice: &Roller{}}
	q.Meet(b, &Pair{}, q.Side(env(), 0), q.Side(env(), 1))
	return b, quick
}

func TestAFightsOwnDiceFallAsTheOddsSay(t *testing.T) {
	const times = 20_000
	for _, text := range []string{"d6r3", "d6r<=2", "d6r>4", "d6r!=2", "2dFr0", "4d6ro1d1", "explode(d6r1 >= 5)"} {
		f := parse(t, text)
		b, quick := quickly(t, f)
		shares := map[int]float64{}
		for range times {
			shares[b.Run(quick).Down()] += 1.0 / times
		}
		assertSameChances(t, chancesOf(t, f), shares, 0.012, text)
	}
}
