package generator

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/people"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func household(t *testing.T) (*uitest.User, *Generator) {
	u, g := generated(t)
	u.Press("A household of 6")
	u.Press("Replace them")
	u.Sees("Generated 6 NPCs.")
	return u, g
}

func allProse(g *Generator) (text string) {
	for _, draft := range g.Drafts() {
		text += strings.Join(model.Characters.Prose(draft.Sheet), "\n")
	}
	return text
}

func TestAGroupShowsWhoItsPeopleAreAndHowToMakeLists(t *testing.T) {
	u, g := household(t)
	head := people.Of(g.Drafts()[0].Sheet)
	u.Shows(head.What + " · " + g.Drafts()[0].Sheet.Build.Details["age"] + " · Faction: " + head.Factions[0])
	u.Shows(head.GMNotes)
	u.Shows(" is a parent of " + g.Drafts()[2].Sheet.Build.Name)
	u.Press("More options")
	u.Shows("heading such as “Homes” or “Factions”")
	kit.Focus(g.count.Box)
	u.Types("9")
	u.Shows("A town of 9")
}

func TestARerollKeepsSomeonesPlaceAndANewNameIsFollowedByTheOthers(t *testing.T) {
	u, g := household(t)
	old := g.Drafts()[0].Sheet.Build
	before := allProse(g)
	u.Press("Generate again")
	assert.NotEqual(t, old.Scores, g.Drafts()[0].Sheet.Build.Scores)
	assert.Equal(t, before, allProse(g))

	u.Press("New name")
	name := g.Drafts()[0].Sheet.Build.Name
	assert.NotEqual(t, old.Name, name)
	assert.Equal(t, strings.Fields(old.Name)[1], strings.Fields(name)[1])
	assert.Equal(t, strings.ReplaceAll(before, old.Name, name), allProse(g))
	u.Press("Undo")
	assert.Equal(t, before, allProse(g))
}

func TestNobodyIsSavedWithATieToSomeoneWhoIsNotKept(t *testing.T) {
	u, g := household(t)
	head := g.Drafts()[0].Sheet.Build.Name
	var saved []string
	g.OnSaved = func(_ string, paths []string) { saved = paths }
	u.Press("Keep")
	g.saveInto(t.TempDir())
	u.Until("the saving", func() bool { return saved != nil })
	require.Len(t, saved, 5)
	for _, path := range saved {
		sheet, err := g.Files.Newest(path)
		require.NoError(t, err)
		assert.NotContains(t, strings.Join(model.Characters.Prose(sheet), "\n"), "[["+head)
	}
}
