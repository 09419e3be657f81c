package petalthrone_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

func TestAnAptitudeBoughtInPlayHalvesOnlyLaterSteps(t *testing.T) {
	s := rulestest.Character(
		t,
		"petal-throne",
		rulestest.Average+`, "stage": "play", "skills": [{"id": "sword", "level": 1}]`,
	)
	s = s.Try(func(b *character.Build) { b.SetTrait("aptitude", 2).Skill = "sword" })
	s = s.Try(func(b *character.Build) { b.SetSkill("sword", 2) })
	assert.Equal(t, 4+12/2, s.Skills[0].Cost)
}

func TestAnAptitudeFollowsItsSkillWhenThatIsReworded(t *testing.T) {
	s := rulestest.Character(t, "petal-throne", `"stage": "play",
		"skills": [{"id": "scholar", "level": 3, "detail": "Lwa"}],
		"traits": [{"id": "aptitude", "skill": "scholar", "detail": "Lwa"}]`)
	assert.Equal(t, 15, s.Try(func(b *character.Build) { b.Skills[0].Detail = "Law" }).Skills[0].Cost)
}

func TestAnAptitudeForASpellGroupHalvesTheSpellsLearntAfterIt(t *testing.T) {
	spell := func(group string) character.Item {
		return character.Item{
			List:   "spells",
			Name:   "A spell",
			Fields: map[string]string{"group": group, "skill-points": "6"},
		}
	}
	s := rulestest.Character(t, "petal-throne", rulestest.Average+`, "stage": "play"`)
	whole := s.Value("skill-points-left").Number
	s = s.Try(func(b *character.Build) { b.Items = append(b.Items, spell("Pedhétl")) })
	s = s.Try(func(b *character.Build) { b.SetTrait("aptitude", 2).Detail = "pedhetl" })
	s = s.Try(func(b *character.Build) { b.Items = append(b.Items, spell("PEDHETL"), spell("Fire")) })
	assert.Equal(t, whole-6-3-6, s.Value("skill-points-left").Number)
}

func TestAnAptitudeThatIsTakenAgainGivesNoRefundAndCostsNothing(t *testing.T) {
	left := func(keys string, edits ...func(*character.Build)) int {
		s := rulestest.Character(t, "petal-throne", `"stage": "play", `+keys)
		for _, change := range edits {
			s = rulestest.InPlay(s, rulestest.Today, change)
		}
		return s.Value("skill-points-left").Number
	}
	take := func(skill, group string) func(*character.Build) {
		return func(b *character.Build) {
			b.Traits = []character.Trait{{ID: "aptitude", Level: 2, Skill: skill, Detail: group}}
		}
	}
	drop := func(b *character.Build) { b.Traits = nil }
	axe := func(level int) func(*character.Build) { return func(b *character.Build) { b.SetSkill("axe", level) } }
	spell := func(b *character.Build) {
		b.Items = []character.Item{{
			List:   "spells",
			Name:   "Mend",
			Fields: map[string]string{"group": "Healing", "skill-points": "10"},
		}}
	}
	assert.Equal(t, 21-16, left("", take("axe", ""), drop, axe(2), take("axe", "")))
	assert.Equal(t, 21-10, left("", take("", "Healing"), drop, spell, take("", "Healing")))
	const held = `"skills": [{"id": "axe", "level": 2}], "traits": [{"id": "aptitude", "level": 2, "skill": "axe"}]`
	assert.Equal(t, 21-8, left(held, drop, axe(3), take("axe", ""), axe(2)))
}

func TestAGeneratedSorcererCanCast(t *testing.T) {
	rs := rulestest.Rules(t, "petal-throne", "")
	for _, s := range rulestest.Generate(t, rs, generate.Brief{Archetype: "sorcerer"}, 30) {
		assert.Equal(t, "Can cast spells", s.Facts[0].Name)
	}
}
