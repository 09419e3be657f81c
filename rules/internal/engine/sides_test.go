package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/export"
	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

const steps = `
group.stat = { name = "Stat", of = "score", min = 1, max = 5, sides = [4, 6, 8, 10, 12] }
group.craft = { name = "Craft", of = "skill", min = 1, max = 3, sides = [4, 6, 10] }
group.people = { name = "People", of = "role" }
score.might = { name = "Might", group = "stat" }
skill.climb = { name = "Climb", group = "craft", uses = ["might"] }
role.troll = { name = "Troll", group = "people", bonuses.might = 1 }
value.luck = { name = "Luck", formula = "might + 5", sides = [6, 20] }
value.grit = { name = "Grit", formula = "sides.might + sides.climb + sides.luck" }
check.lift = { roll = "d(sides.might)", succeeds = "roll > 4" }
attack.blow = { attack = "0", damage = "d(sides.might)" }
check.try = { for = ["craft"], roll = "d(this.sides) + d(this.score.sides)", succeeds = "roll = 2" }

[check.test]
scores = ["stat"]
skills = ["craft"]
roll = "d(this.score.sides) + d(this.skill.sides)"
succeeds = "roll <= 2"
`

func TestALevelIsShownAndRolledAsItsDie(t *testing.T) {
	s := rulestest.Under(t, rulestest.Game(t, steps),
		`"roles": ["troll"], "scores": {"might": 2}, "skills": [{"id": "climb", "level": 3}]`)
	printed := export.Text(s, export.Options{})
	for _, text := range []string{"Might d8", "Climb d10", "Luck d20", "Roll d8."} {
		assert.Contains(t, printed, text)
	}
	assert.Equal(t, 8+10+20, s.Value("grit").Number)
	assert.Equal(t, "d8", fight.Attacks(s)[0].Damage)
	for attempt, chance := range map[*rules.Attempt]float64{
		{Check: "try-climb"}:                 1.0 / 80,
		{Check: "might-test", With: "climb"}: 1.0 / 80,
		{Check: "might-test"}:                2.0 / 8,
	} {
		assert.InDelta(t, chance, rulestest.Prepare(t, s, *attempt).Chance, 1e-12, attempt)
	}
}

func TestMistakesAboutSidesNameTheirCause(t *testing.T) {
	rs := rulestest.Game(t, steps)
	for text, want := range map[string]string{
		`group.people.sides = [4]`:          "only the levels of scores and skills",
		`group.stat.sides = [1]`:            "it must be from 2 to 1000",
		`value.luck.formula = "sides.grit"`: `"grit" is not shown as a die`,
		`value.luck.formula = "sides.luck"`: "in a circle",
	} {
		_, err := rs.With(text)
		assert.ErrorContains(t, err, want, text)
	}
}
