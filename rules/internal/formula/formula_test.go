package formula

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// hero is a small vocabulary, and its scope. Its one set is three skills.
type hero struct{}

var (
	figures = map[string]int{"might": 3, "wits": 2, "combat-value": 11, "combat": 5, "lame": 1, "nought": 0,
		"not-magical": 7, "2h-sword": 4}
	ids    = append(slices.Sorted(maps.Keys(figures)), "each.level")
	skills = []int{2, 5, 1}
	parts  = map[string]string{"twice": "might * 2", "hen": "egg", "egg": "hen"}
)

func (hero) Name(id string, each *Set) (Name, bool) {
	at := slices.Index(ids, id)
	return Name{Ref: Ref(at), Part: parts[id]}, at >= 0 && (id != "each.level" || each != nil) || parts[id] != ""
}
func (hero) Set(id string) (Set, bool) { return Set{Title: "Crafts"}, id == "craft" }
func (hero) Steps(id string) (string, []int, bool) {
	return "Price", []int{1, 3, 6}, id == "price"
}
func (hero) Known() []string     { return ids }
func (hero) KnownSets() []string { return []string{"craft"} }
func (hero) Size(Ref) int        { return len(skills) }

func (hero) Read(name Ref, each Member) Number {
	if ids[name] == "each.level" {
		return Whole(skills[each.Index])
	}
	return Whole(figures[ids[name]])
}

func (h hero) Explain(name Ref, each Member) Working {
	if ids[name] == "nought" {
		return Change("Nought", Number{})
	}
	return Named(strings.ToUpper(ids[name][:1]), h.Read(name, each))
}

var rolls = Grammar{Vocabulary: hero{}, Dice: true}

func env() *Env { return &Env{Scope: hero{}, Opponent: hero{}, Effort: Second} }

func parse(t testing.TB, text string) *Formula {
	t.Helper()
	f, err := rolls.Parse(text)
	require.NoError(t, err, text)
	return f
}

func TestArithmetic(t *testing.T) {
	for text, want := range map[string]int{
		"1 + 2 * 3": 7, "10 − 4 - 3": 3, "7 ÷ 2 × 2": 7, "1/3 + 1/3 + 1/3": 1, "0.1 * 30": 3, "-7 / 2": -4, "--2": 2,
		"2 * -3":  -6,
		"might-1": 2, "might-wits": 1, "combat-value": 11, "combat-value-combat": 6, "MIGHT": 3, "2h-sword+2": 6,
		"not-magical":           7,
		"Combat Value - combat": 6, "combat and might": 1, "combat -wits": 3, "combat- wits": 3, "not combat value": 0,
		"up(-1.5)": -1, "down(-1.5)": -2, "nearest(2.5)": 3, "nearest(-2.5)": -2, "min(4, might, 9)": 3,
		"Max(1, wits)":       2,
		"if(lame, 2, 1 / 0)": 2, "pick(0, 4, 5)": 4, "pick(2.9, 4, 5, 6)": 5, "pick(9, 4, 5)": 5,
		"1 < 2 = 1": 1, "not 1 = 2": 1, "not 0 and 0": 0, "1 or 0 and 0": 1, "3 and 4": 1, "0 and 1 / 0": 0,
		"2 != 2": 0, "not not 5": 1,
		"sum(craft)": 8, "highest(craft)": 5, "lowest(craft, each.level * 2)": 2, "count(craft)": 3,
		"count(craft, each.level - 1)": 2,
		"step(price, 2)":               3, "step(price, 0)": 0, "steps(price, 4)": 16, "1 + twice": 7,
		"(1 + 2)[extras] * 2": 6,
		"0d6 + (0 - 2)d6":     0,
	} {
		e := env()
		assert.Equal(t, want, parse(t, text).Whole(e), text)
		assert.NoError(t, e.Fault, text)
	}
}

