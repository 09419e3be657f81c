package shell

import (
	"errors"
	"path/filepath"
	"slices"

	"traitsmith/model"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

// errNoFile is from a tab that cannot be saved until the GM has named a file.
var errNoFile = errors.New("it has no file yet")

func (s *Shell) saveAndSay(t tab) { s.save(t, func() {}) }

// save calls saved only if the work is then safe in its file.
func (s *Shell) save(t tab, saved func()) { t.ready(func() { s.saveNow(t, saved) }) }

func (s *Shell) saveNow(t tab, saved func()) {
	path := t.Path()
	to := func(label, path string) kit.Answer {
		return kit.Answer{Label: label, Action: func() { s.afterSave(t, t.saveAs(path), saved) }}
	}
	elsewhere := func(label string) kit.Answer { return kit.Answer{Label: label, Action: func() { s.saveAs(t, saved) }} }
	switch err := t.save(); {
	case errors.Is(err, errNoFile):
		s.saveAs(t, saved)
	case errors.Is(err, model.ErrChangedOnDisk):
		kit.Ask("Which version should be kept?", "Another program has changed "+filepath.Base(path)+" since it was opened here.",
			kit.Answer{Label: "Take the file's", Action: func() { kit.Failed("The file cannot be read", t.Reload(s.Systems)) }},
			to("Keep mine", path), elsewhere("Keep both…"))
	case errors.Is(err, model.ErrFileGone):
		text, answers := troubleWith(t), []kit.Answer{to("Where it was", path), elsewhere("Elsewhere…")}
		if moved := t.movedTo(); moved != "" {
			text, answers = filepath.Base(path)+" has been moved to "+moved+".", append(answers, to("In its new place", moved))
		}
		kit.Ask("Where should it be saved?", text, answers...)
	default:
		s.afterSave(t, err, saved)
	}
}

func (s *Shell) afterSave(t tab, err error, saved func()) {
	if err != nil {
		noun, _, _ := t.fileKind()
		kit.Ask("The "+noun+" was not saved", kit.Sentence(err)+"\n\nYour work is still here, and any old file is unharmed.",
			kit.Answer{Label: "Save elsewhere…", Action: func() { s.saveAs(t, saved) }})
		return
	}
	s.addRecent(t.Path())
	s.rememberSession()
	s.notice.Set("Saved.")
	t.saved(saved)
}

func fileRequest(title, name, extension string) chooser.Request {
	return chooser.Request{Kind: chooser.Save, Title: title, Verb: "Save", Name: model.SafeName(name) + extension, Extensions: []string{extension}}
}

func (s *Shell) saveAs(t tab, saved func()) {
	noun, name, extension := t.fileKind()
	request := fileRequest("Save the "+noun, name, extension)
	request.Start = s.campaignFolder()
	if t.Path() != "" {
		request.Start = filepath.Dir(t.Path())
	}
	request.Show(func(path string) { s.afterSave(t, t.saveAs(path), saved) })
}

func (s *Shell) savePlayersCopy(t *characterTab) {
	request := fileRequest("Save a player's copy, without your secrets", t.Sheet().Build.Title()+" (player)", model.Extension)
	request.Start, request.Avoid = s.prefs.String(playersKey), s.files.Library().Holds // there it would be a twin
	request.Show(func(path string) {
		if kit.Failed("The copy was not saved", s.files.Send(t.Document, path)) {
			return
		}
		s.prefs.SetString(playersKey, filepath.Dir(path))
		s.notice.Set("Saved a player's copy.")
		if s.campaign == nil {
			kit.Tell("Saved a player's copy", "No campaign is open to remember it. When it comes back, you will be asked about every difference.")
		}
	})
}

// settle calls done once a tab's work is saved or given up.
func (s *Shell) settle(t tab, done func(), more ...kit.Answer) {
	if !t.Modified() {
		done()
		return
	}
	s.show(t)
	text := "Its changes are lost if you do not."
	if trouble := troubleWith(t); trouble != "" {
		text = trouble + " What is in this tab may be lost if you do not."
	}
	kit.Ask("Save "+shortName(t)+"?", text,
		append(more, kit.Answer{Label: "Discard", Action: done}, kit.Answer{Label: "Save", Action: func() { s.save(t, done) }})...)
}

func (s *Shell) close(t tab) {
	s.files.Refresh()
	s.settle(t, func() { s.remove(t) })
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
	s.settle(other, func() {
		s.remove(other)
		s.closeOthers(kept)
	})
}
