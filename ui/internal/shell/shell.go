// Package shell puts the screens together in one window, with its tabs and its menus.
package shell

import (
	"io/fs"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/bestiarypage"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/generator"
	"traitsmith/ui/internal/home"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/manual"
	"traitsmith/ui/internal/partypage"
	"traitsmith/ui/internal/play"
	"traitsmith/ui/internal/playerswindow"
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
	prefs  preferences
	files  *model.Files

	tabs    []tab
	current tab     // nil on a page that is no tab
	inView  *screen // of the current tab, once it has been put in place
	page    *page   // while one is in view

	toolbar    *toolbar
	tabBar     *tabBar
	players    playerswindow.Window
	notice     *kit.Text
	folds      *kit.Folds // the library, the tab or another page, and its panel
	usualShare float32    // of the right-hand panel, while the preview has widened it

	welcome   *welcomePage
	campaign  *campaign.Panel // nil without one
	generator *generator.Generator
	manual    *manual.Reader     // once it has been opened
	roller    *play.Roller       // likewise
	party     *partypage.Page    // likewise, in this campaign
	bestiary  *bestiarypage.Page // likewise

	remark      home.Draft
	opener      opener
	games       games
	saver       *saver
	recovery    *recovery
	startup     *startup
	stopPolling func()
	ended       bool
}

// New makes the window, with the tabs and the campaign of last time, and then the given files.
func New(app fyne.App, setup Setup, paths []string) *Shell {
	s := &Shell{Setup: setup, files: model.NewFiles(setup.Systems), prefs: preferences{app.Preferences()}}
	s.startup = beginStart(setup.RecoveryFolder)
	finished := s.files.KeepStepPlansIn(filepath.Join(setup.RecoveryFolder, "steps"))
	last := s.prefs.lastSession()
	resumed := last
	if s.startup.followsCrash {
		resumed = session{}
	}
	s.makeWindow(app, slices.Concat(paths, resumed.tabs))
	s.makeParts()
	s.buildContent()
	s.opener.resume(resumed, slices.DeleteFunc(slices.Clone(paths), model.IsPDF))
	s.recovery.offerAbandoned(s.Systems, finished, s.opener.restore)
	tellOfInterrupted(finished)
	s.opener.openAll(slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !model.IsPDF(path) }))
	if s.startup.followsCrash {
		tellOfCrash(last, func() { s.opener.resume(last, nil) })
	}
	s.stopPolling = followFiles(s.files)
	return s
}

func (s *Shell) makeParts() {
	s.notice = kit.Small("").Limited(1).Trailing()
	s.files.OnFailure = func(err error) {
		kit.AfterDialogs(func() { kit.Failed("This could not be added to the journal", err) })
	}
	s.opener = opener{s}
	s.games = games{s}
	s.welcome = &welcomePage{shell: s}
	s.saver = &saver{files: s.files, systems: s.Systems, prefs: s.prefs, say: s.notice.Set, onSaved: s.rememberSession}
	s.recovery = newRecovery(s.RecoveryFolder, func() model.Unsaved {
		return model.Unsaved{Documents: s.files.Unsaved(), Generated: s.generator.Drafts()}
	})
	s.generator = &generator.Generator{
		Systems:         s.games.all,
		Folder:          s.folderForNew,
		Open:            func(sheet *rules.Sheet) { s.add(model.UnsavedDocument(sheet)) },
		Files:           s.files,
		UnderHouseRules: s.games.underHouseRules,
		OnSaved:         func(folder string, paths []string) { offerAfterGenerating(s, folder, paths) },
		OnChange:        s.recovery.workChanged,
	}
}

// Window is the Fyne window.
func (s *Shell) Window() fyne.Window { return s.window }

// followFiles keeps the tabs up with their files. It waits while a dialog is open, which may be about a tab as it was.
func followFiles(files *model.Files) (stop func()) {
	dispatch := kit.Dispatch
	return files.Poll(func() {
		dispatch(func() {
			if !kit.DialogOpen() {
				kit.Guard(files.Refresh)
			}
		})
	})
}

func (s *Shell) rememberSession() {
	now := session{campaign: s.campaignFolder()}
	for _, t := range s.tabs {
		if path := t.document().Path(); path != "" {
			now.tabs = append(now.tabs, path)
		}
	}
	if s.current != nil {
		now.current = s.current.document().Path()
	}
	s.prefs.remember(now, s.window.Canvas().Size())
}

func (s *Shell) rollDice() {
	if s.roller == nil {
		s.roller = play.NewRoller()
	}
	var sheet *rules.Sheet
	if t := s.character(); t != nil {
		sheet = t.Sheet()
	}
	s.roller.Show(sheet)
}

// showManual opens it beside the tabs, where it was left.
func (s *Shell) showManual() {
	if s.Manual == nil {
		kit.Tell("No manual", "This program was built without it.")
		return
	}
	if s.manual == nil {
		var err error
		s.manual, err = manual.New(s.Manual)
		if kit.Failed("The manual cannot be opened", err) {
			return
		}
	}
	s.showPage(page{content: s.manual.Container})
	s.manual.Enter()
}