func TestAFaultyStepCountsAsNought(t *testing.T) {
	for text, want := range map[string]error{
		"1 + might / nought": ErrDivision, "1 + 999999999999 * 999999999999": ErrTooLarge,
		"1 + (might * 50)d6": errTooManyDice,
	} {
		e := env()
		assert.Equal(t, 1, parse(t, text).Whole(e), text)
		assert.Equal(t, want, e.Fault, text)
	}
}

func TestAMistakeNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		" ": "empty", "1 +": "a number or a name is missing at the end", "(1": `")" is missing`,
		"1)":    "an extra closing bracket",
		"mihgt": `Did you mean "might"?`, "mighty": `nothing is called "mighty"`, "2 might": "a sign such as",
		"roundup(1)":   `Did you mean "up"?`,
		"Combta Value": `Did you mean "combat-value"?`, "combat  value": "a sign such as",
		"if(1, 2)": "two results", "up(1, 2)": "one number", "101d6": "100 dice", "d1001": "1,000 sides",
		"d1!": "for ever",
		"d0":  "one side", "4d6kh0": "must be kept", "2d6x": "neither dice nor a name", "count(5d6)": "a comparison",
		"hen":         "circle",
		"sum(crafts)": `Did you mean "craft"?`, "sum(2d6, die + d4)": "more dice", "each.level": "nothing is called",
		"1[x":                            "no closing",
		strings.Repeat("1+", 1000) + "1": "2,000 characters",
		strings.Repeat("(", 51) + "1" + strings.Repeat(")", 51): "50 levels",
	} {
		_, err := rolls.Parse(text)
		assert.ErrorContains(t, err, want, text)
	}
	_, err := Grammar{}.Parse("1 + d6")
	assert.ErrorContains(t, err, "dice cannot be used in this formula")
	parse(t, strings.Repeat("(", 50)+"1"+strings.Repeat(")", 50))
}

func TestSumsWithinSumsRunOutOfEffort(t *testing.T) {
	e := &Env{Scope: hero{}, Effort: Moment / 100}
	parse(t, strings.Repeat("sum(craft, ", 40)+"1"+strings.Repeat(")", 40)).Whole(e)
	assert.Equal(t, ErrTooSlow, e.Fault)
}

func FuzzFormula(f *testing.F) {
	for _, text := range []string{"4d6!kh3 + might / 2", "count(5dF >= wits) or not lame",
		"sum(craft, pick(each.level, d4, 2))[x]",
		"max(steps(price, d6), (d4)d(d6))", "sum(dice, die * die.place) > opponent.roll", "1/3 - 1/7 * 1.25",
		"4d6r<=2dl1 + 2d+1", "3d6!!x10 - d00", "count(explode(3d10ro1 >= might) >= 8)", "d6!!=floor(d(d4)r1 / 2)",
		"explode((d3)dF < 0)", "highest(5d6k3r!=2)", "1 + 3d6!>4 fire (magical)", "2d66 > 5d10>7"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if typed, err := WithLabel(text, rolls.Parse); err == nil && typed.Doubt() != nil {
			require.NotEqual(t, text, typed.Doubt().Other)
		}
		throw := NewThrow(parse(t, "3d6"))
		formula, err := Grammar{Vocabulary: hero{}, Dice: true, Throw: throw, Opposed: true}.Parse(text)
		if err != nil {
			return
		}
		brief := func(random *rand.Rand) *Env {
			return &Env{Scope: hero{}, Opponent: hero{}, Effort: Moment / 5, Random: random}
		}
		require.NotEmpty(t, formula.Working(brief(nil)).String())
		e := brief(rand.New(rand.NewPCG(1, 1)))
		throw.Roll(e)
		formula.Whole(e)
		require.NotEmpty(t, formula.Working(e).String())
		if chances, err := throw.Chances(brief(nil), false, formula); err == nil {
			require.InDelta(t, 0.5, chances[0], 0.5)
		}
		if odds, err := formula.Odds(brief(nil)); err == nil {
			require.InDelta(t, 1, totalChance(odds), 1e-9)
		}
	})
}
