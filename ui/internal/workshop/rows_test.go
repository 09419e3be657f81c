package workshop

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/draft"
)

func TestTheListFollowsAnItemToAnotherListAndOutOfASearch(t *testing.T) {
	u := editing(t, "mine.game.toml", starter())
	sword := draft.Path{"item", "sword"}
	u.enter(sword)
	page := u.step()
	before := indexOfEntry(page.list.Items(), sword)
	u.document.Replace(u.draft().Set(sword.To("list"), draft.Text("gear")))
	assert.NotEqual(t, before, indexOfEntry(page.list.Items(), sword))
	assert.Equal(t, page.rows(), page.list.Items())

	page.search.Set("sword")
	page.update()
	require.GreaterOrEqual(t, indexOfEntry(page.list.Items(), sword), 0)
	u.Fills("Name|", "Blade")
	assert.Equal(t, -1, indexOfEntry(page.list.Items(), sword))
}

func TestARemovalReachesEveryOneOfManyEntries(t *testing.T) {
	d, err := draft.OfGame(registry, "mine", starter()+manyEntries(500, "item", "archetype"))
	require.NoError(t, err)
	d = withoutEntry(withoutEntry(d, draft.Path{"list", "weapons"}), draft.Path{"skill", "stealth"})
	assert.False(t, d.Has(draft.Path{"item", "item-499"}))
	assert.NotContains(t, d.String(), "'sword'")
	assert.Equal(t, 500, strings.Count(d.String(), "weights = {strength = 5}\n"))
}
