package shell

import (
	"fmt"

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
		text := fmt.Sprintf("Windows opens %s files in this copy of Traitsmith.", model.Extension)
		dissociate := func() error { return platform.Dissociate(model.Extension) }
		kit.Ask("A double click opens characters here", text,
			change("Stop that", "Windows has forgotten Traitsmith.", dissociate),
			kit.Answer{Label: "Keep it so"})
		return
	}
	const pattern = "Windows will open %s files in this copy of Traitsmith. That holds only for your account, " +
		"and needs no administrator. If you move the program, do this again."
	associate := func() error { return platform.Associate(model.Extension, "Traitsmith character") }
	kit.Ask("Open characters by double click?", fmt.Sprintf(pattern, model.Extension),
		change("Open them here", "A double click now opens a character.", associate))
}
