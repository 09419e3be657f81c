package term_test

import (
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/systems"
)

// signs are what a reader does arithmetic with. All else in a working is a label, or a reason in brackets.
var signs = regexp.MustCompile(`\((?:rounded up|rounded down|to the nearest)\)|, but −?\d+ \([^()]*\)|−?\d+|[-+−×÷()]`)

// reader reads a working by the usual rules of arithmetic.
type reader struct{ signs []string }

func read(working string) float64 {
	working = regexp.MustCompile(`(\pL)-(\pL)`).ReplaceAllString(working, "$1$2")
	return (&reader{signs.FindAllString(working, -1)}).sum()
}

func (r *reader) takes(prefix string) (sign string) {
	if len(r.signs) > 0 && (r.signs[0] == prefix || len(prefix) > len("−") && strings.HasPrefix(r.signs[0], prefix)) {
		sign, r.signs = r.signs[0], r.signs[1:]
	}
	return sign
}

func number(text string) float64 {
	n, _ := strconv.Atoi(strings.Replace(text, "−", "-", 1))
	return float64(n)
}

func (r *reader) sum() (total float64) {
	for first := true; ; first = false {
		if r.takes("−") != "" {
			total -= r.product()
		} else if first || r.takes("+") != "" {
			total += r.product()
		} else if but := r.takes(", but"); but != "" {
			total = number(strings.Fields(but)[2])
		} else {
			return total
		}
	}
}

func (r *reader) product() float64 {
	for n := r.operand(); ; {
		switch {
		case r.takes("×") != "":
			n *= r.operand()
		case r.takes("÷") != "":
			n /= r.operand()
		case r.takes("(rounded up)") != "":
			n = math.Ceil(n)
		case r.takes("(rounded down)") != "":
			n = math.Floor(n)
		case r.takes("(to the nearest)") != "":
			n = math.Floor(n + 0.5)
		default:
			return n
		}
	}
}

func (r *reader) operand() float64 {
	if r.takes("(") == "" {
		return number(r.takes(r.signs[0]))
	}
	defer r.takes(")")
	return r.sum()
}

func anyTerm(random *rand.Rand, depth int) term.Term {
	n := random.IntN(19) - 9
	if depth == 0 {
		return []term.Term{term.Number("Stat", n), term.Change("Trait", n), term.Sum()}[random.IntN(3)]
	}
	a, b := anyTerm(random, depth-1), anyTerm(random, random.IntN(depth))
	rounding := []term.Rounding{term.Up, term.Down, term.Nearest}[random.IntN(3)]
	return []term.Term{a.Plus(b), a.Minus(b), b.Minus(a), a.Times(2 + random.IntN(4)), a.Over(2+random.IntN(4), rounding),
		a.Clamp(-3, 3, "held")}[random.IntN(6)]
}

func TestASubtractedSumIsBracketed(t *testing.T) {
	working := term.Number("A", 10).Minus(term.Number("B", 3).Plus(term.Number("C", 2)))
	assert.Equal(t, "A 10 − (B 3 + C 2)", working.String())
}

func TestAnyWorkingReadAsArithmeticGivesItsValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		working := anyTerm(random, random.IntN(5))
		require.InDelta(t, working.Value(), read(working.String()), 0, working.String())
	}
}

func TestEveryGamesWorkingsGiveTheirValues(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, rs := range systems.All().All() {
		for range 200 {
			s := rs.NewCharacter().Try(func(b *rules.Build) {
				for _, id := range rs.Scores.IDs() {
					b.Scores[id] = random.IntN(16) - 3
				}
				for _, trait := range rs.Traits.All() {
					if random.IntN(4) == 0 {
						b.SetTrait(trait.ID, 1+random.IntN(len(trait.Levels)))
					}
				}
			})
			for _, value := range s.Values {
				require.InDelta(t, value.Number, read(value.Working.String()), 0, "%s = %s", value.Def.Name, value.Working)
			}
		}
	}
}
