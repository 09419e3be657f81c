package shell

import (
	"errors"
	"strings"
	"testing"

	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// A rumour is a made-up kind of document. These two registrations and its tab are all the code that it has.
var rumours = model.Register(model.KindOf[string]{
	Kind:   model.Kind{ID: "rumour", Noun: "rumour", Extension: ".rumour"},
	Encode: func(text string) ([]byte, error) { return []byte(text), nil },
	Decode: func(_ *model.Reader, _ string, data []byte) (string, error) {
		if len(data) == 0 {
			return "", errors.New("it says nothing")
		}
		return string(data), nil
	},
	Title: func(text string) string {
		firstWord, _, _ := strings.Cut(strings.TrimSpace(text), " ")
		return firstWord
	},
	Words: strings.Fields,
})

func init() {
	register(&rumours.Kind, newRumourTab, campaign.RowKind{Icon: theme.DocumentIcon, Caption: rumours.Listed})
}

type rumourTab struct {
	*model.Editable[string]
	built *screen
}

func newRumourTab(s *Shell, document *model.Editable[string]) tab {
	t := &rumourTab{Editable: document}
	area := kit.NewArea("What people say", 3, func(text string) { document.Type("text", text) })
	area.Set(document.Content())
	document.OnChange(func() { area.Set(document.Content()) })
	embroider := kit.Button("Embroider", func() { document.Replace(document.Content() + " they say") })
	pages := kit.NewTabs(&kit.Page{Title: "Text", Build: func() kit.Object { return kit.Column(1, area, embroider) }})
	pages.Select(0)
	t.built = s.newScreen(t, pages.Container, pages)
	return t
}

func (t *rumourTab) document() model.AnyDocument { return t.Editable }
func (t *rumourTab) screen() *screen             { return t.built }
func (t *rumourTab) actions() actions            { return actions{undo: t.Undo, redo: t.Redo} }

func (u *user) rumour() string { return u.current.(*rumourTab).Content() }

func TestEveryListedKindHasATabAndARow(t *testing.T) {
	for _, kind := range model.ListedKinds() {
		assert.NotNil(t, kinds[kind].newTab, "register a tab for a %s", kind.Noun)
		row := kinds[kind].row
		hasRow := kind == &model.Characters.Kind || row.Icon != nil && row.Caption != nil
		assert.True(t, hasRow, "give a %s an icon and a caption", kind.Noun)
	}
}

func TestADocumentWithoutATitleGoesByItsFile(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("whisper.rumour", "\n"))
	assert.Equal(t, "whisper", u.current.document().Title())
}

func TestStepsThroughTheTabsGoRoundInBothDirections(t *testing.T) {
	u := newUser(t)
	for _, text := range []string{"Wolves", "Bears", "Boars"} {
		u.add(rumours.New(text))
	}
	u.menu("Next Tab")
	assert.Equal(t, "Wolves", u.rumour())
	u.menu("Previous Tab")
	assert.Equal(t, "Boars", u.rumour())
}

func TestANewKindIsListedSearchedAndOpenedFromTheLibrary(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{
		"a.tsmith":     ann,
		"mill.rumour":  "Ghosts haunt the mill",
		"empty.rumour": "",
	})
	u.Sees("1 character, 2 rumours")
	rows := uitest.Drawn(u.campaign.Box)
	assert.Contains(t, rows, "Ghosts|Rumour|Ghosts haunt the mill")
	assert.Contains(t, rows, "Cannot be read: it says nothing")

	u.menu("Search the Library")
	u.Types("haunt\n")
	assert.Equal(t, "Ghosts haunt the mill", u.rumour())
	u.Open(u.path("c/mill.rumour"))
	assert.Len(t, u.tabs, 1)
}

func TestANewKindIsSavedFollowedReopenedAndClosed(t *testing.T) {
	u := newUser(t)
	u.add(rumours.New("Wolves"))
	u.menu("Save")
	u.Types(u.path("first") + "\n")
	require.Equal(t, "Wolves", u.read("first.rumour"))

	u.write("first.rumour", "Bears")
	u.Sees("Bears|×|")
	u.Press("Embroider")
	u.write("first.rumour", "Boars")
	u.menu("Save")
	u.Press("Keep both…")
	u.Types(u.path("second") + "\n")
	assert.Equal(t, "Boars", u.read("first.rumour"))
	assert.Equal(t, "Bears they say", u.read("second.rumour"))

	u.menu("Quit")
	u.start()
	assert.Equal(t, u.path("second.rumour"), u.current.document().Path())
	u.Press("Embroider")
	u.menu("Close")
	u.Press("Discard")
	assert.Empty(t, u.tabs)
	assert.Empty(t, u.files.Documents())
	u.Sees("Recent files|Bears|")
}

func TestANewKindSurvivesACrash(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.rumour", "Wolves"))
	u.Press("Embroider")
	u.awaitRecoveryOf("Wolves they say")
	u.crash()

	u.start()
	u.Sees("The rumour Wolves.")
	u.Press("Restore")
	assert.Equal(t, "Wolves they say", u.rumour())
	u.menu("Save")
	assert.Equal(t, "Wolves they say", u.read("a.rumour"))
	u.menu("Undo")
	assert.Equal(t, "Wolves", u.rumour())
}
