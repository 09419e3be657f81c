// Package live binds a document's sheet to the widgets that show it.
package live

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gear"
	"traitsmith/rules/party"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// View is a document as one part of the window sees it. While that part is out of sight, its widgets are left alone.
type View struct {
	*model.Document
	sheet    *rules.Sheet
	state    binding.Item[state]
	bound    []func() // each brings some widgets up to date, unless they are
	renewals int
	paused   bool
}

// state is what the widgets show. The same sheet is shown again when its page comes into view, and after another has
// come between, since a field then holds what was typed for that one.
type state struct {
	sheet   *rules.Sheet
	renewal int
}

// Sheet is the character as it is now. If its rules come to need other pages, the view stays with the last that it can show.
func (v *View) Sheet() *rules.Sheet {
	if now := v.Document.Sheet(); now != v.sheet && SameScreens(now.Rules, v.sheet.Rules) {
		v.sheet = now
		v.renewals++
	}
	return v.sheet
}

func (v *View) now() state {
	sheet := v.Sheet()
	return state{sheet, v.renewals}
}

// New binds a document.
func New(document *model.Document) *View {
	v := &View{Document: document, sheet: document.Sheet(), state: binding.NewItem(func(a, b state) bool { return a == b })}
	v.state.AddListener(binding.NewDataListener(v.catchUp))
	document.OnChange(v.publish)
	v.publish()
	return v
}

// publish leaves typing to the binding, whose queue shows a burst of keys once. Any other change is shown at once,
// or the next key could land in a field that still holds what was undone.
func (v *View) publish() {
	if v.paused {
		return
	}
	_ = v.state.Set(v.now()) // a binding that is held in memory cannot fail
	if !v.Typing() {
		v.catchUp()
	}
}

func (v *View) catchUp() {
	for _, show := range v.bound {
		show()
	}
}

// Bind shows the sheet now, and again after every change.
func (v *View) Bind(show func(*rules.Sheet)) {
	shown := v.now()
	show(shown.sheet)
	v.bound = append(v.bound, func() {
		if now := v.now(); now != shown {
			shown = now
			kit.Guard(func() { show(now.sheet) })
		}
	})
}

// AdviceDelay lets the frame that shows an edit have the processor first. Tests shorten it.
var AdviceDelay = 60 * time.Millisecond

// BindInBackground is Bind for advice about choices not yet made. That takes an evaluation for each, so it is worked out in the background.
func (v *View) BindInBackground(work func(*rules.Sheet) (show func())) {
	latest := kit.Latest{Delay: AdviceDelay}
	v.Bind(func(s *rules.Sheet) { latest.Request(func() func() { return work(s) }) })
}

// Page is a page of tabs with a view of its own, which rests while the page is hidden.
func (v *View) Page(title string, build func(*View) kit.Object) *kit.Page {
	own := New(v.Document)
	own.paused = true
	return &kit.Page{Title: title, Build: func() kit.Object { return build(own) }, OnShown: func(shown bool) {
		own.paused = !shown
		if shown {
			own.renewals++
		}
		own.publish()
	}}
}

// Rows fills a container with a row for each item that the sheet has, now and after every change.
func Rows[T any](v *View, box *fyne.Container, itemsOf func(*rules.Sheet) []T, create func() (kit.Object, func(T))) *kit.Rows[T] {
	rows := kit.NewRows(box, create)
	v.Bind(func(s *rules.Sheet) { rows.Set(itemsOf(s)) })
	return rows
}

// Field binds a field to a text of the build. Typing in it makes one undo step, which the key tells from others.
func (v *View) Field(field *kit.Field, key string, textOf func(*character.Build) *string) *kit.Field {
	field.OnTyped = func(text string) { v.Type(key, func(b *character.Build) { *textOf(b) = text }) }
	v.Bind(func(s *rules.Sheet) { field.Set(*textOf(s.Build)) })
	return field
}

// Check makes a check that edits the build.
func (v *View) Check(label *kit.Text, set func(b *character.Build, on bool)) *kit.Check {
	return kit.NewCheck(label, func(on bool) { v.Edit(func(b *character.Build) { set(b, on) }) })
}

// Link makes a link that edits the build.
func (v *View) Link(label string, edit func(*character.Build)) *kit.Pressable {
	return kit.Link(label, func() { v.Edit(edit) })
}

// Stepper makes a stepper that edits the build. Typing a number in it makes one undo step.
func (v *View) Stepper(low, high int, set func(b *character.Build, n int)) *kit.Stepper {
	var stepper *kit.Stepper
	stepper = kit.NewStepper(low, high, 0, func(n int) { v.Type(stepper.Typing(), func(b *character.Build) { set(b, n) }) })
	return stepper
}

// Pips makes pips that edit the build.
func (v *View) Pips(set func(b *character.Build, n int)) *kit.Pips {
	return kit.NewPips(func(n int) { v.Edit(func(b *character.Build) { set(b, n) }) })
}

// Overspent is the code of the problem that any purchase can cause.
const Overspent = "overspent"

// Objection says what an edit would break, or nothing.
func Objection(before, after *rules.Sheet) string {
	fresh := after.ErrorsSince(before)
	for _, problem := range fresh {
		if problem.Code != Overspent { // any other reason tells more
			return problem.Message
		}
	}
	if len(fresh) > 0 {
		return fresh[0].Message
	}
	return ""
}

// Dice is a new source of chance.
func Dice() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// SameScreens reports whether two rule sets have the same pages and panels.
func SameScreens(a, b *rules.RuleSet) bool {
	return a == b || a.ID == b.ID && (a.Creation == nil) == (b.Creation == nil) &&
		HasChecks(a) == HasChecks(b) && reflect.DeepEqual(a.Engine.Pages(), b.Engine.Pages()) &&
		slices.Equal(ListPages(a), ListPages(b))
}

// HasChecks reports whether a game has any.
func HasChecks(rs *rules.RuleSet) bool {
	return len(rs.NewCharacter().Checks()) > 0
}

// ListPages gives the titles of the pages that a game's lists ask for.
func ListPages(rs *rules.RuleSet) (titles []string) {
	for _, list := range gear.Lists(rs) {
		if list.Page != "" && !list.Banned && !slices.Contains(titles, list.Page) {
			titles = append(titles, list.Page)
		}
	}
	return titles
}

// Awardable offers what a game awards.
func Awardable(rs *rules.RuleSet) (options []kit.Option) {
	for _, def := range party.Awardable(rs) {
		options = append(options, kit.Option{ID: def.ID, Name: def.Name})
	}
	return options
}

// AbilityName gives a score with its number. In a list of several groups, one that is not of the first also names its group.
func AbilityName(s *rules.Sheet, score rules.Score, groups []string) string {
	name := score.Def.Name + " " + words.Number(score.Number)
	if score.Def.Group != groups[0] {
		name += " (" + s.Rules.Groups.Name(score.Def.Group) + ")"
	}
	return name
}
