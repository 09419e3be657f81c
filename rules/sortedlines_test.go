package rules

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/internal/spec"
)

func TestEveryKindOfEntryIsEitherCarriedOrKeptByTheCampaign(t *testing.T) {
	kept := []string{"archetype", "item", "names", "power"}
	for _, kind := range slices.Concat(new(RuleSet).kinds(), spec.OwnKinds) {
		assert.NotEqual(t, slices.Contains(kept, kind), slices.Contains(ruleKinds, kind),
			"decide whether every character, and so every player, gets the entries of the kind %s", kind)
	}
}
