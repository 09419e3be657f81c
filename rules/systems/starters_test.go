package systems_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/systems"
)

func castOf(t *testing.T, rs *rules.RuleSet, brief generate.Brief, count int) (sheets []*rules.Sheet) {
	cast, err := generate.New(rs, brief)
	require.NoError(t, err)
	for range count {
		sheet, err := cast.Next()
		require.NoError(t, err, brief)
		require.Empty(t, sheet.Errors(), brief)
		sheets = append(sheets, sheet)
	}
	return sheets
}

func TestEachStarterGeneratesChecksAndFights(t *testing.T) {
	starters := systems.All().Starters()
	require.Len(t, starters, 3)
	for _, rs := range starters {
		for _, archetype := range rs.Archetypes.IDs() {
			side := castOf(t, rs, generate.Brief{Archetype: archetype, Seed: 1}, 4)
			result := rulestest.Fight(t, 1000, side, side)
			assert.InDelta(t, 0.5, result.Wins[0], 0.06, "%s against themselves", archetype)
			for _, check := range side[0].Checks() {
				attempt := rules.Attempt{Check: check.ID}
				if check.Opposed {
					attempt.Against = side[1]
				}
				_, err := side[0].Prepare(attempt)
				assert.NoError(t, err)
			}
		}
		powers := rs.Powers.IDs()
		brief := generate.Brief{Archetype: rs.Archetypes.IDs()[0], Seed: 2}
		plain := castOf(t, rs, brief, 8)
		brief.Power = powers[len(powers)-1]
		result := rulestest.Fight(t, 1000, castOf(t, rs, brief, 8), plain)
		assert.Greater(t, result.Wins[0], 0.6, "power counts in %s", rs.Name)
	}
}

func TestASkillBeginsAtItsBaseAndCostsOnlyWhatIsAbove(t *testing.T) {
	rs := systems.All().Starter("skills-in-per-cent")
	dodge := func(reflexes, chosen int) rules.HeldSkill {
		sheet := rs.NewCharacter().Try(func(b *character.Build) {
			b.Scores["reflexes"] = reflexes
			if chosen > 0 {
				b.SetSkill("dodge", chosen)
			}
		})
		return sheet.Skills[slices.IndexFunc(sheet.Skills, func(s rules.HeldSkill) bool { return s.ID == "dodge" })]
	}
	assert.Equal(t, []int{24, 0}, []int{dodge(12, 0).Level, dodge(12, 0).Cost})
	assert.Equal(t, []int{40, 16}, []int{dodge(12, 40).Level, dodge(12, 40).Cost})
	assert.Equal(t, []int{30, 0}, []int{dodge(15, 26).Level, dodge(15, 26).Cost}, "the base has overtaken the choice")

	_, err := rs.With(`skill.dodge.base = "vitality"`)
	assert.ErrorContains(t, err, `can use only scores and classes (roles), and "vitality" is neither`)
}

func TestAGMsOwnCrowdKeepsWhatItIsStronglyDrawnTo(t *testing.T) {
	for _, sheet := range castOf(t, systems.All().Starter("aspects-and-stress"),
		generate.Brief{Archetype: "schemer", Seed: 3}, 9) {
		assert.True(t, slices.ContainsFunc(sheet.Skills, func(s rules.HeldSkill) bool { return s.ID == "charm" }),
			sheet.Build.Name)
	}
}

func TestWithoutArchetypesEveryoneIsArmed(t *testing.T) {
	rs, err := systems.All().ReadGame("torch", `list.weapons = { name = "Weapons", columns = ["damage"] }
item.axe = { name = "Axe", list = "weapons" }
attack.blow = { list = "weapons", attack = 1, damage = 2 }`)
	require.NoError(t, err)
	assert.Equal(t, []character.Item{{List: "weapons", ID: "axe", Fields: map[string]string{}}},
		castOf(t, rs, generate.Brief{}, 1)[0].Build.Items)
}

func TestASharpshooterIsWeighedByItsAim(t *testing.T) {
	sheet := castOf(t, systems.All().Starter("aspects-and-stress"), generate.Brief{Archetype: "sharpshooter", Seed: 5},
		1)[0]
	assert.Equal(t, "From afar", fight.Attacks(sheet)[0].Name)
}
