// Package playerswindow is the second window, for a television or a turned laptop.
// It draws only a [model.Table], which holds nothing that is the GM's.
package playerswindow

import (
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
)

// Title is the window's. That of a scene could give it away.
const Title = "Traitsmith: for the players"

// Window follows one scene at a time. Its zero value is closed.
type Window struct {
	window   fyne.Window
	content  *fyne.Container
	followed *model.SceneDocument
	shown    model.Table
	size     fyne.Size // that it was drawn for
	faces    faces
}

// Follow opens the window if need be, and has it show a scene from now on.
func (w *Window) Follow(document *model.SceneDocument) {
	w.followed = document
	if w.window == nil {
		w.open()
	}
	w.Update()
}

// Release closes the window if it shows a scene.
func (w *Window) Release(document *model.SceneDocument) {
	if w.window != nil && w.followed == document {
		w.window.Close()
	}
}

func (w *Window) open() {
	w.content = container.New(redrawing{w})
	w.faces = faces{}
	w.size = fyne.Size{}
	window := kit.NewDisplay(Title, w.content)
	w.window = window
	window.SetOnClosed(func() { w.window = nil })
	window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyF11 || event.Name == fyne.KeyEscape {
			window.SetFullScreen(event.Name == fyne.KeyF11 && !window.FullScreen())
		}
	})
	window.Resize(fyne.NewSize(800, 500))
	window.Show()
}

// Update shows what has changed in the scene that it follows.
func (w *Window) Update() {
	if w.window == nil {
		return
	}
	table := model.PlayersTable(w.followed.Scene())
	if size := w.content.Size(); !reflect.DeepEqual(table, w.shown) || size != w.size {
		w.shown = table
		w.size = size
		w.content.Objects = []kit.Object{draw(table, size, w.faces)}
		w.content.Refresh()
		kit.LayOutAll(w.content)
	}
}

// redrawing has the type follow the size of the window.
type redrawing struct{ *Window }

func (redrawing) MinSize([]kit.Object) fyne.Size { return fyne.NewSize(320, 200) }

func (r redrawing) Layout(objects []kit.Object, size fyne.Size) {
	for _, object := range objects {
		object.Resize(size)
	}
	if size != r.size {
		kit.Dispatch(r.Update)
	}
}
