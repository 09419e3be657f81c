package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/words"
)

func TestACheckIsOfferedForEachScoreWithTheSkillsHeld(t *testing.T) {
	s := barrows(t, "check.stand-fast.banned = true", delver+`, "skills": [{"id": "locks", "level": 2}]`)
	checks := s.Checks()
	require.Len(t, checks, 6)
	assert.Equal(t, rules.Check{ID: "grace", Name: "Grace test", With: []gamefile.Entry{{ID: "locks", Name: "Locks 2"}},
		Modifier: "Modifier", Target: "Target", Default: 12}, checks[1])
	assert.Equal(t, rules.Check{ID: "strike", Name: "Strike", Opposed: true, Modifier: "Modifier"}, checks[4])
}

func TestGradesShareOutTheRollsAndTargetsHaveTheirChances(t *testing.T) {
	s := barrows(t, "", delver+`, "skills": [{"id": "locks", "level": 2}]`)
	trial := rulestest.Prepare(t, s, rules.Attempt{Check: "grace", With: "locks"})
	assert.Equal(t,
		"Roll 9 or more on d20. It succeeds if the roll + (Grace 12 − 10) ÷ 2 + Locks 2 is at least the target 12.",
		trial.Working)
	var others []string
	for _, odds := range trial.Others {
		others = append(others, odds.Label+" "+words.Percent(odds.Chance))
	}
	assert.Equal(t, []string{"With style 35%", "Barely 25%", "A setback 20%", "A disaster 20%", "Easy (8) 80%",
		"Hard (12) 60%", "Dire (16) 40%"}, others)
}

func TestAnOpposedCheckAgreesWithBruteForce(t *testing.T) {
	own := barrows(t, "", delver)
	other := barrows(t, "", `"scores": {"brawn": 9, "grace": 16}, "skills": [{"id": "wrestling", "level": 2}]`)
	for modifier := -8; modifier <= 8; modifier += 4 {
		wins := 0
		hits := 0
		for roll := 1; roll <= 20; roll++ {
			for theirs := 1; theirs <= 20; theirs++ {
				if roll+15+modifier > theirs+9+4 {
					wins++
				}
			}
			if roll == 20 || roll+4+modifier >= 13 {
				hits++
			}
		}
		assert.InDelta(t, float64(wins)/400, rulestest.Prepare(t, own,
			rules.Attempt{Check: "grapple", Against: other, Modifier: modifier}).Chance, 1e-12)
		assert.InDelta(t, float64(hits)/20,
			rulestest.Prepare(t, own, rules.Attempt{Check: "strike", Against: other, Modifier: modifier}).Chance, 1e-12)
	}
}

func TestAnOpponentIsReadUnderItsOwnHouseRules(t *testing.T) {
	other := barrows(t, `value.first = {name = "First", formula = 1}
		value.guard.formula = "first + 19"`, "")
	assert.InDelta(t, 0.25,
		rulestest.Prepare(t, barrows(t, "", delver), rules.Attempt{Check: "strike", Against: other}).Chance, 1e-12)
}

func TestASituationCountsOnlyWhenTickedAndInItsCheck(t *testing.T) {
	s := barrows(t, "", delver+`, "traits": [{"id": "night-eyes"}, {"id": "old-foe", "detail": "wolves"}]`)
	plain := rulestest.Prepare(t, s, rules.Attempt{Check: "strike", Against: s})
	require.Len(t, plain.Situations, 2)
	ticked := rulestest.Prepare(t, s, rules.Attempt{Check: "strike", Against: s, Ticked: []string{"against-wolves"}})
	assert.InDelta(t, 0.1, ticked.Chance-plain.Chance, 1e-12)
	assert.Contains(t, ticked.Working, "Old Foe bonus 2")
	assert.Len(t, rulestest.Prepare(t, s, rules.Attempt{Check: "stand-fast"}).Situations, 1)
}

func TestRollsGiveEachGradeAsOftenAsItsOddsSay(t *testing.T) {
	const rolls = 5000
	trial := rulestest.Prepare(t, barrows(t, "", delver), rules.Attempt{Check: "brawn", Modifier: -1})
	random := rand.New(rand.NewPCG(1, 1))
	said := map[string]float64{}
	for range rolls {
		_, says := trial.Roll(random)
		said[says] += 1.0 / rolls
	}
	for _, grade := range trial.Others[:4] {
		assert.InDelta(t, grade.Chance, said[grade.Label+"."], 0.025, grade.Label)
	}
}

func TestDiceReadSinglyAgreeWithBruteForce(t *testing.T) {
	s := barrows(t, `check.climb = {roll = "3d20", succeeds = """count(dice = 1) >= 2 or count(dice = 20) < 2 and \
		sum(dice, max(die - pick(die.place, brawn, grace, nerve), 0)) <= 4 + modifier"""}`, delver)
	hits := 0
	for roll := range 8000 {
		ones := 0
		twenties := 0
		over := 0
		for _, score := range []int{15, 12, 11} {
			die := 1 + roll%20
			ones += 1 / die
			twenties += die / 20
			over += max(die-score, 0)
			roll = roll / 20
		}
		if ones >= 2 || twenties < 2 && over <= 4 {
			hits++
		}
	}
	assert.InDelta(t, float64(hits)/8000, rulestest.Prepare(t, s, rules.Attempt{Check: "climb"}).Chance, 1e-12)
}
