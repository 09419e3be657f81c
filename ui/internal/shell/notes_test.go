package shell

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const ariya = `{"format": 2, "system": "petal-throne", "name": "Aríya"}`

func (u *user) note() string { return u.current.(*noteTab).Content().Text() }

func TestANoteIsWrittenWithCompletedLinksAndSaved(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": ariya})
	u.menu("New Note")
	u.Types("Debts\n")
	u.Until("the note", func() bool { return u.current != nil })
	u.Types("Owes 400 to [[ari")
	u.Sees("Aríya|Character|")
	u.Types("\n.")
	u.Press("To-do")
	u.Types("Pay\nFlee\n\nEnd")
	u.menu("Save")
	assert.Equal(t, "Owes 400 to [[Aríya]].\n\n- [ ] Pay\n- [ ] Flee\n\nEnd", u.read("c/Debts.md"))

	u.Press("Read")
	u.Press("Aríya|")
	require.NotNil(t, u.Current())
	u.Press("Mentioned in")
	u.Sees("Debts|Note|Owes 400 to Aríya.|")
}

func TestANoteKeepsItsLineEndsAndSurvivesACrash(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("Inn.md", "---\r\nkept: yes\r\n---\r\nAle"))
	u.Press("Write")
	u.Settle()
	u.Types("\nWine")
	u.awaitRecoveryOf("Wine")
	u.crash()

	u.start()
	u.Sees("A note that begins “Ale”.")
	u.Press("Restore")
	u.menu("Save")
	assert.Equal(t, "---\r\nkept: yes\r\n---\r\nAle\r\nWine", u.read("Inn.md"))
	u.menu("Undo")
	assert.Equal(t, "---\r\nkept: yes\r\n---\r\nAle", u.note())
}

func TestALinkThatLeadsNowhereOffersToMakeTheNote(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": ariya, "Town/Inn.md": "Down to [[The Cellar]]"})
	u.Open(u.path("c/Town/Inn.md"))
	u.Press("The Cellar")
	u.Press("Create note")
	assert.Equal(t, u.path("c/Town/The Cellar.md"), u.current.document().Path())
}

func TestANewNameMendsTheLinksWhenItIsSaved(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": ariya, "Inn.md": "[[Aríya]] owns it"})
	u.Open(u.path("c/a.tsmith"))
	u.Fills("Name", "Lady Aríya")
	u.Fills("Notes", "Lives at [[Inn]]")
	assert.Equal(t, "[[Aríya]] owns it", u.read("c/Inn.md"))
	u.menu("Save")
	assert.Equal(t, "[[Lady Aríya]] owns it", u.read("c/Inn.md"))

	u.Press("Inn|")
	u.Press("Rename…")
	u.Types("The Red Lamp\n")
	assert.Contains(t, u.read("c/a.tsmith"), "Lives at [[The Red Lamp]]")
	assert.Equal(t, "The Red Lamp", u.current.document().Title())
}

func TestAPictureThatIsDroppedOnANoteIsCopiedIntoTheCampaign(t *testing.T) {
	var drawn bytes.Buffer
	require.NoError(t, png.Encode(&drawn, image.NewGray(image.Rect(0, 0, 40, 20))))
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": ariya, "Keep.md": "![[gone.png]]"})
	u.Open(u.path("c/Keep.md"))
	u.Sees("The picture “gone.png” is not in the campaign's folder.")
	u.opener.dropped([]fyne.URI{storage.NewFileURI(u.write("Map #1.png", drawn.String()))})
	assert.Equal(t, "![[gone.png]]\n\n![[Map 1.png]]\n", u.note())
	assert.Equal(t, drawn.String(), u.read("c/Map 1.png"))
	assert.NotContains(t, uitest.Shown(kit.Front()), "was not added")
}

func TestAllTabsAreSavedAtOnceFromTheMenuOrOnQuitting(t *testing.T) {
	u := newUser(t)
	writeInBoth := func(text string) {
		for _, name := range []string{"A.md", "B.md"} {
			u.Open(u.path(name))
			u.current.(*noteTab).Replace(model.NewNote(text))
		}
	}
	u.write("A.md", "")
	u.write("B.md", "")
	writeInBoth("one")
	u.menu("Save All")
	assert.Equal(t, "oneone", u.read("A.md")+u.read("B.md"))
	writeInBoth("two")
	u.menu("Quit")
	u.Press("Save all")
	assert.Equal(t, "twotwo", u.read("A.md")+u.read("B.md"))
	assert.True(t, u.ended)
}

func TestOnQuittingOneTabIsSavedAndAnotherDiscarded(t *testing.T) {
	u := newUser(t)
	for _, name := range []string{"A.md", "B.md"} {
		u.Open(u.write(name, "old"))
		u.current.(*noteTab).Replace(model.NewNote("new"))
	}
	u.menu("Quit")
	u.Press("Decide one by one")
	u.Press("Save")
	assert.False(t, u.ended)
	u.Press("Discard")
	assert.Equal(t, []string{"new", "old"}, []string{u.read("A.md"), u.read("B.md")})
	assert.True(t, u.ended)
}

func TestALinkInAScenesNotesIsPressedAtTheTableAndReachesSomeoneWhoExistsOnlyThere(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{
		"a.tsmith": ariya,
		"Raid.tscene": `{"scene-format": 2, "system": "petal-throne", "kind": "talk", "sides": ["A", "B"],
			"secret-notes": "[[Old Tam|He]] works for [[Aríya]].",
			"cast": [{"id": 1, "side": 2, "character": {"format": 2, "system": "petal-throne", "name": "Old Tam"}}]}`,
	})
	u.Open(u.path("c/Raid.tscene"))
	u.Press("Run|")
	u.Press("He|")
	u.Sees("Edit for this scene only|Old Tam|")
	u.Press("Cancel")
	u.Press("Aríya|")
	assert.Equal(t, "Aríya", u.current.document().Title())
}

func TestMentionsAreOfferedOnlyForACharacterOfTheCampaign(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	assert.NotContains(t, uitest.Shown(kit.Front()), "Mentioned in")
	u.campaignWith(map[string]string{"b.tsmith": ann})
	u.Open(u.path("c/b.tsmith"))
	u.Sees("Mentioned in")
}
