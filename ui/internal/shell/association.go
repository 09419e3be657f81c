package shell

import (
	"errors"
	"slices"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
)

const doubleClick = "Open Files by Double Click…"

var associated = []string{model.Extension, model.SceneExtension}

func opensByDoubleClick() bool {
	return !slices.ContainsFunc(associated, func(extension string) bool { return !platform.Associated(extension) })
}

// offerAssociation asks whether Windows is to open characters and scenes here, or to stop doing so.
func offerAssociation(s *Shell) {
	change := func(label, done string, do func(extension string) error) kit.Answer {
		return kit.Answer{Label: label, Action: func() {
			var failures []error
			for _, extension := range associated {
				failures = append(failures, do(extension))
			}
			if !kit.Failed("Windows refused the change", errors.Join(failures...)) {
				s.showAgain()
				s.notice.Set(done)
			}
		}}
	}
	if !opensByDoubleClick() {
		const text = "A double click on a character (.tsmith) or a scene (.tscene) will then open it in Traitsmith. " +
			"This changes only your own Windows account. If you move the program, choose this command again."
		kit.Ask("Open characters and scenes by double click?", text,
			change("Turn on", "A double click now opens characters and scenes in Traitsmith.", platform.Associate))
		return
	}
	const text = "A double click on a character (.tsmith) or a scene (.tscene) opens it in this copy of Traitsmith."
	kit.Ask("Opening by double click is turned on", text,
		change("Turn off", "A double click no longer opens files in Traitsmith.", platform.Dissociate),
		kit.Answer{Label: "Leave it on"})
}

// ServeFinder opens the files that a Mac's Finder hands over, each as soon as no dialog is in the way.
func (s *Shell) ServeFinder() {
	dispatch := kit.Dispatch
	platform.ServeFinder(func(paths []string) {
		dispatch(func() {
			if !s.ended {
				kit.AfterDialogs(func() { s.opener.openAll(paths) })
			}
		})
	})
}
