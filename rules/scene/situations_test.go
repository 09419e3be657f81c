package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/resources"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

const ambusher = `
[trait.ambusher]
name = "Ambusher"
group = "knack"
levels = ["Better in some situations."]
effects = [
  { on = ["attack-bonus"], by = [2], when = "From ambush" },
  { on = ["cast"], by = [1], when = "Unobserved" },
]
`

func TestATickedSituationCountsInAnAttackAndInASpell(t *testing.T) {
	s := staged(t, rulestest.Game(t, resources.Starter("classes-and-levels")+ambusher), "wizard", "ogre")
	s = s.Edit(1, func(m *scene.Member) {
		m.Sheet = m.Sheet.Try(func(b *character.Build) {
			b.Traits = []character.Trait{{ID: "ambusher", Level: 1}}
			b.Items = []character.Item{{List: "spells", ID: "spark"}}
		})
	})
	for move, gain := range map[string]float64{"Fists": 0.1, "Cast Spark": 0.05} {
		action := using(t, s, 1, move, 2)
		usual := chanceOf(t, s, action)
		situations := s.Situations(action)
		require.Len(t, situations, 1, move)
		action.Ticked = []string{situations[0].ID}
		assert.InDelta(t, usual+gain, chanceOf(t, s, action), 1e-9, move)
	}
}

func TestATickedSituationCountsOnceInAContest(t *testing.T) {
	const rash = `
[trait.rash]
name = "Rash"
group = "talent"
levels = ["Better in some situations."]
effects = [{ on = ["melee-dice"], by = [2], dice = true, when = "Charging" }]
`
	hero := rulestest.Playing(t, rulestest.Newest(t, "joyous-heroes", rash), rulestest.Hero+`[{"id": "rash"}]`)
	s := facing(t, hero, hero)
	ticked := attack(s)
	ticked.Ticked = []string{"charging"}
	eased := attack(s)
	eased.Modifier = 2
	assert.InDelta(t, chanceOf(t, s, eased), chanceOf(t, s, ticked), 1e-9)
	assert.Greater(t, chanceOf(t, s, ticked), chanceOf(t, s, attack(s))+0.05)
}
