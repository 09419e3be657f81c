package shell

import (
	"errors"
	"os"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// The keys of the preferences. Fyne writes those in place, so nothing valuable is among them.
const (
	widthKey    = "width"
	heightKey   = "height"
	tabsKey     = "tabs"
	currentKey  = "current"
	campaignKey = "campaign"
	recentKey   = "recent"
	modeKey     = "theme"
	zoomKey     = "zoom"
)

func (s *Shell) zoom() int { return min(max(s.prefs.IntWithFallback(zoomKey, 100), 80), 160) }

func (s *Shell) applyTheme() {
	fyne.CurrentApp().Settings().SetTheme(look.Theme{Mode: look.Mode(s.prefs.String(modeKey)), Zoom: float32(s.zoom()) / 100})
}

func (s *Shell) setMode(mode look.Mode) func() {
	return func() {
		s.prefs.SetString(modeKey, string(mode))
		s.applyTheme()
	}
}

func (s *Shell) setZoom(percent int) {
	s.prefs.SetInt(zoomKey, percent)
	s.applyTheme()
}

func (s *Shell) lastSize() fyne.Size {
	return fyne.NewSize(float32(max(s.prefs.IntWithFallback(widthKey, 1270), 800)), float32(max(s.prefs.IntWithFallback(heightKey, 670), 500)))
}

func (s *Shell) addRecent(path string) {
	const remembered = 8
	recent := slices.DeleteFunc(slices.Clone(s.prefs.StringList(recentKey)), func(other string) bool { return other == path })
	s.prefs.SetStringList(recentKey, append([]string{path}, recent[:min(len(recent), remembered-1)]...))
}

func (s *Shell) rememberSession() {
	var paths []string
	for _, document := range s.documents() {
		if document.Path() != "" {
			paths = append(paths, document.Path())
		}
	}
	s.prefs.SetStringList(tabsKey, paths)
	s.prefs.SetString(campaignKey, s.campaignFolder())
	if s.prefs.SetString(currentKey, ""); s.current != nil {
		s.prefs.SetString(currentKey, s.current.document.Path())
	}
	if size := s.window.Canvas().Size(); size.Width > 0 {
		s.prefs.SetInt(widthKey, int(size.Width))
		s.prefs.SetInt(heightKey, int(size.Height))
	}
}

// resume reopens what was open last time, and then the given paths.
func (s *Shell) resume(paths []string) {
	folder, current := s.prefs.String(campaignKey), s.prefs.String(currentKey)
	for _, path := range s.prefs.StringList(tabsKey) {
		if t, err := s.load(path); err == nil && path == current { // the welcome page tells of one that cannot be read
			s.current = t
		}
	}
	var failures []error
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			folder = path
		} else if t, err := s.load(path); err != nil {
			failures = append(failures, err)
		} else {
			s.current = t
			s.addRecent(t.document.Path())
		}
	}
	if s.show(s.current); folder != "" {
		s.openCampaign(folder)
	}
	kit.Failed("That cannot be opened", errors.Join(failures...))
}

// Quit asks about unsaved work, and then ends the program.
func (s *Shell) Quit() {
	if kit.DialogOpen() && !s.generator.Hide() {
		kit.StrayKey(&fyne.KeyEvent{Name: fyne.KeyEscape}) // as a dialog may hold work, it gets to ask first
		if kit.DialogOpen() {
			return
		}
	}
	s.settleAll(slices.Clone(s.tabs), func() { s.settleGenerated(s.end) })
}

func (s *Shell) settleAll(tabs []*tab, done func()) {
	if len(tabs) == 0 {
		done()
		return
	}
	s.settle(tabs[0], func() { s.settleAll(tabs[1:], done) })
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
		question = "Those marked Keep will be in the generator next time. What about the other " + kit.Number(loose) + "?"
		label = "Discard the other " + kit.Number(loose)
	}
	kit.Ask(kit.Count(len(drafts), "generated character")+" not saved", question,
		kit.Answer{Label: label, Action: func() {
			s.generator.Drop(func(d model.Draft) bool { return !d.Kept || loose == 0 })
			done()
		}},
		kit.Answer{Label: "Keep all for next time", Action: done})
}

func (s *Shell) end() {
	s.rememberSession()
	if kit.Failed("The generated characters could not be kept; save or discard them", s.safekeeper.close(s.generator.Drafts())) {
		return
	}
	s.stopWatching()
	s.window.Close()
}

// Stopped keeps all unsaved work when the program is ended without a question, as by a log-out.
func (s *Shell) Stopped() {
	if err := s.safekeeper.close(s.drafts()); err != nil {
		fyne.LogError("The recovery copy could not be written", err)
	}
}
