package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/ui/internal/editor"
	"traitsmith/ui/internal/handover"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
)

// Serve opens the files that later starts of the program hand over.
func (s *Shell) Serve(desk *handover.Desk) {
	dispatch := kit.Dispatch
	desk.Serve(func() {
		dispatch(func() {
			if s.ended { // the other start then opens a window of its own
				return
			}
			for _, paths := range desk.Take() {
				platform.Raise(s.window)
				if len(paths) > 0 && kit.DialogOpen() { // which may be about the tab in view, or the campaign
					s.notice.Set(filepath.Base(paths[0]) + " opens after this dialog.")
				}
				kit.AfterDialogs(func() { s.openAll(paths) })
			}
		})
	})
}

func (s *Shell) dropped(uris []fyne.URI) {
	if kit.DialogOpen() {
		return
	}
	for _, uri := range uris {
		path := filepath.FromSlash(uri.Path())
		if slices.Contains(editor.ImageExtensions, strings.ToLower(filepath.Ext(path))) {
			s.onCharacter(func(t *characterTab) { editor.SetPortrait(t.Document, path) })()
		} else {
			s.Open(path)
		}
	}
}
