package shell

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/generator"
	"traitsmith/ui/internal/kit"
)

func (s *Shell) close(t tab) {
	s.files.Refresh()
	s.confirm(t, func() { s.remove(t) })
}

// closeOthers stops at a tab whose question is cancelled.
func (s *Shell) closeOthers(kept tab) {
	s.files.Refresh()
	at := slices.IndexFunc(s.tabs, func(t tab) bool { return t != kept })
	if at < 0 {
		s.show(kept)
		return
	}
	other := s.tabs[at]
	s.confirm(other, func() {
		s.remove(other)
		s.closeOthers(kept)
	})
}

// quit asks about unsaved work, and then ends the program.
func (s *Shell) quit() {
	if kit.DialogOpen() && !s.generator.Hide() {
		kit.StrayKey(&fyne.KeyEvent{Name: fyne.KeyEscape}) // as a dialog may hold work, it gets to ask first
		if kit.DialogOpen() {
			return
		}
	}
	s.files.Refresh()
	s.confirmAll(modified(s.tabs), func() { confirmGenerated(s.generator, s.end) })
}

func modified(tabs []tab) []tab {
	return slices.DeleteFunc(slices.Clone(tabs), func(t tab) bool { return !t.document().Modified() })
}

// saveInView saves everything while no tab is in view, as on the home page.
func (s *Shell) saveInView() {
	if s.current == nil && len(s.tabs) > 0 {
		s.saveAll()
	} else {
		s.onCurrent(s.saver.save)()
	}
}

func (s *Shell) saveAll() {
	s.saveEach(modified(s.tabs), func() { s.notice.Set("Everything is saved.") })
}

// saveEach stops at a tab whose question is cancelled. One that needs a file comes into view, to show which is meant.
func (s *Shell) saveEach(tabs []tab, done func()) {
	if len(tabs) == 0 {
		done()
		return
	}
	if tabs[0].document().Path() == "" {
		s.show(tabs[0])
	}
	s.saver.saveThen(tabs[0], func() { s.saveEach(tabs[1:], done) })
}

// confirmAll calls done once the work in all the tabs is saved or given up.
func (s *Shell) confirmAll(tabs []tab, done func()) {
	if len(tabs) < 2 {
		s.confirmEach(tabs, done)
		return
	}
	text := "You have unsaved changes in " + namesOf(tabs) + ". If you do not save, they will be lost."
	kit.Ask("Save your changes?", text,
		kit.Answer{Label: "Discard all", Action: done},
		kit.Answer{Label: "Decide one by one…", Action: func() { s.confirmEach(tabs, done) }},
		kit.Answer{Label: "Save all", Action: func() { s.saveEach(tabs, done) }})
}

func (s *Shell) confirmEach(tabs []tab, done func()) {
	if len(tabs) == 0 {
		done()
		return
	}
	s.confirm(tabs[0], func() { s.confirmEach(tabs[1:], done) })
}

// confirm calls done once a tab's work is saved or given up.
func (s *Shell) confirm(t tab, done func()) {
	if !t.document().Modified() {
		done()
		return
	}
	s.show(t)
	text := "If you do not save, your changes will be lost."
	if trouble := troubleWith(t.document()); trouble != "" {
		text = trouble + " If you do not save, what is in this tab may be lost."
	}
	kit.Ask(fmt.Sprintf("Save “%s”?", shortName(t)), text,
		kit.Answer{Label: "Discard", Action: done},
		kit.Answer{Label: "Save", Action: func() { s.saver.saveThen(t, done) }})
}

func namesOf(tabs []tab) string {
	names := make([]string, len(tabs))
	for i, t := range tabs {
		names[i] = shortName(t)
	}
	return words.Few(names)
}

func confirmGenerated(g *generator.Generator, done func()) {
	drafts := g.Drafts()
	if len(drafts) == 0 {
		done()
		return
	}
	loose := len(slices.DeleteFunc(slices.Clone(drafts), func(d model.Draft) bool { return d.Kept }))
	question := "They can stay under Generate NPCs until you next start Traitsmith."
	label := "Discard them"
	if loose > 0 && loose < len(drafts) {
		const pattern = "The NPCs that you ticked will be under Generate NPCs next time. " +
			"Do you want to keep the other %s too?"
		question = fmt.Sprintf(pattern, words.Number(loose))
		label = "Discard the other " + words.Number(loose)
	}
	kit.Ask("You have not saved "+words.Count(len(drafts), "generated NPC"), question,
		kit.Answer{Label: label, Action: func() {
			g.Drop(func(d model.Draft) bool { return !d.Kept || loose == 0 })
			done()
		}},
		kit.Answer{Label: "Keep all for next time", Action: done})
}

func (s *Shell) end() {
	s.keepRemark()
	s.rememberSession()
	err := s.recovery.close(model.Unsaved{Generated: s.generator.Drafts()})
	if kit.Failed("The generated NPCs could not be kept, so save or discard them", err) {
		return
	}
	s.stopPolling()
	s.files.Unwatch()
	s.startup.finish()
	s.ended = true
	s.window.Close()
}

// Stopped keeps all unsaved work when the program is ended without a question, as by a log-out.
func (s *Shell) Stopped() {
	if err := s.remark.Keep(s.files); err != nil {
		fyne.LogError("A remark could not be added to the journal", err)
	}
	s.ended = true
	if err := s.recovery.close(s.recovery.unsaved()); err != nil {
		fyne.LogError("The recovery copy could not be written", err)
	}
}
