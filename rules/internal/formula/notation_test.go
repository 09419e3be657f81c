package formula

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOtherWaysToWriteDiceMeanTheSame(t *testing.T) {
	for typed, usual := range map[string]string{
		"4d6d1": "4d6kh3", "4d6dl1": "4d6kh3", "4D6DL": "4d6kh3", "3d6dh1": "3d6kl2", "4d6k3": "4d6kh3",
		"2d20k": "2d20kh1", "(might)d6d1": "3d6kh2", "(lame)d6d1": "0", "4dFd1": "4dFkh3",
		"d20r1": "d19 + 1", "2d6r<=2": "2d4 + 4", "2d6r<3": "2d4 + 4", "d6r≥5": "d4", "d6r!=3": "3", "d6r7": "d6",
		"4d6r1d1": "4d5kh3 + 3", "4d6d1r1": "4d5kh3 + 3", "dFr<0": "d2 - 1", "d6ro<=6": "d6", "d6r6!": "d5",
		"3d6!!": "3d6!", "3d6!!kh2": "3d6!kh2", "explode(2d6)": "2d6!", "explode(2d6 > might + wits)": "2d6!",
		"explode(d6 > 6)": "d6", "explode(d6 >= 5.5)": "d6!", "explode(2d6r1 = 6)": "2d6r1!",
		"3d6x10": "3d6 * 10", "3d6 X 10 + 1": "3d6 * 10 + 1", "(d6 + 1)x1.5": "(d6 + 1) * 1.5", "6dx2": "6d6 * 2",
		"2d+1": "2d6 + 1", "3D-1": "3d6 - 1", "2w": "2d6", "count(5d >= 5)": "count(5d6 >= 5)", "d00": "d100",
		"floor(d6 / 2)": "down(d6 / 2)", "CEIL(d6 / 2)": "up(d6 / 2)", "round (d6 / 4)": "nearest(d6 / 4)",
		"d6!!=3": "(d6!) != 3", "d6!!!=3": "(d6!) != 3", "d6r1!=3": "(d6r1) != 3", "d6!or 0": "1",
	} {
		assertSameChances(t, chancesOf(t, parse(t, usual)), chancesOf(t, parse(t, typed)), 1e-11, typed)
	}
}

func chancesOf(t *testing.T, f *Formula) map[int]float64 {
	odds, err := f.Odds(env())
	require.NoError(t, err, f.Source())
	chances := map[int]float64{}
	for _, o := range odds.Outcomes {
		chances[o.Number] = o.Chance
	}
	return chances
}

// assertSameChances takes a result that is missing for one without a chance.
func assertSameChances(t *testing.T, want, got map[int]float64, within float64, text string) {
	t.Helper()
	for _, chances := range []map[int]float64{want, got} {
		for result := range chances {
			require.InDelta(t, want[result], got[result], within, "%s gives %d", text, result)
		}
	}
}

// lookalikes knows ids that could be taken for dice or for functions. Each of them is 100.
type lookalikes struct{ hero }

func (lookalikes) Name(id string, _ *Set) (Name, bool) {
	return Name{}, slices.Contains([]string{"4d6d1", "d20r1", "2d", "d00", "3d6x10", "round", "floor", "explode"}, id)
}
func (lookalikes) Read(Ref, Member) Number { return Whole(100) }

func TestAKnownIDWinsOverTheOtherWaysToWriteDice(t *testing.T) {
	for text, want := range map[string]int{
		"4d6d1": 100, "d20r1": 100, "2d+1": 101, "d00": 100, "3d6x10": 100, "floor-1": 99, "explode": 100,
		"round(round / 40)": 3,
	} {
		f, err := Grammar{Vocabulary: lookalikes{}, Dice: true}.Parse(text)
		require.NoError(t, err, text)
		assert.False(t, f.HasDice(), text)
		assert.Equal(t, want, f.Whole(&Env{Scope: lookalikes{}, Effort: Moment}), text)
	}
}

func TestDiceThatCannotBeRolledAreRefusedWithTheReason(t *testing.T) {
	for text, want := range map[string]string{
		"d6r<=6": "never stop", "d1r1": "never stop", "dFr<2": "never stop",
		"explode(d6 >= 1)": "explode for ever", "d6r<6!": "explode for ever", "explode(d6r1 > 1)": "explode for ever",
		"explode(d1)": "explode for ever", "explode(d100 > 1)": "too long", "d6r1r2": "only one re-roll",
		"d6r<<2": "needs a face", "2d6d2": "drop all", "4d6d0": "must be dropped", "4d6kh3d1": "only once",
		"explode(3)": "takes dice", "explode(d6! > 4)": "already", "explode(4d6d1 > 4)": "kept or dropped",
		"explode(d6 > d4)": "not with more dice", "sum(explode(2d6), die.place)": "position cannot",
		"d000": "one side", "2x3": "a sign such as", "floor(1, 2)": "floor takes one number",
		"1 + 4D6r": `"4D6r" is neither`, "(wits)d6q": `"(wits)d6q" is neither`, "d": `nothing is called "d"`,
		"d6 + Fire Damage": `nothing is called "Fire Damage"`, "Sqrt(4)": `no function "Sqrt"`,
	} {
		_, err := rolls.Parse(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestEndlessDiceAreFoundWhenTheirNumbersAreKnown(t *testing.T) {
	for text, want := range map[string]error{"d(wits)r<=2": errNoFaceStands, "explode(d6 >= lame)": errEndless} {
		e := env()
		e.Random = rand.New(rand.NewPCG(1, 1))
		assert.Zero(t, parse(t, text).Whole(e), text)
		assert.Equal(t, want, e.Fault, text)
		_, err := parse(t, text).Odds(env())
		assert.Equal(t, want, err, text)
	}
}

func TestExplosionsSpendEffort(t *testing.T) {
	f := parse(t, "explode(100d20 >= 2)")
	e := &Env{Effort: 10_000, Random: rand.New(rand.NewPCG(1, 1))}
	f.Whole(e)
	assert.Equal(t, ErrTooSlow, e.Fault)
	_, err := f.Odds(&Env{Effort: Moment})
	assert.Equal(t, errSlowOdds, err)
}
