package joyousheroes_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

func newest(s *rules.Sheet) character.Trait { return s.Build.Traits[len(s.Build.Traits)-1] }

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
		assert.Equal(
			t,
			"Still to take: "+want.owed+".",
			rulestest.Step(rulestest.Play(t, s, "keep", "keep", "roll 1")).Prompt,
		)
	}
	for die := 1; die <= 6; die++ {
		s := rulestest.Play(t, rulestest.Character(t, "joyous-heroes", ""), fmt.Sprint("roll ", die, " 3 3 3 3"))
		if want, settled := first[die]; settled {
			check(s, want)
			continue
		}
		for again, want := range second {
			check(rulestest.Play(t, s, fmt.Sprint("roll ", again)), want)
		}
	}
}

func TestOnlyASixOnTheFlawDieGivesAFlaw(t *testing.T) {
	for die := 1; die <= 6; die++ {
		s := rulestest.Play(
			t,
			rulestest.Character(t, "joyous-heroes", ""),
			"roll 3 3 3 3 3",
			"keep",
			"keep",
			fmt.Sprint("roll ", die),
		)
		assert.Equal(t, die == 6, strings.Contains(rulestest.Step(s).Prompt, "1 Flaw"))
	}
}

// atPairs is a priest with no base Talents, so that nothing on the tables is a contradiction.
func atPairs(t *testing.T, intellect int) *rules.Sheet {
	s := rulestest.Rules(t, "joyous-heroes", "budget.talents.amount = 0").NewCharacter()
	return rulestest.Play(t, s, fmt.Sprint("roll 3 3 ", intellect, " 3 3"), "keep", "priest", "keep", "roll 1")
}

// The tables by category and row. A split row gives the result for each of the six faces.
var (
	talentTable = []string{
		"ambidextrous battle-hardened,battle-hardened,battle-hardened,battle-hardened,weapons-master,elite-training " +
			"keen-senses,keen-senses,keen-senses,keen-senses,streetfighter,streetfighter " +
			"accurate nerves-of-steel fast-reactions",
		"large-size high-strength strong-constitution agile fast endurance",
		"high-pedhetl smart good-memory perceptive intuitive mental-agility",
		"learned high-rank scholar-of-note gifted strong-willed dilettante",
		"born-leader astute,astute,astute,canny,canny,canny " +
			"attractive,attractive,attractive,skilled-in-seduction,skilled-in-seduction,skilled-in-seduction " +
			"social-graces friends-and-allies devout",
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
					s := rulestest.Play(t, start, fmt.Sprint("roll ", category+1, row+1))
					if want != results {
						s = rulestest.Play(t, s, fmt.Sprint("roll ", face+1))
					}
					assert.Equal(t, want, newest(s).ID)
				}
			}
		}
	}
	check(atPairs(t, 3), flawTable)
	check(rulestest.Play(t, atPairs(t, 3), "bad-reputation"), talentTable)
}

func TestEveryFaceOfTheLevelDice(t *testing.T) {
	chooser := rulestest.Play(t, atPairs(t, 3), "roll 6 3")
	for id, want := range map[string][]int{
		"high-pedhetl": {
			3,
			2,
			2,
			1,
			1,
			1,
		}, "attractive": {3, 2, 2, 1, 1, 1}, "skilled-in-seduction": {3, 2, 2, 1, 1, 1},
		"low-pedhetl": {1, 1, 1, 2, 2, 3}, "ugly": {1, 1, 1, 2, 2, 2},
	} {
		start := chooser
		if chooser.Rules.Traits.Get(id).Group == "flaw" {
			start = atPairs(t, 3)
		}
		for face, level := range want {
			assert.Equal(t, level, newest(rulestest.Play(t, start, id, fmt.Sprint("roll ", face+1))).Level, id)
		}
	}
}

func TestEveryFaceOfWealthysDie(t *testing.T) {
	wealthy := func(intellect int, rolls ...string) *rules.Sheet {
		return rulestest.Play(t, rulestest.Play(t, atPairs(t, intellect), "roll 6 3", "wealthy"), rolls...)
	}
	for face, want := range []string{
		"Also a lesser house in another city",
		"Also a private enterprise",
		"Also a rural villa",
		"Also a farm or a merchant ship",
		"Also a villa in another city",
		"",
	} {
		assert.Equal(t, want, newest(wealthy(5, fmt.Sprint("roll ", face+1))).Detail)
	}
	assert.Empty(t, newest(wealthy(3, "roll 4")).Detail, "a die above Intellect")
	assert.Equal(t, "holding", rulestest.Step(wealthy(5, "roll 5")).ID)
	assert.Equal(t, "pair", rulestest.Step(wealthy(5, "roll 5", "roll 5")).ID, "never a third")
}

func TestWealthyRolledFiveAndFiveGivesTwoVillas(t *testing.T) {
	assert.Equal(
		t,
		"Also two villas in other cities",
		newest(rulestest.Play(t, atPairs(t, 5), "roll 6 3", "wealthy", "roll 5", "roll 5")).Detail,
	)
}

func TestAChosenFlawMeansARolledTalent(t *testing.T) {
	s := rulestest.Play(t, atPairs(t, 3), "stupid")
	_, err := rulestest.Move(s, "agile")
	require.Error(t, err)
	s = rulestest.Play(t, s, "roll 3 2")
	assert.Equal(t, "Smart is rolled again. It contradicts Stupid.", s.Build.Log[len(s.Build.Log)-1].Says)
	assert.True(t, rulestest.Play(t, s, "roll 2 4", "finish").Legal())
}

