package systems_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
)

// play makes moves, each a choice and any dice, such as "roll 3 4".
func play(t *testing.T, s *rules.Sheet, moves ...string) *rules.Sheet {
	t.Helper()
	for _, text := range moves {
		next, err := try(s, text)
		require.NoError(t, err, text)
		s = next
	}
	return s
}

func try(s *rules.Sheet, text string) (*rules.Sheet, error) {
	words := strings.Fields(text)
	move := rules.Move{Step: stepOf(s).ID, Choice: words[0]}
	for _, die := range words[1:] {
		move.Dice = append(move.Dice, int(die[0]-'0'))
	}
	return s.Rules.System.(rules.Procedure).Play(s, move)
}

func stepOf(s *rules.Sheet) rules.Step { return s.Rules.System.(rules.Procedure).Step(s) }

func newest(s *rules.Sheet) rules.Trait { return s.Build.Traits[len(s.Build.Traits)-1] }

func TestAnySequenceOfOfferedStepsIsLegalOrSaysWhatIsOwed(t *testing.T) {
	for _, rs := range []*rules.RuleSet{ruleSet(t, "joyous-heroes", ""), ruleSet(t, "dark-eye", ""), ruleSet(t, "dark-eye", `ruling.flaw-exchange.value = "even"`)} {
		procedure, finished := rs.System.(rules.Procedure), 0
		for seed := range uint64(25) {
			random, s := rand.New(rand.NewPCG(seed, 1)), rs.NewCharacter()
			for range 70 {
				step := procedure.Step(s)
				if step.Done {
					require.Empty(t, s.Errors())
					require.NotContains(t, codes(s.Problems), "log-disagrees")
					finished++
					break
				}
				require.NotEmpty(t, step.Prompt)
				s = randomMove(t, s, step, random)
				require.Subset(t, []string{"creation-unfinished"}, codes(s.Errors()))
				reopened := parse(t, []byte(encode(t, s)))
				require.Equal(t, encode(t, s), encode(t, reopened))
				require.Equal(t, procedure.Step(s), procedure.Step(reopened))
			}
		}
		assert.Greater(t, finished, 5)
	}
}

func randomMove(t *testing.T, s *rules.Sheet, step rules.Step, random *rand.Rand) *rules.Sheet {
	procedure := s.Rules.System.(rules.Procedure)
	open := slices.DeleteFunc(step.Offers, func(o rules.Offer) bool { return o.Blocked != "" })
	require.NotEmpty(t, open, "a dead end at %s", step.ID)
	offer := open[random.IntN(len(open))]
	if random.IntN(3) == 0 {
		offer = open[random.IntN(min(len(open), 2))] // the main buttons, which a long list would drown
	}
	next, err := s.Roll(step, offer, random)
	if step.Pools != nil && random.IntN(2) == 0 {
		scores := step.Pools[0].Scores
		next, err = procedure.Play(s, step.Swap(scores[0], scores[random.IntN(len(scores))]))
	}
	require.NoError(t, err)
	return next
}

func TestEveryFaceOfAStatDie(t *testing.T) {
	type outcome struct {
		stat int
		owed string
	}
	first := map[int]outcome{3: {3, "3 Talents"}, 4: {4, "3 Talents"}, 5: {5, "3 Talents"}, 6: {5, "4 Talents"}}
	second := map[int]outcome{
		1: {4, "4 Talents and 1 Flaw"},
		2: {4, "4 Talents and 1 Flaw"},
		3: {3, "4 Talents"},
		4: {4, "4 Talents"},
		5: {5, "4 Talents"},
		6: {5, "5 Talents"},
	}
	check := func(s *rules.Sheet, want outcome) {
		assert.Equal(t, want.stat, s.Score("body"))
		assert.Equal(t, "Still owed: "+want.owed+".", stepOf(play(t, s, "keep", "keep", "roll 1")).Prompt)
	}
	for die := 1; die <= 6; die++ {
		s := play(t, character(t, "joyous-heroes", ""), fmt.Sprint("roll ", die, " 3 3 3 3"))
		if want, settled := first[die]; settled {
			check(s, want)
			continue
		}
		for again, want := range second {
			check(play(t, s, fmt.Sprint("roll ", again)), want)
		}
	}
}

