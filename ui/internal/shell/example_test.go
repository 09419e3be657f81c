package shell

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/note"
)

func TestWelcomeOpensACopyOfTheExampleAdventureAndKeepsItsChanges(t *testing.T) {
	u := newUser(t)
	u.Press("Try the example campaign…")
	u.Press("Open the example")
	u.Sees("The Drowned Toll|Print booklet…|The ferry house|")
	const overview = "Heron Ford/The Drowned Toll/Overview.md"
	u.write(overview, "Mine now")

	u.menu("Welcome")
	u.Press("Try the example campaign…")
	assert.Equal(t, u.path("Heron Ford"), u.campaignFolder())
	assert.Equal(t, "Mine now", u.read(overview))
}

func TestEveryLinkAndPictureOfTheExampleAdventureLeadsSomewhere(t *testing.T) {
	library, err := model.ReadLibrary(t.Context(), registry, "../../../examples/"+exampleCampaign)
	require.NoError(t, err)
	require.Empty(t, library.Failures)
	for _, target := range library.Index().Targets() {
		require.NoError(t, target.Err)
		var texts []string
		if n := model.Notes.Listed(target.Listing); n != nil {
			texts = model.Notes.Prose(n)
			for block := range note.All(n.Blocks()) {
				if picture, isPicture := block.(*note.Picture); isPicture {
					_, err := library.FindPicture(picture.File, target.Path)
					assert.NoError(t, err)
				}
			}
		} else if s := model.Scenes.Listed(target.Listing); s != nil {
			texts = model.Scenes.Prose(s)
		} else {
			texts = model.Characters.Prose(target.Sheet)
		}
		for _, text := range texts {
			for _, link := range note.LinksIn(text) {
				_, found := library.Index().Find(link, target.Path)
				assert.True(t, found || note.IsPicture(link.Name), "%s links to %s", target.Name, link.Name)
			}
		}
	}
}
