package shell

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func fileOf(name string) string {
	return fmt.Sprintf(`{"format": 1, "system": "petal-throne", "name": %q}`, name)
}

// withCurrentRow opens a campaign of Bo, Cy and Di, and moves to Cy's row.
func withCurrentRow(t *testing.T) *user {
	u := newUser(t)
	u.campaignWith(map[string]string{"Bo.tsmith": fileOf("Bo"), "Cy.tsmith": fileOf("Cy"), "Di.tsmith": fileOf("Di")})
	kit.Focus(u.campaign.Search)
	u.Types("↓")
	require.Contains(t, u.libraryActions(), "Delete Cy")
	return u
}

func (u *user) libraryActions() string {
	u.menu("Actions for the Ticked")
	shown := uitest.Drawn(kit.Front())
	u.Types("⎋")
	u.Idle()
	return shown
}

func TestTheCurrentRowStaysOnItsCharacterWhenAnotherSortsAboveIt(t *testing.T) {
	u := withCurrentRow(t)
	u.write("c/Al.tsmith", fileOf("Al"))
	u.listed(4)
	assert.Contains(t, u.libraryActions(), "Delete Cy")
}

func TestTheCurrentRowFollowsARename(t *testing.T) {
	u := withCurrentRow(t)
	u.act("Rename")
	u.Types("Zed\n")
	u.Until("the new name", func() bool {
		listings := u.campaign.Library().Listings
		return len(listings) == 3 && listings[2].Title() == "Zed"
	})
	u.Idle()
	assert.Contains(t, u.libraryActions(), "Delete Zed")
}

func TestNobodyInheritsTheSelectionOfACharacterThatIsGone(t *testing.T) {
	u := withCurrentRow(t)
	u.act("Select all")
	for _, name := range []string{"Bo", "Cy"} {
		require.NoError(t, os.Remove(u.path("c/"+name+".tsmith")))
	}
	u.listed(1)
	u.write("c/Cy.tsmith", fileOf("Another"))
	u.listed(2)
	assert.Contains(t, u.libraryActions(), "Delete Di", "only Di is still ticked")
}

func TestNoRowIsCurrentOnceItsCharacterIsGone(t *testing.T) {
	u := withCurrentRow(t)
	require.NoError(t, os.Remove(u.path("c/Cy.tsmith")))
	u.listed(2)
	assert.NotContains(t, u.libraryActions(), "Delete")
}
