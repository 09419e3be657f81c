package workshop

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/draft"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// textField is a field that leaves alone what is being typed in it, however that is stored.
type textField struct {
	*kit.Field
	notation
	workshop *Workshop
	path     draft.Path
	known    string // how its value read, when it was last typed or shown
	keepsKey bool   // emptied, it stays in its map or list
	onTyped  func()
	follow   func(*draft.Draft) *draft.Draft // changes any other keys that go with its own
}

func (w *Workshop) text(def *field, n notation) *textField {
	t := &textField{notation: n, workshop: w, keepsKey: def.Key == "", onTyped: func() {}}
	t.Field = kit.NewField(def.Hint, t.store)
	switch {
	case def.As == "lines":
		t.Field = kit.NewArea(def.Hint, 2, t.store)
	case def.Key == "about" || def.As == "formula" || def.As == "figure" || def.As == "sentence":
		t.Field = kit.NewArea(def.Hint, 1, t.store) // one line, which wraps
		t.OnEnter = func() {}
	}
	return t
}

func (t *textField) store(typed string) {
	d := t.workshop.draft()
	next := d.Set(t.path, t.value(d, typed))
	if strings.TrimSpace(typed) == "" && !t.keepsKey {
		// The key goes, unless that would bring the book's back, or take the whole entry with it.
		without := d.Set(t.path, draft.Value{})
		if t.read(without, t.path) == "" && (len(t.path) < 2 || without.Has(t.path)) {
			next = without
		}
	}
	if t.follow != nil {
		next = t.follow(next)
	}
	t.known = t.read(next, t.path)
	t.workshop.typed(t.path, next)
	t.onTyped()
}

func (t *textField) show(path draft.Path) {
	const mostRows = 8
	now := t.read(t.workshop.draft(), path)
	if now != t.known || !slices.Equal(path, t.path) {
		t.path = path
		t.known = now
		t.Set(now)
		if len(path) == 3 && path[2] == "name" { // some kinds need none
			t.SetPlaceHolder(words.Labelled(path[1]))
		}
	}
	if t.MultiLine {
		t.FitRows(mostRows)
	}
}

// label is a field's label, with any mistake after it.
func (f *form) label(def *field) (label kit.Object, show func(draft.Path)) {
	remark := kit.NewRemark(kit.Small(def.Label))
	return remark.Container, func(path draft.Path) {
		if found := f.mistakeAt(path); found != nil && def.Key != "" {
			text := firstWords(def.Label) + ": " + withNames(f.assessment.draft, *found)
			remark.Text.Colored(theme.ColorNameError).Set(text)
		} else {
			remark.Text.Colored(look.Muted).Set(f.labelOf(def, path))
		}
	}
}

// firstWords is a label without its explanation.
func firstWords(label string) string {
	first, _, _ := strings.Cut(strings.ReplaceAll(label, ";", ","), ",")
	return first
}

func (f *form) number(def *field) control {
	t := f.text(def, notations["number"])
	label, showLabel := f.label(def)
	return control{kit.Row(0.5, kit.Sized(4.5, 0, t.Field), kit.Grow(label)), func(path draft.Path) {
		t.show(path)
		showLabel(path)
	}}
}

func (f *form) flag(def *field) control {
	var path draft.Path
	usual := def.Begins == "true"
	check := kit.NewCheck(kit.Body(def.Label).Wrapped(), func(on bool) {
		f.document.Replace(withFlag(f.draft(), path, on, usual))
	})
	return control{check.Pressable, func(shown draft.Path) {
		path = shown
		check.Set(isOn(f.draft(), path, usual))
	}}
}
