package workshop

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/draft"
	"traitsmith/rules/gamefile"
)

func TestAClassGetsAGrantAndAnEffectWithAFormulaInItsForm(t *testing.T) {
	u := editing(t, "mine.game.toml", starter())
	require.True(t, u.enter(draft.Path{"role", "scout", "grants"}))
	u.Press("Add a grant or a choice")
	u.Types("3")
	u.Under("Offers a choice from")
	u.Types("\n")
	u.Types("Knack\n")
	u.Idle()
	u.Press("Add an effect")
	u.Types("Defence\n")
	u.Idle()
	u.Types("Agility / 5 ")

	verdict := u.assessed()
	require.Empty(t, verdict.Mistakes)
	scout := verdict.Rules.Roles.Get("scout")
	assert.Equal(t, []gamefile.Grant{{Level: 3, From: []string{"knack"}}}, scout.Grants)
	require.Len(t, scout.Effects, 1)
	assert.Equal(t, "agility / 5", scout.Effects[0].By.Formula.Text)
}