func TestOnlyASixOnTheFlawDieGivesAFlaw(t *testing.T) {
	for die := 1; die <= 6; die++ {
		s := play(t, character(t, "joyous-heroes", ""), "roll 3 3 3 3 3", "keep", "keep", fmt.Sprint("roll ", die))
		assert.Equal(t, die == 6, strings.Contains(stepOf(s).Prompt, "1 Flaw"))
	}
}

// atPairs is a priest with no base Talents, so that nothing on the tables is a contradiction.
func atPairs(t *testing.T, intellect int) *rules.Sheet {
	s := ruleSet(t, "joyous-heroes", "budget.talents.amount = 0").NewCharacter()
	return play(t, s, fmt.Sprint("roll 3 3 ", intellect, " 3 3"), "keep", "priest", "keep", "roll 1")
}

// The tables by category and row. A split row gives the result for each of the six faces.
var (
	talentTable = []string{
		"ambidextrous battle-hardened,battle-hardened,battle-hardened,battle-hardened,weapons-master,elite-training " +
			"keen-senses,keen-senses,keen-senses,keen-senses,streetfighter,streetfighter accurate nerves-of-steel fast-reactions",
		"large-size high-strength strong-constitution agile fast endurance",
		"high-pedhetl smart good-memory perceptive intuitive mental-agility",
		"learned high-rank scholar-of-note gifted strong-willed dilettante",
		"born-leader astute,astute,astute,canny,canny,canny " +
			"attractive,attractive,attractive,skilled-in-seduction,skilled-in-seduction,skilled-in-seduction social-graces friends-and-allies devout",
		"high-born wealthy well-placed successful respected good-reputation",
	}
	flawTable = []string{
		"slow-reactions faint-hearted untrained timid unlucky inaccurate",
		"small-size weak ill-health clumsy slow frail",
		"low-pedhetl magic-dampener stupid absent-minded dull-witted oblivious",
		"illiterate low-rank weak-willed slow-learner unlearned sheltered",
		"enemies boorish ugly,ugly,ugly,ugly,ugly,cursed greedy proud hedonistic",
		"low-born foreigner in-debt exiled black-sheep bad-reputation",
	}
)

func TestEveryFaceOfTheTalentAndFlawTables(t *testing.T) {
	check := func(start *rules.Sheet, table []string) {
		for category, rows := range table {
			for row, results := range strings.Fields(rows) {
				for face, want := range strings.Split(results, ",") {
					s := play(t, start, fmt.Sprint("roll ", category+1, row+1))
					if want != results {
						s = play(t, s, fmt.Sprint("roll ", face+1))
					}
					assert.Equal(t, want, newest(s).ID)
				}
			}
		}
	}
	check(atPairs(t, 3), flawTable)
	check(play(t, atPairs(t, 3), "bad-reputation"), talentTable)
}

func TestEveryFaceOfTheLevelDice(t *testing.T) {
	chooser := play(t, atPairs(t, 3), "roll 6 3")
	for id, want := range map[string][]int{
		"high-pedhetl": {3, 2, 2, 1, 1, 1}, "attractive": {3, 2, 2, 1, 1, 1}, "skilled-in-seduction": {3, 2, 2, 1, 1, 1},
		"low-pedhetl": {1, 1, 1, 2, 2, 3}, "ugly": {1, 1, 1, 2, 2, 2},
	} {
		start := chooser
		if chooser.Rules.Traits.Get(id).Group == "flaw" {
			start = atPairs(t, 3)
		}
		for face, level := range want {
			assert.Equal(t, level, newest(play(t, start, id, fmt.Sprint("roll ", face+1))).Level, id)
		}
	}
}

