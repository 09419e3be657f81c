package systems_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

// overSeeds is how often one cast list beats another, in the mean of many casts.
func overSeeds(t *testing.T, rs *rules.RuleSet, casts int, one, other string) (wins float64) {
	const runs = 200
	for seed := range uint64(casts) {
		field, err := fight.FaceToFace(castFrom(t, rs, one, 2*seed), castFrom(t, rs, other, 2*seed+1))
		require.NoError(t, err)
		field.IsRough = true
		wins += rulestest.FightOn(t, runs, field).Wins[0] / float64(casts)
	}
	return wins
}

func castFrom(t *testing.T, rs *rules.RuleSet, list string, seed uint64) (sheets []*rules.Sheet) {
	members, err := scene.Generate(t.Context(), rs, nil, 0, list, seed)
	require.NoError(t, err)
	for _, m := range members {
		sheets = append(sheets, m.Sheet)
	}
	return sheets
}

func TestArchetypesDeserveTheirNames(t *testing.T) {
	for _, c := range []struct {
		game, one, other string
		least            float64
	}{
		{"petal-throne", "leader", "ordinary guard", 0.65},
		{"petal-throne", "leader", "guard", 0.35},
		{"petal-throne", "warrior", "sailor", 0.65},
		{"petal-throne", "guard", "sailor", 0.55},
		{"petal-throne", "giant serpent", "ordinary guard", 0.35},
		{"petal-throne", "4 elite sorcerer", "4 ordinary farmer", 0.85},
		{"yags", "leader", "soldier", 0.55},
		{"joyous-heroes", "3 renowned warrior", "3 ordinary warrior", 0.8},
	} {
		wins := overSeeds(t, rulestest.Newest(t, c.game, ""), 40, c.one, c.other)
		t.Logf("%s against %s, in %s: %.2f", c.one, c.other, c.game, wins)
		assert.GreaterOrEqual(t, wins, c.least, "%s against %s", c.one, c.other)
	}
}
