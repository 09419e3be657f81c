package systems_test

import (
	"cmp"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"traitsmith/rules/internal/rulestest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

func TestRollsAgreeWithTheExactChance(t *testing.T) {
	const rolls = 12_000
	for _, c := range []struct {
		system, keys string
		attempt      rules.Attempt
		hit          string
		helps        int // the sign of what the ticked situations do
	}{
		{"petal-throne", rulestest.Average + `, "traits": [{"id": "tough"}]`,
			rules.Attempt{Check: "strength", With: "hiking", Target: new(3)}, "Succeeds", 1},
		{"dark-eye", `"scores": {"greed": 7}`, rules.Attempt{Check: "greed"}, "takes hold", 0},
		{"yags", `"traits": [{"id": "cowardice"}]`, rules.Attempt{Check: "fear", Modifier: 2}, "reaches", 0},
		{"joyous-heroes", rulestest.Hero + `[]`, rules.Attempt{Check: "casting", Target: new(6)}, "works", 0},
		{"joyous-heroes", rulestest.Hero + `[{"id": "unlucky"}]`, rules.Attempt{Check: "strength", AgainstDice: 3},
			"Wins", -1},
		{"joyous-heroes", rulestest.Hero + `[{"id": "unlucky"}]`, rules.Attempt{Check: "casting"}, "works", -1},
		{"joyous-heroes", rulestest.Hero + `[{"id": "streetfighter"}]`, rules.Attempt{Check: "melee", AgainstDice: 5},
			"Wins", 1},
		{"joyous-heroes", rulestest.Hero + `[{"id": "elite-training"}]`, rules.Attempt{Check: "melee", AgainstDice: 5},
			"Wins", 1},
		{"joyous-heroes", rulestest.Hero + `[{"id": "elite-training"}, {"id": "unlucky"}, {"id": "streetfighter"}]`,
			rules.Attempt{Check: "melee", AgainstDice: 2}, "Wins", 1},
		{"joyous-heroes", rulestest.Hero + `[{"id": "dilettante"}, {"id": "scholar-of-note"}]`,
			rules.Attempt{Check: "knowledge", AgainstDice: 4}, "Wins", 1},
		{"joyous-heroes", rulestest.Hero + `[{"id": "boorish"}]`, rules.Attempt{Check: "social", AgainstDice: 4},
			"Wins", 0},
		{"joyous-heroes", rulestest.Hero + `[{"id": "astute"}, {"id": "attractive", "level": 3}]`,
			rules.Attempt{Check: "social", AgainstDice: 9}, "Wins", 0},
		{"joyous-heroes", rulestest.Hero + `[{"id": "astute"}]`,
			rules.Attempt{Check: "social", Against: rulestest.Joyous(t, "astute", "boorish", "attractive")}, "Wins", 0},
	} {
		s := rulestest.Character(t, c.system, c.keys)
		plain := rulestest.Prepare(t, s, c.attempt)
		for _, situation := range plain.Situations {
			c.attempt.Ticked = append(c.attempt.Ticked, situation.Name)
		}
		trial := rulestest.Prepare(t, s, c.attempt)
		random := rand.New(rand.NewPCG(5, 5))
		hits := 0
		assert.Equal(t, c.helps, cmp.Compare(trial.Chance, plain.Chance), c.keys)
		for range rolls {
			if _, says := trial.Roll(random); strings.Contains(says, c.hit) {
				hits++
			}
		}
		assert.InDelta(t, trial.Chance, float64(hits)/rolls, 0.016, c.keys) // 3.5 standard errors at most
	}
}

func TestAFlawNeverSucceeds(t *testing.T) {
	assert.Equal(t, "The flaw takes hold",
		rulestest.Prepare(t, rulestest.Character(t, "dark-eye", ""), rules.Attempt{Check: "curiosity"}).Outcome)
}

func TestYAGSAddsATickedTraitBeforeItMultiplies(t *testing.T) {
	text, err := os.ReadFile("../../examples/salt-coast/yags.house-rules.toml")
	require.NoError(t, err)
	s := rulestest.Rules(t, "yags",
		string(text)).NewCharacter().Try(func(b *character.Build) { b.SetTrait("loyalty", 1) })
	assert.InDelta(t, 0.65, rulestest.Prepare(t, s, rules.Attempt{Check: "will"}).Chance, 1e-12)
	assert.InDelta(t, 0.85, rulestest.Prepare(t, s,
		rules.Attempt{Check: "will", Ticked: []string{"Tempted to betray the crew"}}).Chance, 1e-12)
	assert.Equal(t, []string{"exclusion"},
		rulestest.Codes(s.Try(func(b *character.Build) { b.SetTrait("treachery", 1) }).Errors()))
}
