package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/internal/rulestest"
)

// wrapped is a system as a program written against the first release would make one.
type wrapped struct {
	rules.System
	rules.Generator
}

func TestARegistryStillTakesSystemsAsTheFirstReleaseDid(t *testing.T) {
	book := rulestest.Rules(t, "petal-throne", "").System
	for _, system := range []rules.System{book, wrapped{book, book.(rules.Generator)}} {
		rs, err := rules.NewRegistry(system).Get("petal-throne")
		require.NoError(t, err)
		rs, err = rs.With("budget.points.amount = 45")
		require.NoError(t, err)
		assert.Equal(t, 45, rs.NewCharacter().Value("points-left").Number)
		assert.Equal(t, 45, book.Evaluate(rs, &rules.Build{}).Value("points-left").Number, "one system serves all house rules")
		made := rulestest.Generate(t, rs, rules.Brief{}, 1)[0]
		assert.GreaterOrEqual(t, made.Value("points-left").Of, 45)
		assert.NotEmpty(t, made.Blocks())
	}
}
