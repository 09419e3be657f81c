package systems_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/formula/formulatest"
	"traitsmith/rules/internal/rulestest"
)

// everyEdition lists the built-in games and the examples, in all their editions.
func everyEdition(t *testing.T) (all []*rules.RuleSet) {
	for _, game := range append(rulestest.Registry.FirstEditions(), rulestest.Example(t, "lantern", ""),
		rulestest.Example(t, "barrows", "")) {
		for edition := 1; edition <= game.Editions(); edition++ {
			rs, err := game.InEdition(edition)
			require.NoError(t, err)
			all = append(all, rs)
		}
	}
	return all
}

// upset makes edits without regard to the rules.
func upset(s *rules.Sheet, random *rand.Rand) *rules.Sheet {
	traits := s.Rules.Traits.All()
	return s.Try(func(b *character.Build) {
		for range random.IntN(4) {
			b.Scores[s.Scores[random.IntN(len(s.Scores))].Def.ID] = random.IntN(16) - 2
			if traits != nil {
				b.SetTrait(traits[random.IntN(len(traits))].ID, 1+random.IntN(3))
			}
			b.Adjustments = append(b.Adjustments,
				character.Adjustment{Value: s.Values[random.IntN(len(s.Values))].Def.ID, Amount: random.IntN(9) - 4})
		}
	})
}

// inLabels takes out the words that would be read as logic.
var inLabels = strings.NewReplacer("Skills and Spells", "Skills", " and helm", "", " and arts", "", " and rural", "",
	" and lands", "", " and shield", "")

func TestEveryWorkingReadAsArithmeticGivesItsValue(t *testing.T) {
	for _, rs := range everyEdition(t) {
		random := rand.New(rand.NewPCG(4, 4))
		for _, s := range rulestest.Generate(t, rs, generate.Brief{Seed: 4}, 150) {
			for _, v := range upset(s, random).Values {
				working := inLabels.Replace(v.Working.String())
				require.Equal(t, strconv.Itoa(v.Number), formulatest.Read(working), "%s, %s: %s", rs.Name, v.Def.ID,
					working)
			}
		}
	}
}
