package systems_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
)

const hero = `"scores": {"body": 4, "intellect": 4, "pedhetl": 4}, "traits": `

func prepare(t *testing.T, s *rules.Sheet, attempt rules.Attempt) rules.Trial {
	t.Helper()
	trial, err := s.Prepare(attempt)
	require.NoError(t, err)
	return trial
}

// share is the part of all rolls of some six-sided dice that a rule accepts.
func share(count int, accepts func(dice []int) bool) float64 {
	total, hits := int(math.Pow(6, float64(count))), 0
	for roll := range total {
		dice := make([]int, count)
		for i := range dice {
			dice[i], roll = 1+roll%6, roll/6
		}
		if accepts(dice) {
			hits++
		}
	}
	return float64(hits) / float64(total)
}

func upTo(limit int, dice []int) int {
	return len(slices.DeleteFunc(slices.Clone(dice), func(die int) bool { return die > limit }))
}

func TestCastingAgreesWithEnumeration(t *testing.T) {
	s := character(t, "joyous-heroes", hero+"[]")
	for level := 1; level <= 10; level++ {
		trial := prepare(t, s, rules.Attempt{Check: "casting", Target: &level})
		assert.InDelta(t, share(4, func(d []int) bool { return upTo(3, d) >= 1 && 4+upTo(3, d) >= level }), trial.Chance, 1e-12)
		assert.InDelta(t, share(4, func(d []int) bool { return 4-upTo(5, d) > upTo(3, d) }), trial.Others[0].Chance, 1e-12)
	}
}

func TestTestsAgreeWithEnumeration(t *testing.T) {
	s := character(t, "joyous-heroes", hero+`[{"id": "timid"}, {"id": "born-leader"}, {"id": "faint-hearted"}, {"id": "slow"}]`)
	for situation, c := range map[string]struct{ dice, stat, most int }{
		"": {2, 4, 2}, "Threatened test": {2, 3, 2}, "Reaction tests": {3, 4, 2}, "Received Fire test": {1, 4, 2}, "Fast Move": {2, 4, 1},
	} {
		for needed := 1; needed <= 2; needed++ {
			trial := prepare(t, s, rules.Attempt{Check: "body-test", Target: &needed, Ticked: []string{situation}})
			assert.InDelta(t, share(c.dice, func(d []int) bool { return min(upTo(c.stat, d), c.most) >= needed }), trial.Chance, 1e-12, situation)
		}
	}
}

func TestRollsAgreeWithTheExactChance(t *testing.T) {
	const rolls = 12_000
	for _, c := range []struct {
		system, keys string
		attempt      rules.Attempt
		hit          string
		helps        int // the sign of what the ticked situations do
	}{
		{"petal-throne", average + `, "traits": [{"id": "tough"}]`, rules.Attempt{Check: "strength", With: "hiking", Target: new(3)}, "Succeeds", 1},
		{"dark-eye", `"scores": {"greed": 7}`, rules.Attempt{Check: "greed"}, "takes hold", 0},
		{"yags", `"traits": [{"id": "cowardice"}]`, rules.Attempt{Check: "fear", Modifier: 2}, "reaches", 0},
		{"joyous-heroes", hero + `[]`, rules.Attempt{Check: "casting", Target: new(6)}, "works", 0},
		{"joyous-heroes", hero + `[{"id": "unlucky"}]`, rules.Attempt{Check: "strength", AgainstDice: 3}, "Wins", -1},
		{"joyous-heroes", hero + `[{"id": "unlucky"}]`, rules.Attempt{Check: "casting"}, "works", -1},
		{"joyous-heroes", hero + `[{"id": "streetfighter"}]`, rules.Attempt{Check: "melee", AgainstDice: 5}, "Wins", 1},
		{"joyous-heroes", hero + `[{"id": "elite-training"}]`, rules.Attempt{Check: "melee", AgainstDice: 5}, "Wins", 1},
		{"joyous-heroes", hero + `[{"id": "elite-training"}, {"id": "unlucky"}, {"id": "streetfighter"}]`, rules.Attempt{Check: "melee", AgainstDice: 2}, "Wins", 1},
		{"joyous-heroes", hero + `[{"id": "dilettante"}, {"id": "scholar-of-note"}]`, rules.Attempt{Check: "knowledge", AgainstDice: 4}, "Wins", 1},
		{"joyous-heroes", hero + `[{"id": "boorish"}]`, rules.Attempt{Check: "social", AgainstDice: 4}, "Wins", 0},
		{"joyous-heroes", hero + `[{"id": "astute"}, {"id": "attractive", "level": 3}]`, rules.Attempt{Check: "social", AgainstDice: 9}, "Wins", 0},
		{"joyous-heroes", hero + `[{"id": "astute"}]`, rules.Attempt{Check: "social", Against: joyous(t, "astute", "boorish", "attractive")}, "Wins", 0},
	} {
		s := character(t, c.system, c.keys)
		plain := prepare(t, s, c.attempt)
		for _, situation := range plain.Situations {
			c.attempt.Ticked = append(c.attempt.Ticked, situation.Name)
		}
		trial, random, hits := prepare(t, s, c.attempt), rand.New(rand.NewPCG(5, 5)), 0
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
	assert.Equal(t, "The flaw takes hold", prepare(t, character(t, "dark-eye", ""), rules.Attempt{Check: "curiosity"}).Outcome)
}

func TestYAGSAddsATickedTraitBeforeItMultiplies(t *testing.T) {
	text, err := os.ReadFile("../../examples/salt-coast/yags.house-rules.toml")
	require.NoError(t, err)
	s := ruleSet(t, "yags", string(text)).NewCharacter().Try(func(b *rules.Build) { b.SetTrait("loyalty", 1) })
	assert.InDelta(t, 0.65, prepare(t, s, rules.Attempt{Check: "will"}).Chance, 1e-12)
	assert.InDelta(t, 0.85, prepare(t, s, rules.Attempt{Check: "will", Ticked: []string{"Tempted to betray the crew"}}).Chance, 1e-12)
	assert.Equal(t, []string{"exclusion"}, codes(s.Try(func(b *rules.Build) { b.SetTrait("treachery", 1) }).Errors()))
}
