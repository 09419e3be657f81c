package stage

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
)

func TestTheTableDoesNotLetADampenerCast(t *testing.T) {
	g := fighting(t, "petal-throne", "sorcerer", "wolf")
	g.edit(func(s *scene.Scene) {
		s.Members[0].Sheet = s.Members[0].Sheet.Try(func(b *character.Build) { b.SetTrait("magic-dampener", 1) })
	})
	events := len(g.scene().Log)
	g.Types("a")
	for _, move := range g.scene().Fighter(1).Moves() {
		if move.Kind == fight.Spell {
			break
		}
		g.Types("↓")
	}
	g.Sees(": 0%")
	g.Types("1\n\n")
	g.Shows("Cannot cast spells. No spell works near a Magic Dampener.")
	assert.Len(t, g.scene().Log, events)
	assert.Empty(t, g.lost(1))
}

func TestACasterBehindTheLineIsOfferedASpellFirst(t *testing.T) {
	g := fighting(t, "petal-throne", "elite sorcerer, guard", "wolf")
	g.edit(func(s *scene.Scene) { s.Members[0].Behind = true })
	g.Types("a")
	g.Shows("Cast ")
	assert.NotContains(t, g.shown(), "is in the back line")
}