func TestEveryFaceOfWealthysDie(t *testing.T) {
	wealthy := func(intellect int, rolls ...string) *rules.Sheet {
		return play(t, play(t, atPairs(t, intellect), "roll 6 3", "wealthy"), rolls...)
	}
	for face, want := range []string{"Also a lesser house in another city", "Also a private enterprise", "Also a rural villa", "Also a farm or a merchant ship", "Also a villa in another city", ""} {
		assert.Equal(t, want, newest(wealthy(5, fmt.Sprint("roll ", face+1))).Detail)
	}
	assert.Empty(t, newest(wealthy(3, "roll 4")).Detail, "a die above Intellect")
	assert.Equal(t, "holding", stepOf(wealthy(5, "roll 5")).ID)
	assert.Equal(t, "pair", stepOf(wealthy(5, "roll 5", "roll 5")).ID, "never a third")
}

func TestAChosenFlawMeansARolledTalent(t *testing.T) {
	s := play(t, atPairs(t, 3), "stupid")
	_, err := try(s, "agile")
	require.Error(t, err)
	s = play(t, s, "roll 3 2")
	assert.Equal(t, "Smart is rolled again. It contradicts Stupid.", s.Build.Log[len(s.Build.Log)-1].Says)
	assert.True(t, play(t, s, "roll 2 4", "finish").Legal())
}

func TestEnemiesCountsByItsLevel(t *testing.T) {
	assert.Contains(t, stepOf(play(t, atPairs(t, 3), "enemies", "3")).Prompt, "3 Talents")
	base := play(t, character(t, "joyous-heroes", ""), "roll 3 3 3 3 3", "keep", "keep", "roll 6", "enemies", "3")
	assert.Equal(t, "Still owed: 5 Talents.", stepOf(base).Prompt)
}

func TestARolledCharacterIsHeldToItsDice(t *testing.T) {
	s := play(t, atPairs(t, 3), "roll 6 3", "agile", "finish")
	assert.Equal(t, []string{"too-many-talents"}, codes(s.Try(func(b *rules.Build) { b.SetTrait("fast", 1) }).Errors()))
	assert.Equal(t, []string{"too-few-flaws"}, codes(s.Try(func(b *rules.Build) { b.Remove("in-debt") }).Errors()))
	changed := s.Try(func(b *rules.Build) { b.Scores["body"] = 5 })
	assert.True(t, changed.Legal())
	assert.Equal(t, []string{"log-disagrees"}, codes(changed.Problems))
}

func TestBadDiceAreRefused(t *testing.T) {
	s := character(t, "dark-eye", "")
	_, err := try(s, "roll 1 2 3")
	assert.ErrorContains(t, err, "8 dice, not 3")
	_, err = try(s, "roll 1 2 3 4 5 6 7 1")
	assert.ErrorContains(t, err, "1 to 6, not 7")
}

func TestExchangesHoldDirectionAndRange(t *testing.T) {
	s := play(t, character(t, "dark-eye", ""), "roll 1 1 2 3 4 5 6 3", "roll 1 2 3 4 5 6 3", "keep")
	assert.Equal(t, []int{8, 9, 10, 11, 12, 13, 10, 2, 3, 4, 5, 6, 7, 4, 1}, scoresOf(s), "every face, with one lowest dropped")
	s = play(t, s, "raise:courage", "raise:superstition", "raise:greed", "lower:curiosity", "lower:wisdom")
	for choice, why := range map[string]string{"lower:courage": "other way", "lower:wisdom": "end of its range", "finish": "no choice"} {
		_, err := try(s, choice)
		assert.ErrorContains(t, err, why)
	}
	s = play(t, s, "lower:agility")
	assert.Equal(t, []int{9, 8, 10, 11, 12, 12, 10, 3, 3, 4, 5, 5, 8, 4, 1}, scoresOf(s))
	assert.True(t, play(t, s, "finish").Legal())
}

