package merge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model/merge"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
)

func TestAPlayersFirstRollIsTakenAndASecondIsAskedAbout(t *testing.T) {
	rs, err := systems.All().ReadGame("mine", `value.grit = { name = "Grit", roll = "d6" }`)
	require.NoError(t, err)
	blank := rs.NewCharacter()
	rolled := func(number int) *rules.Sheet {
		return blank.Try(func(b *character.Build) { rules.TypeRoll(b, rs.Values.Get("grit"), number) })
	}
	first := merge.Compare(blank, blank, rolled(2))
	assert.Equal(t, 2, rs.Evaluate(merge.Apply(blank.Build, first)).Value("grit").Number)

	second := merge.Compare(rolled(2), rolled(2), rolled(6))
	require.Len(t, second, 1)
	assert.Equal(t, merge.Undecided, second[0].Choice)
}
