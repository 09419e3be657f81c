package workshop

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/draft"
)

func TestANameThatLeavesAKitTakesItsWeightAlong(t *testing.T) {
	u := editing(t, "mine.game.toml", `
item.rope = { name = "Rope", list = "gear" }

[archetype.pedlar]
name = "Pedlar"
kit = [{ list = "gear", names = ["Lamp", "rope", "Tent"], weights = [1, 2, 3] }]`)
	weights := draft.Path{"archetype", "pedlar", "kit", "0", "weights"}
	assert.Equal(t, []string{"1", "3"}, withoutEntry(u.draft(), draft.Path{"item", "rope"}).Texts(weights))

	require.True(t, u.enter(draft.Path{"archetype", "pedlar", "kit"}))
	u.Press("Lamp  ×")
	assert.Equal(t, []string{"2", "3"}, u.draft().Texts(weights))
	assert.Empty(t, u.assessed().Mistakes)
}
