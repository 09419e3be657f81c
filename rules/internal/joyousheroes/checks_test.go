package joyousheroes_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/internal/rulestest"
)

// share is the part of all rolls of some six-sided dice that a rule accepts.
func share(count int, accepts func(dice []int) bool) float64 {
	total := int(math.Pow(6, float64(count)))
	hits := 0
	for roll := range total {
		dice := make([]int, count)
		for i := range dice {
			dice[i] = 1 + roll%6
			roll = roll / 6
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
	s := rulestest.Character(t, "joyous-heroes", rulestest.Hero+"[]")
	for level := 1; level <= 10; level++ {
		trial := rulestest.Prepare(t, s, rules.Attempt{Check: "casting", Target: &level})
		assert.InDelta(t, share(4, func(d []int) bool {
			return upTo(3, d) >= 1 && 4+upTo(3, d) >= level
		}), trial.Chance, 1e-12)
		assert.InDelta(t, share(4, func(d []int) bool {
			return 4-upTo(5, d) > upTo(3, d)
		}), trial.Others[0].Chance, 1e-12)
	}
}

func TestTestsAgreeWithEnumeration(t *testing.T) {
	s := rulestest.Character(
		t,
		"joyous-heroes",
		rulestest.Hero+`[{"id": "timid"}, {"id": "born-leader"}, {"id": "faint-hearted"}, {"id": "slow"}]`,
	)
	for situation, c := range map[string]struct{ dice, stat, most int }{
		"":                   {2, 4, 2},
		"Threatened test":    {2, 3, 2},
		"Reaction tests":     {3, 4, 2},
		"Received Fire test": {1, 4, 2},
		"Fast Move":          {2, 4, 1},
	} {
		for needed := 1; needed <= 2; needed++ {
			trial := rulestest.Prepare(t, s, rules.Attempt{
				Check:  "body-test",
				Target: &needed,
				Ticked: []string{situation},
			})
			assert.InDelta(t, share(c.dice, func(d []int) bool {
				return min(upTo(c.stat, d), c.most) >= needed
			}), trial.Chance, 1e-12, situation)
		}
	}
}

func TestBoorishCountsInASocialChallengeOnEitherSide(t *testing.T) {
	plain := rulestest.Joyous(t)
	boor := rulestest.Joyous(t, "boorish")
	var by, against float64
	for lost, chance := range []float64{9.0 / 36, 26.0 / 36, 1.0 / 36} {
		by += chance * rulestest.Prepare(t, plain, rules.Attempt{
			Check:       "social",
			Modifier:    -lost,
			AgainstDice: 4,
		}).Chance
		against += chance * rulestest.Prepare(t, plain, rules.Attempt{Check: "social", AgainstDice: 4 - lost}).Chance
	}
	assert.InDelta(t, by, rulestest.Prepare(t, boor, rules.Attempt{Check: "social", Against: plain}).Chance, 1e-12)
	trial := rulestest.Prepare(t, plain, rules.Attempt{Check: "social", Against: boor})
	assert.InDelta(t, against, trial.Chance, 1e-12)
	assert.Contains(t, trial.Working, "The opponent's Boorish")
}

func TestWhatTheChallengeItselfMeetsCountsWhoeverAsks(t *testing.T) {
	for _, c := range []struct {
		trait, check string
		dice, helps  int
	}{
		{"astute", "social", 5, +1},
		{"attractive", "social", 6, +1},
		{"unlucky", "melee", 4, -1},
		{"unlucky", "knowledge", 4, 0},
	} {
		s := rulestest.Joyous(t, c.trait)
		other := rulestest.Joyous(t, "astute")
		withTrait := rulestest.Prepare(t, rulestest.Joyous(t), rules.Attempt{Check: c.check, Against: s}).Chance
		assert.Equal(t, c.helps, cmp.Compare(rulestest.Prepare(t, rulestest.Joyous(t), rules.Attempt{
			Check:       c.check,
			AgainstDice: c.dice,
		}).Chance, withTrait), c)

		first := rulestest.Prepare(t, s, rules.Attempt{Check: c.check, Against: other})
		second := rulestest.Prepare(t, other, rules.Attempt{Check: c.check, Against: s})
		assert.InDelta(t, first.Chance, second.Others[1].Chance, 1e-12, "one side's win is the other's loss")
		assert.Empty(t, first.Situations)
	}
}

func TestAChallengesPool(t *testing.T) {
	for about, c := range map[string]struct {
		traits  []string
		attempt rules.Attempt
		dice    int
	}{
		"Social Graces, once in a social one": {
			[]string{"social-graces"},
			rules.Attempt{Check: "social", Ticked: []string{"Some heritage challenges"}},
			5,
		},
		"and once in a heritage one": {
			[]string{"social-graces"},
			rules.Attempt{Check: "heritage", Ticked: []string{"Some heritage challenges"}},
			5,
		},
		"which is not a social one": {[]string{"social-graces", "ugly"}, rules.Attempt{Check: "heritage"}, 4},
		"Devout, in any": {
			[]string{"devout"},
			rules.Attempt{Check: "knowledge", Ticked: []string{"With their own temple"}},
			6,
		},
		"Untrained comes last": {[]string{"untrained"}, rules.Attempt{Check: "melee", Modifier: 3}, 3},
		"and so does the last die": {
			[]string{"ugly", "cursed"},
			rules.Attempt{Check: "social", Modifier: 2},
			2,
		},
	} {
		c.attempt.AgainstDice = 4
		trial, err := rulestest.Joyous(t, c.traits...).Prepare(c.attempt)
		assert.NoError(t, err, about)
		assert.Regexp(t, fmt.Sprintf("^Roll %d dice against", c.dice), trial.Working, about)
	}
	assert.Len(t, rulestest.Prepare(t, rulestest.Joyous(t, "devout"), rules.Attempt{
		Check:       "knowledge",
		AgainstDice: 4,
	}).Situations, 2)
}
