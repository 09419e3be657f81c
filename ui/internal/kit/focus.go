package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Focus gives the keyboard to the first thing in an object that can take it.
func Focus(object Object) bool { return focusWhere(object, func(Object) bool { return true }) }

// FocusUnanswered gives the keyboard to the first empty field, or choice not yet made, in an object.
func FocusUnanswered(object Object) bool {
	return focusWhere(object, func(o Object) bool {
		field, isField := o.(*Field)
		choice, isPressable := o.(*Pressable)
		return isField && field.Text == "" || isPressable && choice.unanswered
	})
}

func focusWhere(object Object, wanted func(Object) bool) bool {
	if object == nil || !object.Visible() {
		return false
	}
	if focusable, ok := object.(fyne.Focusable); ok && wanted(object) {
		Window().Canvas().Focus(focusable)
		return true
	}
	return slices.ContainsFunc(Children(object), func(child Object) bool { return focusWhere(child, wanted) })
}

// dropFocusAndHint takes the focus and any hint from a part that is leaving the screen.
// A field that kept the focus would go on blinking, unseen.
func dropFocusAndHint(part Object) {
	dropHint(part)
	if focused, ok := Window().Canvas().Focused().(Object); ok && pathTo(part, focused) != nil {
		Window().Canvas().Unfocus()
	}
}
