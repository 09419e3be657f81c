package live_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/uitest"
)

func ann(t *testing.T) (*uitest.User, *model.Document) {
	return uitest.Show(t, func() kit.Object { return kit.Body("") }),
		uitest.Document(t, systems.All(), `{"format": 1, "system": "manners", "name": "Ann"}`)
}

func rename(document *model.Document, name string) {
	document.Edit(func(b *character.Build) { b.Name = name })
}

func TestABindingShowsEachStateOnce(t *testing.T) {
	u, document := ann(t)
	var shown []string
	live.New(document).Bind(func(s *rules.Sheet) { shown = append(shown, s.Build.Name) })
	rename(document, "Bea")
	u.Settle()
	document.Undo()
	u.Settle()
	assert.Equal(t, []string{"Ann", "Bea", "Ann"}, shown)
}

func TestAHiddenPageRestsAndThenCatchesUp(t *testing.T) {
	u, document := ann(t)
	name := ""
	page := live.New(document).Page("Name", func(v *live.View) kit.Object {
		v.Bind(func(s *rules.Sheet) { name = s.Build.Name })
		return kit.Body("")
	})
	page.Build()
	page.OnShown(false)
	rename(document, "Bea")
	u.Settle()
	assert.Equal(t, "Ann", name)
	page.OnShown(true)
	u.Settle()
	assert.Equal(t, "Bea", name)
}

func TestBackgroundWorkSkipsTheStatesThatWereOvertaken(t *testing.T) {
	u, document := ann(t)
	var shown []string
	live.New(document).BindInBackground(func(s *rules.Sheet) func() {
		return func() { shown = append(shown, s.Build.Name) }
	})
	rename(document, "Bea")
	rename(document, "Cat")
	u.Until("the work", func() bool { return shown != nil })
	assert.Equal(t, []string{"Cat"}, shown)
}

func TestAViewStaysWithItsOwnGame(t *testing.T) {
	_, document := ann(t)
	view := live.New(document)
	document.Replace(uitest.Document(t, systems.All(), `{"format": 1, "system": "petal-throne"}`).Sheet())
	assert.Equal(t, "Ann", view.Sheet().Build.Name)
}

func TestAnObjectionPrefersAnyReasonToOverspending(t *testing.T) {
	with := func(problems ...rules.Problem) *rules.Sheet { return &rules.Sheet{Problems: problems} }
	dear := rules.Problem{Severity: rules.Error, Code: live.Overspent, Message: "Too dear."}
	banned := rules.Problem{Severity: rules.Error, Code: "banned", Message: "Banned."}
	assert.Equal(t, "Banned.", live.Objection(with(), with(dear, banned)))
	assert.Equal(t, "Too dear.", live.Objection(with(banned), with(dear, banned)))
	assert.Empty(t, live.Objection(with(banned), with(banned)))
}

// busyApp queues what fyne.Do is given, as the real window does while keys are coming in.
type busyApp struct {
	fyne.App
	driver busyDriver
}

func (a busyApp) Driver() fyne.Driver { return a.driver }

type busyDriver struct {
	fyne.Driver
	queue chan func()
}

func (d busyDriver) DoFromGoroutine(do func(), _ bool) { d.queue <- do }

func TestAKeyStraightAfterUndoDoesNotBringTheOldTextBack(t *testing.T) {
	u, document := ann(t)
	app := fyne.CurrentApp()
	fyne.SetCurrentApp(busyApp{app, busyDriver{app.Driver(), u.Queue}})
	defer fyne.SetCurrentApp(app)
	field := live.New(document).Field(kit.NewField("", nil), "name", func(b *character.Build) *string {
		return &b.Name
	})
	field.TypedRune('x')
	u.Settle()
	document.Undo()
	field.TypedRune('a')
	assert.Equal(t, "Anna", document.Sheet().Build.Name)

	u.Settle()
	document.Edit(func(b *character.Build) { b.Notes = "So that the next key is a step of its own." })
	field.TypedRune('x') // and is undone before it was ever shown
	document.Undo()
	field.TypedRune('s')
	assert.Equal(t, "Annas", document.Sheet().Build.Name)
}
