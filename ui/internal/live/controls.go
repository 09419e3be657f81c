package live

import (
	"fyne.io/fyne/v2"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
)

// Rows fills a container with a row for each item that the sheet has, now and after every change.
func Rows[T any](
	v *View,
	box *fyne.Container,
	itemsOf func(*rules.Sheet) []T,
	create func() (kit.Object, func(T)),
) *kit.Rows[T] {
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
	stepper = kit.NewStepper(low, high, 0, func(n int) {
		v.Type(stepper.Typing(), func(b *character.Build) { set(b, n) })
	})
	return stepper
}

// Pips makes pips that edit the build.
func (v *View) Pips(set func(b *character.Build, n int)) *kit.Pips {
	return kit.NewPips(func(n int) { v.Edit(func(b *character.Build) { set(b, n) }) })
}
