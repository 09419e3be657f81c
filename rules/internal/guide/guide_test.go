package guide_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/internal/rulestest"
)

func TestAnySequenceOfOfferedStepsIsLegalOrSaysWhatIsOwed(t *testing.T) {
	for _, rs := range []*rules.RuleSet{
		rulestest.Rules(t, "joyous-heroes", ""),
		rulestest.Rules(t, "dark-eye", ""),
		rulestest.Rules(t, "dark-eye", `ruling.flaw-exchange.value = "even"`),
	} {
		procedure := rs.Creation
		finished := 0
		for seed := range uint64(25) {
			random := rand.New(rand.NewPCG(seed, 1))
			s := rs.NewCharacter()
			for range 70 {
				step := procedure.Step(s)
				if step.Done {
					require.Empty(t, s.Errors())
					require.NotContains(t, rulestest.Codes(s.Problems), "log-disagrees")
					finished++
					break
				}
				require.NotEmpty(t, step.Prompt)
				s = rulestest.RandomMove(t, s, step, random)
				require.Subset(t, []string{"creation-unfinished"}, rulestest.Codes(s.Errors()))
				reopened := rulestest.Parse(t, []byte(rulestest.Encode(t, s)))
				require.Equal(t, rulestest.Encode(t, s), rulestest.Encode(t, reopened))
				require.Equal(t, procedure.Step(s), procedure.Step(reopened))
			}
		}
		assert.Greater(t, finished, 5)
	}
}