func scoresOf(s *rules.Sheet) (numbers []int) {
	for _, score := range s.Scores {
		numbers = append(numbers, score.Number)
	}
	return numbers
}

func offerOf(s *rules.Sheet, choice string) rules.Offer {
	offers := stepOf(s).Offers
	if at := slices.IndexFunc(offers, func(o rules.Offer) bool { return o.Choice == choice }); at >= 0 {
		return offers[at]
	}
	return rules.Offer{Blocked: "It is not offered."}
}

func TestTheDiceSeeWhatIsDoneOnTheOtherPages(t *testing.T) {
	take := func(s *rules.Sheet, id string, level int) *rules.Sheet {
		return s.Try(func(b *rules.Build) { b.SetTrait(id, level) })
	}
	remove := func(s *rules.Sheet, id string) *rules.Sheet { return s.Try(func(b *rules.Build) { b.Remove(id) }) }
	start := play(t, character(t, "joyous-heroes", ""), "roll 3 3 3 3 3", "keep", "keep", "roll 6")

	s := take(start, "accurate", 1)
	assert.Equal(t, "Still owed: 2 Talents and 1 Flaw.", stepOf(s).Prompt)
	assert.Equal(t, "It contradicts Accurate.", offerOf(s, "inaccurate").Blocked)
	assert.Equal(t, stepOf(start), stepOf(remove(s, "accurate")))

	s = play(t, take(s, "enemies", 2), "agile")
	assert.Equal(t, "Still owed: 2 Talents.", stepOf(s).Prompt)
	assert.Equal(t, "Still owed: 3 Talents.", stepOf(remove(s, "agile")).Prompt)
	assert.Equal(t, "Still owed: 1 Talent and 1 Flaw.", stepOf(remove(s, "enemies")).Prompt)
	assert.Empty(t, offerOf(s.Try(func(b *rules.Build) { b.SetRole("priest", true) }), "scholar-of-note").Blocked)
	assert.Empty(t, play(t, s, "fast", "smart", "finish").Problems)

	surplus := take(play(t, s, "fast", "smart"), "gifted", 1)
	assert.Contains(t, stepOf(surplus).Prompt, "not earned: Gifted")
	assert.Equal(t, "table", stepOf(play(t, surplus, "roll 4 4")).ID, "Slow Learner is rolled again")
	assert.Equal(t, []string{"too-many-talents"}, codes(play(t, surplus, "finish").Errors()))
}

func TestEditsByHandNeverBreakACreation(t *testing.T) {
	rs := ruleSet(t, "joyous-heroes", "")
	ids := slices.Concat(rs.Traits.IDs(), []string{"enemies", "wealthy", "attractive", "enemies"})
	for seed := range uint64(40) {
		random, s := rand.New(rand.NewPCG(seed, 2)), rs.NewCharacter()
		for step := stepOf(s); !step.Done && len(s.Build.Log) < 60; step = stepOf(s) {
			require.NotEqual(t, "broken", step.ID, step.Prompt)
			s = randomMove(t, s, step, random).Try(func(b *rules.Build) {
				switch id := ids[random.IntN(len(ids))]; random.IntN(6) {
				case 0:
					b.SetTrait(id, len(rs.Traits.Get(id).Levels))
				case 1:
					b.Traits = b.Traits[min(len(b.Traits), 1):]
				}
			})
		}
		require.NotContains(t, codes(s.Problems), "log-broken")
	}
}

func TestAScoreThatIsTypedDuringTheDiceGetsANote(t *testing.T) {
	s := play(t, character(t, "dark-eye", ""), "roll 1 1 2 3 4 5 6 3").Try(func(b *rules.Build) { b.Scores["courage"] = 12 })
	assert.Contains(t, codes(s.Problems), "log-disagrees")
}
