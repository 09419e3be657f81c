package shell

import (
	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
)

const doubleClick = "Open Characters by Double Click…"

// offerAssociation asks whether Windows is to open character files here, or to stop doing so.
func offerAssociation(s *Shell) {
	change := func(label, done string, do func() error) kit.Answer {
		return kit.Answer{Label: label, Action: func() {
			if !kit.Failed("Windows refused the change", do()) {
				s.showAgain()
				s.notice.Set(done)
			}
		}}
	}
	if platform.Associated(model.Extension) {
		kit.Ask("A double click opens characters here", "Windows opens "+model.Extension+" files in this copy of Traitsmith.",
			change("Stop that", "Windows has forgotten Traitsmith.", func() error { return platform.Dissociate(model.Extension) }),
			kit.Answer{Label: "Keep it so"})
		return
	}
	kit.Ask("Open characters by double click?", "Windows will open "+model.Extension+" files in this copy of Traitsmith. That holds only "+
		"for your account, and needs no administrator. If you move the program, do this again.",
		change("Open them here", "A double click now opens a character.", func() error { return platform.Associate(model.Extension, "Traitsmith character") }))
}
