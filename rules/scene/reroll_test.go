package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

func TestOnlyAGeneratedMemberIsRerolled(t *testing.T) {
	s := tekumel(t, "guard", "guard")
	figures := scene.UsualFigures(s.Rules)
	figures.Name = "Ogre"
	ogre, err := figures.Sheet()
	require.NoError(t, err)
	s, err = s.Add(scene.Member{Side: 1, Sheet: ogre})
	require.NoError(t, err)
	_, err = s.Reroll(3, 1)
	assert.ErrorContains(t, err, "Ogre was not generated")

	promoted := s.Edit(2, func(m *scene.Member) { m.File = "guard.tsmith" })
	_, err = promoted.Reroll(2, 1)
	assert.ErrorContains(t, err, "is a character of the campaign")
}

func TestAMemberIsRerolledOnlyBeforeItIsHurt(t *testing.T) {
	s := tekumel(t, "guard", "guard")
	s = s.Reorder(s.Order(), dice())
	hurt := typed(t, s, "-5", 2)
	for name, after := range map[string]*scene.Scene{
		"hurt":          hurt,
		"healed again":  typed(t, hurt, "+5", 2),
		"out":           s.Record(scene.Event{Changes: []scene.Change{{Who: 2, Out: new(true)}}}),
		"hurt long ago": s.Edit(2, func(m *scene.Member) { m.Sheet = m.Sheet.Try(loseHealth) }),
	} {
		_, err := after.Reroll(2, 1)
		assert.ErrorContains(t, err, "has been hurt", name)
		_, err = after.Reroll(1, 1)
		assert.NoError(t, err, name)
	}
}

func loseHealth(b *character.Build) { b.Lost = map[string]int{"health": 3} }
