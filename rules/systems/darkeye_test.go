package systems_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

// passes is the talent test as the book has it.
func passes(dice, attributes [3]int, pool int) bool {
	ones := 0
	twenties := 0
	excess := 0
	spare := 0
	for i, die := range dice {
		if die == 1 {
			ones++
		} else if die == 20 {
			twenties++
		}
		excess += max(die-attributes[i], 0)
		spare += max(attributes[i]-die, 0)
	}
	switch {
	case ones >= 2 || twenties >= 2:
		return ones >= 2
	case pool >= 0:
		return excess <= pool
	}
	return excess == 0 && spare >= -pool
}

func TestTheOddsOfATalentTestAgreeWithBruteForce(t *testing.T) {
	rs := rulestest.Newest(t, "dark-eye", "")
	random := rand.New(rand.NewPCG(3, 20))
	for range 40 {
		attributes := [3]int{1 + random.IntN(21), 1 + random.IntN(21), 1 + random.IntN(21)}
		value := random.IntN(39) - 20
		modifier := random.IntN(11) - 5
		difficulty := random.IntN(8)
		const climber = `"scores": {"courage": %d, "agility": %d, "strength": %d},
			"skills": [{"id": "climbing", "level": %d}]`
		s := rulestest.Playing(t, rs, fmt.Sprintf(climber, attributes[0], attributes[1], attributes[2], value))
		passed := 0
		for i := range 8000 {
			if passes([3]int{1 + i%20, 1 + i/20%20, 1 + i/400}, attributes, value+modifier-difficulty) {
				passed++
			}
		}
		trial := rulestest.Prepare(t, s, rules.Attempt{Check: "climbing", Modifier: modifier, Target: &difficulty})
		assert.InDelta(t, float64(passed)/8000, trial.Chance, 1e-9, trial.Working)
	}
}

func TestTwelveHeroTypesStartWith88Talents(t *testing.T) {
	rs := rulestest.Newest(t, "dark-eye", "")
	assert.Len(t, rs.Roles.All(), 12)
	assert.Len(t, rs.NewCharacter().Skills, 88)

	start := func(role, skill string) int {
		s := rulestest.Playing(t, rs, `"roles": ["`+role+`"]`)
		return s.Skills[slices.IndexFunc(s.Skills, func(held rules.HeldSkill) bool { return held.ID == skill })].Level
	}
	assert.Equal(t, []int{7, -6, 5, 4, 5, 0},
		[]int{start("novadi", "riding"), start("dwarf", "swimming"), start("hunter", "hiding"),
			start("elf", "fulminictus"),
			start("witch", "hexenspeichel"), start("thief", "polearms")})
}

func TestTheCreaturesOfTheDarkEyeFightWithTheirPrintedFigures(t *testing.T) {
	for id, want := range map[string]struct{ attack, parry, protection, leastLife, mostLife int }{
		"goblin": {8, 7, 0, 11, 16}, "experienced-goblin": {10, 9, 0, 21, 26}, "veteran-goblin": {13, 11, 0, 26, 31},
		"lizard-man": {8, 6, 2, 17, 27}, "experienced-lizard-man": {11, 8, 2, 32, 42},
		"veteran-lizard-man": {13, 10, 2, 47, 57},
		"ape-man":            {9, 8, 0, 25, 25}, "experienced-ape-man": {9, 8, 0, 30, 30},
		"veteran-ape-man": {9, 8, 0, 35, 35},
		"krakonier":       {9, 9, 3, 21, 26}, "experienced-krakonier": {12, 11, 4, 41, 46},
		"veteran-krakonier": {14, 13, 5, 61, 66},
	} {
		for _, s := range rulestest.Generate(t, rulestest.Newest(t, "dark-eye", ""), generate.Brief{Archetype: id}, 4) {
			line := fight.Attacks(s)[0]
			life := s.Value("life").Number
			assert.Equal(t, []int{want.attack, want.parry, want.protection},
				[]int{line.Attack, *line.Defence, s.Value("protection").Number}, id)
			assert.True(t, life >= want.leastLife && life <= want.mostLife, "%s has %d life", id, life)
			assert.Empty(t, s.Skills, id)
		}
	}
}
