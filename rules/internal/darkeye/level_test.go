package darkeye_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/rulestest"
)

// play makes a choice with real dice, and saves and reopens the hero.
func play(t *testing.T, s *rules.Sheet, choice string, dice ...int) *rules.Sheet {
	t.Helper()
	next, err := s.Rules.Creation.Play(s, character.Move{Step: stepOf(s).ID, Choice: choice, Dice: dice})
	require.NoError(t, err)
	return rulestest.Parse(t, []byte(rulestest.Encode(t, next)))
}

func stepOf(s *rules.Sheet) rules.Step { return s.Rules.Creation.Step(s) }

func offerOf(s *rules.Sheet, choice string) rules.Offer {
	offers := stepOf(s).Offers
	return offers[slices.IndexFunc(offers, func(o rules.Offer) bool { return o.Choice == choice })]
}

func awarded(t *testing.T, keys, budget string, amount int) *rules.Sheet {
	s := rulestest.Playing(t, rulestest.Newest(t, "dark-eye", ""), keys)
	return history.Award(s, s.Rules.Budgets.Get(budget), amount, rulestest.Today, "")
}

func TestALevelWithRealDice(t *testing.T) {
	assert.NotContains(t, rulestest.Codes(awarded(t, rulestest.Warrior, "adventure-points", 99).Problems), "dice-due")
	s := awarded(t, rulestest.Warrior+`, "skills": [{"id": "riding", "level": 9}]`, "adventure-points", 100)
	assert.Contains(t, rulestest.Codes(s.Problems), "dice-due")

	s = play(t, play(t, play(t, play(t, s, "rise"), "courage", 2, 13, 5), "greed", 3, 4, 20), "roll", 5)
	assert.Equal(t, []int{2, 14, 2, 35, 100}, []int{
		s.Score("level"),
		s.Score("courage"),
		s.Score("greed"),
		s.Value("life").Number,
		s.Value("adventure-points").Number,
	})

	s = play(t, play(t, s, "swords", 3, 4), "swords", 4, 4)
	assert.Equal(t, "Swords 8", offerOf(s, "swords").Label)
	assert.Contains(t, offerOf(s, "swords").Blocked, "as far as one level allows")

	s = play(t, s, "riding", 5, 5)
	s = play(t, play(t, play(t, s, "riding", 1, 1, 1), "riding", 1, 1, 1), "riding", 4, 3, 3)
	assert.Contains(t, offerOf(s, "riding").Blocked, "Three attempts in a row")
	assert.Contains(t, stepOf(s).Prompt, "24 attempts left")

	s = play(t, s, rules.Finish)
	require.Len(t, s.Build.Growth, 1)
	assert.Equal(t, "Level 2: Courage +1, Life +5, Swords +1, Riding +1.", s.Build.Growth[0].Says)
	assert.Equal(t, 35, s.Value("life").Number)
	assert.Empty(t, s.Problems)
}

func TestAMagicianDividesTheGainAndMayTradeAttemptsOnce(t *testing.T) {
	s := awarded(t, `"roles": ["magician"]`, "level", 1)
	s = play(t, play(t, play(t, play(t, s, "wisdom", 1, 1, 1), "greed", 1, 1, 1), "roll", 6), "4")
	s = play(t, s, "meditate", 3)
	assert.Equal(t, []int{27, 39}, []int{s.Value("life").Number, s.Value("astral").Number})
	assert.Contains(t, stepOf(s).Prompt, "15 attempts left to raise talents, 30 to raise spells and 10 for either")
	_, err := s.Rules.Creation.Play(s, character.Move{Step: "attempts", Choice: "meditate", Dice: []int{3}})
	assert.Error(t, err)
}

func TestImpossibleDiceAreRefused(t *testing.T) {
	s := awarded(t, rulestest.Warrior, "level", 1)
	for cause, dice := range map[string][]int{"d20 cannot give 21": {1, 21, 1}, "takes 3 rolls": {4}} {
		_, err := s.Rules.Creation.Play(s, character.Move{Step: "virtue", Choice: "courage", Dice: dice})
		assert.ErrorContains(t, err, cause)
	}
}

func TestRollingTheRestPlaysEveryLevelThatIsDue(t *testing.T) {
	s := awarded(t, rulestest.Warrior+`, "items": [{"list": "weapons", "id": "mace"}]`, "adventure-points", 650)
	s = play(t, s, "rise")
	grown, err := s.Roll(stepOf(s), offerOf(s, rules.RollTheRest), rand.New(rand.NewPCG(1, 1)))
	require.NoError(t, err)
	assert.Equal(t, 4, grown.Score("level"))
	assert.Len(t, grown.Build.Growth, 3)
	assert.Contains(t, grown.Build.Skills, character.Skill{
		ID:    "blunt-weapons",
		Level: 2 + 3,
	}, "the talent of its weapon rises at each level")
	assert.Empty(t, grown.Problems)
}

func TestRollingTheRestTradesAttemptsThatWouldLapse(t *testing.T) {
	s := awarded(t, `"roles": ["magician"]`, "level", 1)
	s = play(t, play(t, play(t, play(t, s, "wisdom", 1, 1, 1), "greed", 1, 1, 1), "roll", 6), "4")
	grown, err := s.Roll(stepOf(s), offerOf(s, rules.RollTheRest), rand.New(rand.NewPCG(1, 1)))
	require.NoError(t, err)
	assert.GreaterOrEqual(t, grown.Value("astral").Number, s.Value("astral").Number+3)
}
