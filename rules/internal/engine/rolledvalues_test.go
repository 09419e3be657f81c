package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

const gamblers = `
group.rank = { name = "Rank", of = "score", min = 2, max = 2 }
score.level = { name = "Level", group = "rank" }
value.grit = { name = "Grit", roll = "d6", track = true }
value.purse = { name = "Purse", roll = "(level)d4", formula = "rolled.purse * 10 + 1" }
value.mana = { name = "Mana", roll = "d6", when = "level > 2" }
archetype.rat = { name = "Rat", stat-block = true, set.purse = 0 }
`

func TestARolledValueIsDueUntilItIsStoredWithTheCharacter(t *testing.T) {
	rs := rulestest.Game(t, gamblers)
	s := rs.NewCharacter()
	assert.Equal(t, []string{
		"Grit has not been rolled yet, and counts as 0. Roll d6, or type what your own dice show.",
		"Purse has not been rolled yet, and counts as 0. Roll 2d4, or type what your own dice show.",
	}, messages(s))

	s = s.Try(func(b *character.Build) {
		rules.TypeRoll(b, rs.Values.Get("grit"), 2)
		rules.TypeRoll(b, rs.Values.Get("grit"), 5)
		rules.TypeRoll(b, rs.Values.Get("purse"), 3)
	})
	alone := rulestest.Parse(t, []byte(rulestest.Encode(t, s)))
	for _, s := range []*rules.Sheet{s, alone, rs.Evaluate(model.PlayersCopy(s))} {
		assert.Empty(t, s.Problems)
		assert.Equal(t, "rolled 5", s.Value("grit").Working.String())
		assert.Equal(t, 31, s.Value("purse").Number)
	}
}

func TestTheGeneratorRollsEachValueThatApplies(t *testing.T) {
	rs := rulestest.Game(t, gamblers)
	for _, archetype := range []string{"", "rat"} {
		seen := map[int]bool{}
		for _, s := range rulestest.Generate(t, rs, generate.Brief{Archetype: archetype}, 60) {
			assert.Empty(t, s.Problems)
			assert.Equal(t, archetype == "", s.Value("purse").Number > 20)
			assert.Zero(t, s.Value("mana").Number)
			seen[s.Value("grit").Number] = true
		}
		assert.Equal(t, map[int]bool{1: true, 2: true, 3: true, 4: true, 5: true, 6: true}, seen)
	}
}

func TestABlankSheetHasBoxesForTheBestRoll(t *testing.T) {
	rs := rulestest.Game(t, gamblers)
	var boxes []int
	for _, block := range rs.Engine.Blocks(rs.NewCharacter()) {
		if block.Style == rules.Tracks {
			boxes = append(boxes, block.Rows[0].Max)
		}
	}
	assert.Equal(t, []int{6}, boxes)
}

func TestDiceInAValuesFormulaAreToldWhereToGo(t *testing.T) {
	_, err := rulestest.Game(t, gamblers).With(`value.luck = { name = "Luck", formula = "d6 + level" }`)
	require.ErrorContains(t, err, "move the dice to the value's roll, or make it a score in a group that is rolled")
}

func TestAGameWithDiceOfItsOwnTakesNoRolledValue(t *testing.T) {
	_, err := rulestest.Newest(t, "dark-eye", "").With(`value.luck = { name = "Luck", roll = "d6" }`)
	require.ErrorContains(t, err, "has its own way of creating")
}
