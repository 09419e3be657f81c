package formula

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func totalChance(odds Odds) (total float64) {
	for _, o := range odds.Outcomes {
		total += o.Chance
	}
	return total
}

// odometer is a source of chance that goes through every way in which dice of 2, 3 or 6 sides can fall.
type odometer struct {
	digits []uint64
	used   int
}

// Uint64 is in the middle of a sixth of the range for IntN(3) and IntN(6), and has that sixth's parity for IntN(2).
func (o *odometer) Uint64() uint64 {
	if o.used == len(o.digits) {
		o.digits = append(o.digits, 0)
	}
	digit := o.digits[o.used]
	o.used++
	const sixth = (1<<64 - 1) / 6
	return (digit*sixth+sixth/2)&^1 | digit&1
}

// bruteForce rolls in every way, and gives the chance of each result.
func bruteForce(roll func(*Env) int) map[int]float64 {
	chances := map[int]float64{}
	source := &odometer{}
	for {
		e := env()
		chance := 1.0
		e.Random = rand.New(source)
		source.used = 0
		result := roll(e)
		for range source.used {
			chance /= 6
		}
		chances[result] += chance
		last := source.used - 1
		for last >= 0 && source.digits[last] == 5 {
			last--
		}
		if last < 0 {
			return chances
		}
		source.digits = source.digits[:last+1]
		source.digits[last]++
	}
}

func oneOf(random *rand.Rand, texts ...string) string { return texts[random.IntN(len(texts))] }

// anyFormula has at most so many dice.
func anyFormula(random *rand.Rand, depth, dice int) string {
	if depth == 0 && dice == 0 {
		return oneOf(random, "0", "1", "2", "7", "-3", "1.5", "might", "lame", "nought", "twice", "sum(craft)",
			"highest(craft)")
	}
	if depth == 0 {
		pool := fmt.Sprintf("%dd%s", dice, oneOf(random, "2", "3", "6", "F"))
		kept := pool + oneOf(random, "", "kh1", "kh2", "kl1", "kl2")
		return oneOf(random, kept, kept, "count("+kept+" >= 2)", "highest("+kept+", die / 2)", "lowest("+pool+")",
			"sum("+pool+", max(die - die.place, 0))", fmt.Sprintf("(d2 * %d / 2)d3", dice-1))
	}
	first := random.IntN(dice + 1)
	a, b := anyFormula(random, depth-1, first), anyFormula(random, random.IntN(depth), dice-first)
	if random.IntN(2) == 0 {
		return "(" + a + ") " + oneOf(random, "+", "+", "-", "-", "*", "/", "<", ">=", "=", "!=", "and", "or") + " (" +
			b + ")"
	}
	return fmt.Sprintf(oneOf(random, "min(%s, %s)", "max(%s, %s)", "if(%s, %s, 1)", "if(%s, 0, %s)",
		"pick(%s, 2, %s, 5)", "up((%s) / 2) * (%s)",
		"(%s) - nearest((%s) / 3)", "-(%s) + (not (%s))", "down((%s) + 0.5) - (%s)[gear]",
		"step(price, %s) + max(%s, 1)"), a, b)
}

func TestOddsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		text := anyFormula(random, random.IntN(4), 1+random.IntN(4))
		f := parse(t, text)
		odds, err := f.Odds(env())
		require.NoError(t, err, text)
		got := map[int]float64{}
		for _, o := range odds.Outcomes {
			got[o.Number] = o.Chance
		}
		require.InDeltaMapValues(t, bruteForce(f.Whole), got, 1e-12, text)
	}
}

func TestAChecksChanceAgreesWithBruteForce(t *testing.T) {
	for roll, text := range map[string]string{
		"3d6": "count(dice = 1) >= 2 or " +
			"count(dice = 6) < 2 and sum(dice, max(die - pick(die.place, 2, 3, 4), 0)) <= might",
		"2d6":      "roll > 2 and roll + might > opponent.roll + d3",
		"(wits)d3": "highest(dice) = lowest(dice) or roll > opponent.roll",
		"3d6kh2/2": "roll >= 4 and roll != 5",
	} {
		throw := NewThrow(parse(t, roll))
		f, err := Grammar{Vocabulary: hero{}, Dice: true, Throw: throw, Opposed: true}.Parse(text)
		require.NoError(t, err)
		chances, err := throw.Chances(env(), false, f)
		require.NoError(t, err)
		want := bruteForce(func(e *Env) int {
			throw.Roll(e)
			throw.RollOpponent(e)
			return f.Whole(e)
		})
		assert.InDelta(t, want[1], chances[0], 1e-9, text)
	}
}

func TestLargePoolsAreSolvedByCounting(t *testing.T) {
	for text, mean := range map[string]float64{
		"100d1000": 50050, "d6!": 4.2, "100d6!": 420, "d1000!": 500.5 * 1000 / 999, "count(100d10 >= 8)": 30,
		"4d6kh3":                15869.0 / 1296,
		"100d6kh50 + 100d6kl50": 350, "20d20kh10 + 20d20kl10": 210, "2d6!kh1 + 2d6!kl1": 8.4, "d6!=3": 5.0 / 6,
		"2W6 - d%": -43.5, "d6 - d6!": -0.7,
	} {
		odds, err := parse(t, text).Odds(env())
		require.NoError(t, err, text)
		assert.InEpsilon(t, mean, odds.Mean, 1e-10, text)
		assert.InDelta(t, 1, totalChance(odds), 1e-10, text)
	}
}

func TestOddsThatWouldTakeTooLongAreRefused(t *testing.T) {
	for _, text := range []string{"100d1000kh50", "100d1000 * 100d1000", "d1000 * d1000 * d1000", "(d100)d(d1000)"} {
		e := env()
		e.Effort = Moment
		_, err := parse(t, text).Odds(e)
		assert.ErrorContains(t, err, "too long", text)
	}
}

func TestTheRollsThatSucceedAreFound(t *testing.T) {
	throw := NewThrow(parse(t, "2d6"))
	window := func(text string) (Window, bool) {
		f, err := Grammar{Vocabulary: hero{}, Throw: throw}.Parse(text)
		require.NoError(t, err)
		return throw.Window(env(), f)
	}
	found, ok := window("roll + might >= 10")
	assert.True(t, ok)
	assert.Equal(t, Window{Lowest: 2, Low: 7, High: 12, Highest: 12}, found)
	_, ok = window("roll != 7")
	assert.False(t, ok)
}
