package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// Quit asks about unsaved work, and then ends the program.
func (s *Shell) Quit() {
	if kit.DialogOpen() && !s.generator.Hide() {
		kit.StrayKey(&fyne.KeyEvent{Name: fyne.KeyEscape}) // as a dialog may hold work, it gets to ask first
		if kit.DialogOpen() {
			return
		}
	}
	s.files.Refresh()
	s.settleAll(slices.DeleteFunc(slices.Clone(s.tabs), func(t tab) bool { return !t.Modified() }), func() { s.settleGenerated(s.end) })
}

func (s *Shell) settleAll(tabs []tab, done func()) {
	if len(tabs) == 0 {
		done()
		return
	}
	var all []kit.Answer
	if len(tabs) > 1 {
		all = []kit.Answer{{Label: "Discard all " + words.Number(len(tabs)), Action: done}}
	}
	s.settle(tabs[0], func() { s.settleAll(tabs[1:], done) }, all...)
}

func (s *Shell) settleGenerated(done func()) {
	drafts := s.generator.Drafts()
	if len(drafts) == 0 {
		done()
		return
	}
	loose := len(slices.DeleteFunc(slices.Clone(drafts), func(d model.Draft) bool { return d.Kept }))
	question, label := "They can wait in the generator until next time.", "Discard them"
	if loose > 0 && loose < len(drafts) {
		question = "Those marked Keep will be in the generator next time. What about the other " + words.Number(loose) + "?"
		label = "Discard the other " + words.Number(loose)
	}
	kit.Ask(words.Count(len(drafts), "generated character")+" not saved", question,
		kit.Answer{Label: label, Action: func() {
			s.generator.Drop(func(d model.Draft) bool { return !d.Kept || loose == 0 })
			done()
		}},
		kit.Answer{Label: "Keep all for next time", Action: done})
}

func (s *Shell) end() {
	s.rememberSession()
	if kit.Failed("The generated characters could not be kept; save or discard them", s.recoveryWriter.close(model.Unsaved{Characters: s.generator.Drafts()})) {
		return
	}
	s.stopWatching()
	s.startup.finish()
	s.ended = true
	s.window.Close()
}

func (s *Shell) stopWatching() {
	s.stopPolling()
	s.files.Unwatch()
}

// Stopped keeps all unsaved work when the program is ended without a question, as by a log-out.
func (s *Shell) Stopped() {
	s.ended = true
	if err := s.recoveryWriter.close(s.unsaved()); err != nil {
		fyne.LogError("The recovery copy could not be written", err)
	}
}
