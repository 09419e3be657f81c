// Package shell is the window as a whole: its tabs, menus, files, campaign and memory.
package shell

import (
	"io/fs"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/generator"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/manual"
	"traitsmith/ui/internal/partypage"
	"traitsmith/ui/internal/play"
)

// Setup is what the window is made from.
type Setup struct {
	Systems        *rules.Registry
	Examples       fs.FS
	Manual         fs.FS
	RecoveryFolder string
}

// Shell is the window.
type Shell struct {
	Setup
	window fyne.Window
	prefs  fyne.Preferences

	tabs     []tab
	current  tab              // nil on a page that is no tab
	page     kit.Object       // the manual or the party, while one is in view
	manual   *manual.Reader   // once it has been opened
	party    *partypage.Page  // likewise, of this campaign
	welcomed []*rules.RuleSet // the games on the welcome page

	strip          *kit.Rows[tab]
	folds          *kit.Folds // the library, the character or another page, and its values
	usualShare     float32    // of the right-hand panel, while the preview has widened it
	notice         *kit.Text
	campaign       *campaign.Panel
	files          *model.Files
	stopPolling    func()
	generator      *generator.Generator
	roller         *play.Roller // once it has been opened
	recoveryWriter *recoveryWriter
	startup        *startup
	ended          bool
}

// New makes the window, with the tabs and the campaign of last time, and then the given files.
func New(app fyne.App, setup Setup, paths []string) *Shell {
	s := &Shell{Setup: setup, files: model.NewFiles(setup.Systems), prefs: app.Preferences()}
	s.recoveryWriter = newRecoveryWriter(setup.RecoveryFolder)
	s.startup = beginStart(setup.RecoveryFolder)
	finished := s.files.KeepJournalsIn(filepath.Join(setup.RecoveryFolder, "steps"))
	last := s.lastSession()
	resumed := last
	if s.startup.followsCrash {
		resumed = session{}
	}
	s.makeWindow(app, slices.Concat(paths, resumed.tabs))
	s.furnish()
	s.resume(resumed, slices.DeleteFunc(slices.Clone(paths), model.IsPDF))
	s.offerRecovery(finished)
	tellOfFinished(finished)
	s.openAll(slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !model.IsPDF(path) }))
	if s.startup.followsCrash {
		s.tellOfCrash(last)
	}
	s.followFiles()
	return s
}

// Window is the Fyne window.
func (s *Shell) Window() fyne.Window { return s.window }

// Current is the character in view, or nil.
func (s *Shell) Current() *model.Document {
	if t := s.character(); t != nil {
		return t.Document
	}
	return nil
}

func (s *Shell) documents() (documents []*model.Document) {
	for _, t := range tabsOf[*characterTab](s) {
		documents = append(documents, t.Document)
	}
	return documents
}

// followFiles keeps the tabs up with their files. It waits while a dialog is open, since that may be about what a tab showed.
func (s *Shell) followFiles() {
	dispatch := kit.Dispatch
	s.stopPolling = s.files.Poll(func() {
		dispatch(func() {
			if !kit.DialogOpen() {
				kit.Guard(s.files.Refresh)
			}
		})
	})
}

func (s *Shell) tabChanged() {
	s.showBanners()
	s.showTitles()
	s.workChanged()
}

// enter shows a new tab, with the focus in it.
func (s *Shell) enter(t tab) {
	s.show(t)
	t.pages().Enter(t.pages().Current())
	s.workChanged()
}

// show brings a tab into view, or with nil, the welcome page.
func (s *Shell) show(t tab) {
	s.current, s.page = t, nil
	s.showAgain()
}

func (s *Shell) showAgain() {
	s.window.Canvas().Unfocus()
	t := s.current
	switch {
	case s.page != nil:
		s.folds.Right.Set()
		s.folds.Middle.Set(s.page)
	case t == nil:
		s.folds.Right.Set()
		s.folds.Middle.Set(s.welcome())
	default:
		content, side := t.parts()
		s.folds.Right.Set(side)
		s.folds.Middle.Set(content)
		t.showBanners()
		t.shown()
	}
	s.fitEditor()
	s.folds.Middle.Unfold()
	s.fitPreview()
	s.showTitles()
	if at := slices.Index(s.tabs, t); at >= 0 {
		kit.Reveal(s.strip.Objects[at])
	}
	s.rememberSession()
}

func (s *Shell) showTitles() {
	s.strip.Set(s.tabs)
	s.notice.Set("")
	title, spine := "Traitsmith", "Values"
	if s.current != nil {
		title, spine = titleOf(s.current)+" – "+title, s.current.spine()
	}
	s.folds.Right.Rename(spine)
	if s.window.Title() != title {
		s.window.SetTitle(title)
	}
}

func (s *Shell) rollDice() {
	if s.roller == nil {
		s.roller = play.NewRoller()
	}
	var character *rules.Sheet
	if s.Current() != nil {
		character = s.Current().Sheet()
	}
	s.roller.Show(character)
}
