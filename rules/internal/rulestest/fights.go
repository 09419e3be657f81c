package rulestest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/fight"
)

// Fight sets some sides face to face, so many times.
func Fight(t testing.TB, runs int, sides ...[]*rules.Sheet) fight.Result {
	t.Helper()
	field, err := fight.FaceToFace(sides...)
	require.NoError(t, err)
	return FightOn(t, runs, field)
}

// FightOn fights on a field, so many times.
func FightOn(t testing.TB, runs int, field fight.Field) fight.Result {
	t.Helper()
	result, err := fight.Simulate(t.Context(), field, runs, 1)
	require.NoError(t, err)
	return result
}
