package systems_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/systems"
)

func TestASummarySaysWhatTheNewestEditionOfItsGameDoes(t *testing.T) {
	registry := systems.All()
	var want []rules.Summary
	for _, first := range append(registry.FirstEditions(), registry.Starters()...) {
		newest, err := first.InEdition(first.Editions())
		require.NoError(t, err)
		want = append(want, newest.Summary())
	}
	assert.Equal(t, want, append(registry.BuiltInSummaries(), rules.StarterSummaries()...))
}
