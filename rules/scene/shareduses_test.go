package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/resources"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
)

func TestActionsThatShareTheirUsesAreSpentTogetherAtTheTable(t *testing.T) {
	breath := func(name string) character.Item {
		fields := map[string]string{"spell-harm": "1", "recharges-on": "5", "shares-uses": "Breaths"}
		return character.Item{List: "special-actions", Name: name, Fields: fields}
	}
	rs := rulestest.Game(t, resources.Starter("classes-and-levels"))
	drake := rs.Evaluate(&character.Build{StatBlock: true, Set: map[string]int{"hit-points": 20},
		Items: []character.Item{breath("Frost"), breath("Flame")}})
	s := begun(facing(t, drake, drake))
	require.Equal(t, new(1), using(t, s, 1, "Frost").Move.UsesLeft)

	s = acted(t, s, using(t, s, 1, "Flame", 2))
	assert.Equal(t, new(0), using(t, s, 1, "Flame").Move.UsesLeft)
	assert.Equal(t, new(0), using(t, s, 1, "Frost").Move.UsesLeft)
	assert.Equal(t, new(1), using(t, s, 2, "Frost").Move.UsesLeft)
}
