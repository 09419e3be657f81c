package systems_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

func withTrait(s *rules.Sheet, id string, level int) *rules.Sheet {
	return s.Try(func(b *character.Build) { b.SetTrait(id, level) })
}

// printedRow finds a row of the sheet by its block and its label.
func printedRow(t *testing.T, s *rules.Sheet, block, label string) rules.Row {
	t.Helper()
	for _, b := range s.Rules.Engine.Blocks(s) {
		for _, row := range b.Rows {
			if b.ID == block && row.Label == label {
				return row
			}
		}
	}
	t.Fatalf("the block %s has no row %s", block, label)
	return rules.Row{}
}

func TestTraitsWithoutAConditionCountInDefenceAndDamage(t *testing.T) {
	plain := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""), rulestest.Average+`,
		"skills": [{"id": "sword", "level": 1}],
		"items": [{"list": "weapons", "id": "sword"}, {"list": "weapons", "id": "bow"}]`)
	for _, c := range []struct {
		trait                  string
		level, melee, missiles int
		damage                 string
	}{
		{"decisive", 2, 11, 10, "8"},
		{"decisive", 3, 12, 11, "8"},
		{"small-build", 1, 11, 11, "8"},
		{"small-build", 2, 12, 11, "8"},
		{"large-build", 1, 11, 10, "8"},
		{"large-build", 2, 11, 9, "9"},
	} {
		s := withTrait(plain, c.trait, c.level)
		about := fmt.Sprint(c.trait, c.level)
		sword := fight.Attacks(s)[0]
		bow := fight.Attacks(s)[1]
		assert.Equal(t, fight.Attack{Name: "Sword", Attack: 11, Defence: &c.melee, Damage: c.damage}, sword, about)
		assert.Equal(t, "7", bow.Damage, about)
		assert.Equal(t, c.missiles, s.Value("missile-defence").Number, about)
		assert.InDelta(t, float64(c.melee-5)/10, chanceOf(t, s, "defence-sword"), 1e-12, about)
		assert.InDelta(t, float64(c.missiles-5)/10, chanceOf(t, s, "missile-defence"), 1e-12, about)
		for _, situation := range s.Situations() {
			assert.NotRegexp(t, "Defending|Attackers", situation.Name, about)
		}
	}
}

func TestClumsyCountsInEveryCheckOfDexterityOutsideCombat(t *testing.T) {
	const keys = rulestest.Average + `, "skills": [{"id": "stealth", "level": 1}, {"id": "sword", "level": 1}]`
	first := rulestest.Character(t, "petal-throne", keys)
	second := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""), keys)
	lost := func(plain *rules.Sheet, level int, attempt rules.Attempt) float64 {
		clumsy := withTrait(plain, "clumsy", level)
		return rulestest.Prepare(t, plain, attempt).Chance - rulestest.Prepare(t, clumsy, attempt).Chance
	}
	for _, s := range []*rules.Sheet{first, second} {
		assert.InDelta(t, 0.2, lost(s, 2, rules.Attempt{Check: "dexterity"}), 1e-12)
		assert.InDelta(t, 0.2, lost(s, 2, rules.Attempt{Check: "dexterity", With: "stealth"}), 1e-12)
		assert.Zero(t, lost(s, 1, rules.Attempt{Check: "dexterity"}))
		assert.Zero(t, lost(s, 2, rules.Attempt{Check: "dexterity", With: "sword"}))
		assert.Zero(t, lost(s, 2, rules.Attempt{Check: "dexterity", Ticked: []string{"In combat"}}))
		assert.Zero(t, lost(s, 2, rules.Attempt{Check: "intelligence", With: "stealth"}))
	}
	assert.InDelta(t, 0.2, lost(second, 2, rules.Attempt{Check: "stealth"}), 1e-12)
	assert.Zero(t, lost(second, 2, rules.Attempt{Check: "hiking"}))
	assert.Zero(t, lost(second, 2, rules.Attempt{Check: "attack-bare-hands"}))
	assert.Zero(t, lost(ritualist(t, "", func(*character.Build) {}), 2, rules.Attempt{Check: "cast-light"}))
	stealth := printedRow(t, withTrait(second, "clumsy", 2), "skills", "Stealth")
	assert.Equal(t, []string{"Dex", "3 or less"}, stealth.Cells)
}

func TestAHunchbackRollsMeleeSkillsAsTheAttackLineDoes(t *testing.T) {
	s := rulestest.Playing(t, rulestest.Newest(t, "yags", ""), `"traits": [{"id": "hunchback"}],
		"skills": [{"id": "single-weapon", "level": 4}, {"id": "sleight", "level": 4}]`)
	assert.InDelta(t, 0.45, chanceOf(t, s, "single-weapon"), 1e-12)
	assert.InDelta(t, 0.65, chanceOf(t, s, "sleight"), 1e-12)
}

func TestLargeAndSmallChangeThePrintedReach(t *testing.T) {
	s := rulestest.Playing(t, rulestest.Newest(t, "yags", ""), `"items": [{"list": "weapons", "id": "scramasax"}]`)
	notes := func(s *rules.Sheet) []string {
		rows := fight.Table(s).Rows
		return []string{rows[0].Text, rows[1].Text}
	}
	assert.Equal(t, []string{"Reach: 1", "Reach: 0; stun"}, notes(s))
	assert.Equal(t, []string{"Reach: 1", "Reach: 0, plus 1 for Large; stun"}, notes(withTrait(s, "large", 1)))
	assert.Equal(t, []string{"Reach: 1, less 1 for Small", "Reach: 0; stun"}, notes(withTrait(s, "small", 1)))
}
