package notepage

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/uitest"
)

func open(t *testing.T, text string) (u *uitest.User, p *Pages) {
	document := model.Notes.New(model.NewNote(text)).(*model.NoteDocument)
	campaign := links.Links{Files: model.NewFiles(systems.All()), From: document.Path}
	u = uitest.Show(t, func() kit.Object {
		p = New(document, campaign, func(*note.Table) kit.Object { return nil }, nil)
		return p.Container
	})
	return u, p
}

func TestANoteIsShownFormattedAndItsHTMLAsText(t *testing.T) {
	u, _ := open(t, "# The **inn**\n<script>x</script>\n\n> [!players] A sign\n> Ale\n\n|a|b|\n|-|-|\n|1|2|")
	u.Sees("The inn|<script>x</script>|Handout for the players|A sign|Ale|a|b|1|2|")
}

func TestATextForThePlayersGoesOnUntilAnEmptyLine(t *testing.T) {
	u, p := open(t, "")
	p.TakeKeyboard()
	u.Types("Mine\n\n> [!players]\nOne\nTwo")
	u.Sees("You are typing inside a handout")
	u.Types("\n\nMine too")
	u.Sees("The rest of this note is for you alone.")
	assert.Equal(t, "Mine\n\n> [!players]\n> One\n> Two\n\nMine too", p.document.Content().Text())
}

func TestALinkReachesAHeadingFarDownALongNote(t *testing.T) {
	var text strings.Builder
	for i := range blocksAtATime + 2 {
		fmt.Fprintf(&text, "## Room %d\n", i)
	}
	u, p := open(t, text.String())
	u.Sees("Room 399|Show more of this note|")
	p.GoTo("room 401")
	assert.True(t, u.InView("Room 401"))
}

func TestALongNoteIsWrittenInPartsAndLosesNothing(t *testing.T) {
	room := "## A room\r\n" + strings.Repeat("Dust, and a café.\r\n", 250)
	text := strings.Repeat(room, 6)
	u, p := open(t, text)
	p.Enter(writePage)
	u.Types("a")
	u.Press("Part 1 of 3: A room")
	u.Types("↓\n")
	u.Sees("Part 2 of 3")
	p.writer.field.GoToEnd()
	u.Types("b\n")
	want := "a" + strings.Repeat(room, 4) + "b\r\n" + room + room
	assert.True(t, p.document.Content().Text() == want)

	p.document.Undo()
	assert.True(t, p.document.Content().Text() == text)
	u.Sees("Part 1 of 3")
}

func TestALongTextIsPastedWhole(t *testing.T) {
	u, p := open(t, "")
	p.TakeKeyboard()
	u.Types("<")
	pasted := strings.Repeat("é", 100_000)
	u.Pastes(pasted)
	assert.True(t, p.document.Content().Text() == "<"+pasted)
	assert.LessOrEqual(t, len(p.writer.field.Text), mostBytesInAPart)
	assert.True(t, utf8.ValidString(p.writer.field.Text))
}

func TestAGMWhoTypesEachMarkGetsItOnce(t *testing.T) {
	u, p := open(t, "")
	p.TakeKeyboard()
	const text = "- Reed\n- Heron\n- [ ] Pay\n- [ ] Flee"
	u.Types(text + "\n\n> [!players]\n> One\n>\n> - Two\n> - Three")
	assert.Equal(t, text+"\n\n> [!players]\n> One\n>\n> - Two\n> - Three", p.document.Content().Text())
}
