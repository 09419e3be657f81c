package scene_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

func names(s *scene.Scene) (all []string) {
	for _, m := range s.Members {
		all = append(all, m.Name())
	}
	return all
}

func TestCopiesNumberThemselves(t *testing.T) {
	s := tekumel(t, "2 wolf", "wolf")
	s, err := s.Add(s.Members[1].Copy(), s.Members[1].Copy())
	require.NoError(t, err)
	assert.Equal(t, []string{"Wolf", "Wolf 2", "Wolf 3", "Wolf 4", "Wolf 5"}, names(s))
	assert.Equal(t, "5 × Wolf", s.List(s.Members))
}

func TestARerollKeepsTheKindAndThePlace(t *testing.T) {
	s := tekumel(t, "wolf", "elite sorcerer")
	next, err := s.Reroll(2, 99)
	require.NoError(t, err)
	assert.NotEqual(t, s.Members[1].Name(), next.Members[1].Name())
	assert.Equal(t, "1 × Elite Sorcerer", next.List(next.On(1)))
}

func TestASceneHoldsOneGameAndOneEdition(t *testing.T) {
	old := staged(t, rulestest.Rules(t, "petal-throne", ""), "guard", "guard")
	_, err := tekumel(t).Add(old.Members[0])
	assert.ErrorContains(t, err, "uses edition 1 of the game, but the scene uses edition 2")
	_, err = scene.New(rulestest.Newest(t, "yags", "")).Add(old.Members[0])
	assert.ErrorContains(t, err, "but the scene's game is YAGS")
	_, err = old.Weigh(context.Background(), 10, 1)
	assert.ErrorContains(t, err, "move it to edition 2")

	moved, err := old.MoveTo(2)
	require.NoError(t, err)
	assert.Equal(t, names(old), names(moved))
	_, err = moved.Weigh(context.Background(), 10, 1)
	assert.NoError(t, err)
}

func TestACastBeyondTheLimitMakesNobody(t *testing.T) {
	_, err := scene.Generate(context.Background(), tekumel(t).Rules, nil, 0, "150 guard, 51 wolf", 1)
	assert.EqualError(t, err, "that list comes to 201 characters, and the limit is 200")
}
