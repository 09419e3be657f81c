package editor

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/uitest"
)

var registry = systems.All()

// editing shows a character's page in as much room as a window of the usual size leaves it.
func editing(t *testing.T, document *model.Document, page string) *uitest.User {
	var e *Editor
	u := uitest.Show(t, func() kit.Object {
		e = New(document, links.Links{})
		return e.Container
	})
	kit.Window().Resize(fyne.NewSize(720, 670))
	u.Press(page + "|")
	e.Pages.Enter(e.Pages.Current())
	u.Settle()
	return u
}

// sheetOf reads a character of a game's first edition.
func sheetOf(t *testing.T, system, keys string) *model.Document {
	return uitest.Document(t, registry, fmt.Sprintf(`{"format": 1, "system": %q, %s}`, system, keys))
}

// tekumel reads a character of Tékumel's second edition, which has catalogues.
func tekumel(t *testing.T, keys string) *model.Document {
	return uitest.Document(t, registry, fmt.Sprintf(`{"format": 2, "edition": 2, "system": "petal-throne", %s}`, keys))
}

// newIn starts a character of a game that is given as its text.
func newIn(t *testing.T, game string) *model.Document {
	rs, err := registry.ReadGame("mine", game)
	require.NoError(t, err)
	return model.NewDocument(rs.NewCharacter())
}

func TestAProblemLeadsToThePageThatEditsIt(t *testing.T) {
	var e *Editor
	uitest.Show(t, func() kit.Object {
		e = New(tekumel(t, `"name": "Ann"`), links.Links{})
		return e.Container
	})
	for id, want := range map[string]string{
		"strength": "Stats",
		"tough":    "Attributes",
		"weapons":  "Gear",
		"stage":    "Advancement",
		"nonsense": "GM",
	} {
		e.Reveal(rules.Problem{About: []string{id}})
		assert.Equal(t, want, e.pages[e.Pages.Current()].section.Title, id)
	}
}
