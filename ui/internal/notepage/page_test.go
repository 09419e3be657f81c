package notepage

import (
	"fmt"
	"strings"
	"testing"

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
		p = New(document, campaign, func(*note.Table) kit.Object { return nil })
		return p.Container
	})
	return u, p
}

func TestANoteIsShownFormattedAndItsHTMLAsText(t *testing.T) {
	u, _ := open(t, "# The **inn**\n<script>x</script>\n\n> [!players] A sign\n> Ale\n\n|a|b|\n|-|-|\n|1|2|")
	u.Sees("The inn|<script>x</script>|For the players|A sign|Ale|a|b|1|2|")
}

func TestATextForThePlayersGoesOnUntilAnEmptyLine(t *testing.T) {
	u, p := open(t, "")
	p.TakeKeyboard()
	u.Types("Mine")
	u.Press("Text for the players")
	u.Types("One\nTwo\n\nMine too")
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
