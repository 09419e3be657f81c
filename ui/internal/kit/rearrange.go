package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// selfArranging lays its objects out again when it is measured and finds that they have changed.
// Fyne measures everything before each frame, but of several changes in one frame it may act on only the last.
type selfArranging struct {
	inner       fyne.Layout
	size, least fyne.Size
	shown       int
}

func newSelfArranging(layout fyne.Layout, objects []Object) *fyne.Container {
	return container.New(&selfArranging{inner: layout}, objects...)
}

func (w *selfArranging) Layout(objects []Object, size fyne.Size) {
	w.size = size
	w.inner.Layout(objects, size)
}

func (w *selfArranging) MinSize(objects []Object) fyne.Size {
	objects = visible(objects)
	least := w.inner.MinSize(objects)
	if least != w.least || len(objects) != w.shown {
		w.least = least
		w.shown = len(objects)
		if w.size.Width > 0 {
			w.inner.Layout(objects, w.size)
		}
	}
	return least
}

// SetVisible shows or hides an object.
func SetVisible(object Object, visible bool) {
	if visible == object.Visible() {
		return
	}

	if visible {
		object.Show()
	} else {
		dropFocusAndHint(object)
		object.Hide()
	}
	repaint()
}

func layOut(object Object) {
	if box, ok := object.(*fyne.Container); ok && !box.Size().IsZero() {
		box.Layout.Layout(box.Objects, box.Size())
	}
}

// LayOutAll is for a part that changed while it was out of sight.
func LayOutAll(object Object) {
	layOut(object)
	for _, child := range visible(Children(object)) {
		LayOutAll(child)
	}
}

// repaint has Fyne look at sizes again. It refreshes one leaf, since a refresh drops every texture below its object.
func repaint() {
	leaf := Window().Content()
	for children := visible(Children(leaf)); len(children) > 0; children = visible(Children(leaf)) {
		leaf = children[0]
	}
	canvas.Refresh(leaf)
}

// Fill replaces what a container holds, without refreshing what it held already.
func Fill(box *fyne.Container, objects ...Object) {
	for _, old := range box.Objects {
		if !slices.Contains(objects, old) {
			dropFocusAndHint(old)
		}
	}
	box.Objects = objects
	layOut(box)
	repaint()
}

// Swap is Fill for an object that may have changed while it was out of sight.
func Swap(box *fyne.Container, object Object) {
	Fill(box, object)
	LayOutAll(box)
}
