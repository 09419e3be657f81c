package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
)

const fighters = `
group.rank = { name = "Rank", of = "score", min = 1, max = 9 }
group.class = { name = "Class", of = "role" }
group.style = { name = "Style", of = "trait" }
group.craft = { name = "Craft", of = "skill", min = 1, max = 1 }
score.level = { name = "Level", group = "rank" }
trait.archer = { name = "Archer", group = "style", about = "Shoots straight." }
trait.fencer = { name = "Fencer", group = "style" }
skill.climb = { name = "Climb", group = "craft" }
skill.ride = { name = "Ride", group = "craft" }
skill.swim = { name = "Swim", group = "craft" }
role.knight = { name = "Knight", group = "class", needs = ["ride"] }

[role.fighter]
name = "Fighter"
group = "class"
grants = [{ gives = ["swim"], choose = 2, from = ["craft"] }, { from = ["style"] }, { level = 5, gives = ["ride"] }]
`

func TestARolesChoicesAreTickedOnItsPage(t *testing.T) {
	document := newIn(t, fighters)
	u := editing(t, document, "Classes")
	u.Shows("Needs Ride.")
	u.Press("Fighter")
	texts := []string{"2 still to choose", "Swim (already taken)", "Shoots straight.", "At level 5: Ride."}
	for _, text := range texts {
		u.Shows(text)
	}
	for _, label := range []string{"Swim", "Climb", "Ride", "Archer", "Fencer"} {
		u.Press(label)
	}
	assert.Empty(t, document.Sheet().Problems)
	assert.Equal(t, []character.Trait{{ID: "fencer", Level: 1}}, document.Sheet().Build.Traits, "it replaces Archer")
	u.Shows("Its requirements are met.")

	u.Press("Climb")
	u.Shows("1 still to choose")
	assert.Equal(t, []character.Skill{{ID: "ride", Level: 1}}, document.Sheet().Build.Skills)
}
