// Package live binds a document's sheet to the widgets that show it.
package live

import (
	"time"

	"fyne.io/fyne/v2/data/binding"

	"traitsmith/model"
	"traitsmith/rules"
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

// Sheet is the character as it is now.
// If its rules come to need other pages, the view stays with the last that it can show.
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
	v := &View{
		Document: document,
		sheet:    document.Sheet(),
		state:    binding.NewItem(func(a, b state) bool { return a == b }),
	}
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

// BindInBackground is Bind for advice about choices not yet made.
// That takes an evaluation for each, so it is worked out in the background.
func (v *View) BindInBackground(work func(*rules.Sheet) (show func())) {
	latest := kit.Latest{Delay: AdviceDelay}
	v.Bind(func(s *rules.Sheet) { latest.Request(func() func() { return work(s) }) })
}

// Page is a page of tabs with a view of its own, which rests while the page is hidden.
func (v *View) Page(title string, build func(*View) kit.Object) *kit.Page {
	own := New(v.Document)
	own.paused = true
	return &kit.Page{
		Title: title,
		Build: func() kit.Object { return build(own) },
		OnShown: func(shown bool) {
			own.paused = !shown
			if shown {
				own.renewals++
			}
			own.publish()
		},
	}
}
