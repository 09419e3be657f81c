package workshop

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/draft"
)

const narrowStats = `
group.stat = { name = "Stat", of = "score", min = 1, max = 5, default = 2 }
score.might = { name = "Might", group = "stat" }
`

func (u *user) statRange(t *testing.T) []int {
	verdict := u.assessed()
	require.Empty(t, verdict.Mistakes)
	group := verdict.Rules.Groups.Get("stat")
	return []int{group.Min, group.Max, group.Default}
}

func TestAGroupsRangeFollowsItsDiceAsTheyAreTyped(t *testing.T) {
	u := editing(t, "mine.game.toml", narrowStats)
	require.True(t, u.enter(draft.Path{"group", "stat", "roll"}))
	u.Types("3d6")
	assert.Equal(t, []int{3, 18, 3}, u.statRange(t))
	u.Types("kh2")
	assert.Equal(t, []int{2, 12, 3}, u.statRange(t))
}

func TestARangeThatCutsOffTheDiceIsPointedOutAndMended(t *testing.T) {
	u := editing(t, "mine.game.toml", `group.stat = { name = "Stat", of = "score", min = 1, max = 5, roll = "3d6" }
score.might = { name = "Might", group = "stat" }`)
	require.True(t, u.enter(draft.Path{"group", "stat", "roll"}))
	u.Shows("The dice give 3 to 18, but the range is 1 to 5.")
	u.Press("Set the range to match the dice")
	assert.Equal(t, []int{3, 18, 3}, u.statRange(t))
}
