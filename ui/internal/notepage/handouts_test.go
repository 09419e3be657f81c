package notepage

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/note"
)

func TestAHandoutHasParagraphsSplitsNoTableAndEndsByItself(t *testing.T) {
	u, p := open(t, "")
	p.TakeKeyboard()
	u.Press("Random table")
	u.Types("Fog")
	u.Press("Handout for the players…")
	u.Types("A letter\nOne\n\nTwo")
	u.Press("Add the handout")
	u.Sees("Handout for the players|A letter|One|Two|")
	p.Enter(writePage)
	u.Types("Mine")
	n := p.document.Content()
	assert.Len(t, n.Tables()[0].Rows, 3)
	require.Len(t, n.Handouts(), 1)
	assert.Equal(t, "A letter", n.Handouts()[0].Title.String())
	assert.Equal(t, "One\n\nTwo", note.Markdown(n.Handouts()[0].Blocks))
	assert.Contains(t, n.Text(), "Mine")
}

func TestASelectionBecomesAHandoutUnlessThatIsCancelled(t *testing.T) {
	u, p := open(t, "One\n\nTwo")
	p.Enter(writePage)
	p.writer.field.SelectAll()
	u.Press("Handout for the players…")
	u.Press("Cancel")
	assert.Equal(t, "One\n\nTwo", p.document.Content().Text())

	p.writer.field.SelectAll()
	u.Press("Handout for the players…")
	u.Press("Add the handout")
	assert.Equal(t, "> [!players]\n> One\n>\n> Two\n\n", p.document.Content().Text())
}

func TestAHandoutNeedsAText(t *testing.T) {
	u, p := open(t, "")
	u.Press("Handout for the players…")
	u.Press("Add the handout")
	u.Sees("Type the text of the handout first.")
	assert.Empty(t, p.document.Content().Text())
}

func TestANewHandoutDoesNotSplitTheOneThatHasTheCursor(t *testing.T) {
	u, p := open(t, "> [!players]\n> One\n> Two")
	p.Enter(writePage)
	u.Types("↑")
	u.Press("Handout for the players…")
	u.Types("\nThree")
	u.Press("Add the handout")
	assert.Equal(t, "> [!players]\n> One\n> Two\n\n> [!players]\n> Three\n\n", p.document.Content().Text())
}