func TestEnemiesCountsByItsLevel(t *testing.T) {
	assert.Contains(t, rulestest.Step(rulestest.Play(t, atPairs(t, 3), "enemies", "3")).Prompt, "3 Talents")
	base := rulestest.Play(
		t,
		rulestest.Character(t, "joyous-heroes", ""),
		"roll 3 3 3 3 3",
		"keep",
		"keep",
		"roll 6",
		"enemies",
		"3",
	)
	assert.Equal(t, "Still to take: 5 Talents.", rulestest.Step(base).Prompt)
}

func TestARolledCharacterIsHeldToItsDice(t *testing.T) {
	s := rulestest.Play(t, atPairs(t, 3), "roll 6 3", "agile", "finish")
	assert.Equal(t, []string{"too-many-talents"}, rulestest.Codes(s.Try(func(b *character.Build) {
		b.SetTrait("fast", 1)
	}).Errors()))
	assert.Equal(t, []string{"too-few-flaws"}, rulestest.Codes(s.Try(func(b *character.Build) {
		b.Remove("in-debt")
	}).Errors()))
	changed := s.Try(func(b *character.Build) { b.Scores["body"] = 5 })
	assert.True(t, changed.Legal())
	assert.Equal(t, []string{"log-disagrees"}, rulestest.Codes(changed.Problems))
}

func TestTheDiceSeeWhatIsDoneOnTheOtherPages(t *testing.T) {
	take := func(s *rules.Sheet, id string, level int) *rules.Sheet {
		return s.Try(func(b *character.Build) { b.SetTrait(id, level) })
	}
	remove := func(s *rules.Sheet, id string) *rules.Sheet { return s.Try(func(b *character.Build) { b.Remove(id) }) }
	start := rulestest.Play(t, rulestest.Character(t, "joyous-heroes", ""), "roll 3 3 3 3 3", "keep", "keep", "roll 6")

	s := take(start, "accurate", 1)
	assert.Equal(t, "Still to take: 2 Talents and 1 Flaw.", rulestest.Step(s).Prompt)
	assert.Equal(t, "It contradicts Accurate.", offerOf(s, "inaccurate").Blocked)
	assert.Equal(t, rulestest.Step(start), rulestest.Step(remove(s, "accurate")))

	s = rulestest.Play(t, take(s, "enemies", 2), "agile")
	assert.Equal(t, "Still to take: 2 Talents.", rulestest.Step(s).Prompt)
	assert.Equal(t, "Still to take: 3 Talents.", rulestest.Step(remove(s, "agile")).Prompt)
	assert.Equal(t, "Still to take: 1 Talent and 1 Flaw.", rulestest.Step(remove(s, "enemies")).Prompt)
	assert.Empty(t, offerOf(s.Try(func(b *character.Build) { b.SetRole("priest", true) }), "scholar-of-note").Blocked)
	assert.Empty(t, rulestest.Play(t, s, "fast", "smart", "finish").Problems)

	surplus := take(rulestest.Play(t, s, "fast", "smart"), "gifted", 1)
	assert.Contains(t, rulestest.Step(surplus).Prompt, "not earned: Gifted")
	assert.Equal(t, "table", rulestest.Step(rulestest.Play(t, surplus, "roll 4 4")).ID, "Slow Learner is rolled again")
	assert.Equal(t, []string{"too-many-talents"}, rulestest.Codes(rulestest.Play(t, surplus, "finish").Errors()))
}

func TestEditsByHandNeverBreakACreation(t *testing.T) {
	rs := rulestest.Rules(t, "joyous-heroes", "")
	ids := slices.Concat(rs.Traits.IDs(), []string{"enemies", "wealthy", "attractive", "enemies"})
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 2))
		s := rs.NewCharacter()
		for step := rulestest.Step(s); !step.Done && len(s.Build.Log) < 60; step = rulestest.Step(s) {
			require.NotEqual(t, "broken", step.ID, step.Prompt)
			s = rulestest.RandomMove(t, s, step, random).Try(func(b *character.Build) {
				switch id := ids[random.IntN(len(ids))]; random.IntN(6) {
				case 0:
					b.SetTrait(id, len(rs.Traits.Get(id).Levels))
				case 1:
					b.Traits = b.Traits[min(len(b.Traits), 1):]
				}
			})
		}
		require.NotContains(t, rulestest.Codes(s.Problems), "log-broken")
	}
}

func TestRolledStatsKeepToAHouseRange(t *testing.T) {
	narrowed := rulestest.Rules(t, "joyous-heroes", "group.stat.max = 4")
	for _, s := range rulestest.Generate(t, narrowed, generate.Brief{}, 20) {
		assert.LessOrEqual(t, slices.Max(rulestest.Scores(s)), 4)
	}
}

func offerOf(s *rules.Sheet, choice string) rules.Offer {
	offers := rulestest.Step(s).Offers
	if at := slices.IndexFunc(offers, func(o rules.Offer) bool { return o.Choice == choice }); at >= 0 {
		return offers[at]
	}
	return rules.Offer{Blocked: "It is not offered."}
}
