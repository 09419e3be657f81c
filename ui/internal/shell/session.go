package shell

import (
	"errors"
	"os"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/words"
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
	playersKey  = "players-copies"
	recentKey   = "recent"
	modeKey     = "theme"
	zoomKey     = "zoom"
)

func (s *Shell) zoom() int { return min(max(s.prefs.IntWithFallback(zoomKey, 100), 80), 160) }

func (s *Shell) applyTheme() {
	look.Theme{Mode: look.Mode(s.prefs.String(modeKey)), Zoom: float32(s.zoom()) / 100}.Apply()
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
	s.notice.Set("Text at " + words.Number(s.zoom()) + "%.")
}

func (s *Shell) lastSize() fyne.Size {
	return fyne.NewSize(float32(max(s.prefs.IntWithFallback(widthKey, 1270), 600)), float32(max(s.prefs.IntWithFallback(heightKey, 670), 400)))
}

func (s *Shell) addRecent(path string) {
	const remembered = 8
	if model.IsRulesFile(path) { // those have their places on the welcome page and the menu
		return
	}
	recent := slices.DeleteFunc(slices.Clone(s.prefs.StringList(recentKey)), func(other string) bool { return other == path })
	s.prefs.SetStringList(recentKey, append([]string{path}, recent[:min(len(recent), remembered-1)]...))
}

func (s *Shell) rememberSession() {
	var paths []string
	for _, t := range s.tabs {
		if t.Path() != "" {
			paths = append(paths, t.Path())
		}
	}
	s.prefs.SetStringList(tabsKey, paths)
	s.prefs.SetString(campaignKey, s.campaignFolder())
	s.prefs.SetString(currentKey, "")
	if s.current != nil {
		s.prefs.SetString(currentKey, s.current.Path())
	}
	if size := s.window.Canvas().Size(); size.Width > 0 {
		s.prefs.SetInt(widthKey, int(size.Width))
		s.prefs.SetInt(heightKey, int(size.Height))
	}
}

// session is what was open in the window.
type session struct {
	campaign string
	tabs     []string
	current  string
}

func (s *Shell) lastSession() session {
	return session{s.prefs.String(campaignKey), s.prefs.StringList(tabsKey), s.prefs.String(currentKey)}
}

// resume reopens what was open in a session, and then the given paths.
func (s *Shell) resume(last session, paths []string) {
	folder := last.campaign
	for _, path := range last.tabs {
		if t, err := s.load(path); err == nil && path == last.current { // the welcome page tells of one that cannot be read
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
			s.addRecent(t.Path())
		}
	}
	if folder == "" || !s.loadCampaign(folder) { // that shows the tab too; showing it first would remember no campaign
		s.show(s.current)
	}
	kit.Failed("That cannot be opened", errors.Join(failures...))
}
