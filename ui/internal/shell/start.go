package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
)

// startup keeps a mark on the disk while the window opens. A mark that is there already was left by a start that
// crashed, perhaps over something that it reopened.
type startup struct {
	mark         string
	followsCrash bool
	shown        bool // the window has been drawn
}

// beginStart does without a mark if none can be written. The GM hears of that with the first recovery copy.
func beginStart(folder string) *startup {
	mark := filepath.Join(folder, "starting")
	_, err := os.Stat(mark)
	_ = os.MkdirAll(folder, 0o700)
	_ = os.WriteFile(mark, nil, 0o600)
	return &startup{mark: mark, followsCrash: err == nil}
}

func (st *startup) finish() {
	if st.mark != "" {
		os.Remove(st.mark)
		st.mark = ""
	}
}

// Shown tells the shell that its window has come up, or has failed to for want of a display.
func (s *Shell) Shown() {
	s.startup.shown = true
	s.finishStart()
}

// finishStart waits for the campaign too, whose files are read in the background.
func (s *Shell) finishStart() {
	if s.startup.shown && (s.campaign == nil || s.campaign.Library().IsRead()) {
		s.startup.finish()
	}
}

func tellOfCrash(last session, reopen func()) {
	var names []string
	if last.campaign != "" {
		names = append(names, "the campaign "+filepath.Base(last.campaign))
	}
	for _, path := range last.tabs {
		names = append(names, filepath.Base(path))
	}
	if names == nil {
		return
	}
	const pattern = "Traitsmith stopped while it was starting, so it has not reopened %s.\n\n" +
		"The files are unchanged. If you open them one at a time, you will see whether one of them is the cause."
	text := fmt.Sprintf(pattern, strings.Join(names, ", "))
	kit.Offer("Your last tabs were not reopened", text,
		kit.Answer{Label: "Reopen them all", Action: reopen}, kit.Answer{Label: "Continue without them"})
}

func tellOfInterrupted(steps []model.InterruptedStep) {
	for _, step := range steps {
		title := "An interrupted change has been saved"
		outcome := "It is now saved in every file, so there is no need to do it again."
		if step.LeftOut != nil {
			title = "An interrupted change could not be saved everywhere"
			outcome = "These files do not have the change:\n" + kit.Sentence(step.LeftOut)
		}
		kit.Tell(title, fmt.Sprintf("Traitsmith stopped while it was saving this:\n\n%s\n\n%s", step.Says, outcome))
	}
}
