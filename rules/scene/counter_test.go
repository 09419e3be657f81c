package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/scene"
)

func TestACounterIsWhatTheLogAddsUpTo(t *testing.T) {
	s := tekumel(t, "wolf").WithCounter(scene.Counter{Name: "Arrows", Start: 20})
	arrows := s.Counters[0]
	s = s.CountTo(arrows, 19).CountTo(arrows, 17)
	assert.Len(t, s.Log, 1)
	assert.Equal(t, "Arrows goes from 20 to 17.", lastSays(s))
	assert.Equal(t, 17, s.Counted(arrows))
	assert.Equal(t, 20, s.Restart().Counted(arrows))

	s = s.WithoutCounter(arrows.ID).WithCounter(scene.Counter{Name: "Alarm", Segments: 4})
	alarm := s.Counters[0]
	assert.Zero(t, s.Counted(alarm), "it inherits nothing from the arrows")
	s = s.CountTo(alarm, 9)
	assert.Equal(t, 4, s.Counted(alarm))
	assert.Equal(t, "The clock “Alarm” is full.", lastSays(s))
}

func TestTalkTurnsIntoAFightWithoutThoseWhoStandAside(t *testing.T) {
	s := tekumel(t, "warrior", "2 wolf").WithActivity(scene.Talk)
	assert.Equal(t, "Others", s.SideName(1))
	assert.False(t, s.IsFight())
	assert.Equal(t, "The scene ends.", lastSays(s.End(scene.Ending{}, dice())))

	s = s.TurnIntoFight([]scene.ID{2})
	assert.True(t, s.IsFight())
	_, acting := turns(begun(s), 2)
	assert.Equal(t, []scene.ID{3, 1}, acting)
	assert.False(t, s.Restart().IsFight())
}
