package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// SetVisible shows or hides an object, and lays out its parent, which Fyne leaves undone.
func SetVisible(object Object, visible bool) {
	if visible == object.Visible() {
		return
	}
	path := pathTo(Front(), object)
	if path == nil {
		path = pathTo(Window().Content(), object)
	}
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
	if len(path) > 1 {
		layOut(path[1])
		repaint()
	}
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
	box.Objects = objects
	layOut(box)
	repaint()
}

// Swap is Fill for an object that may have changed while it was out of sight.
func Swap(box *fyne.Container, object Object) {
	Fill(box, object)
	LayOutAll(box)
}
