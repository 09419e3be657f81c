// Package shell is the window as a whole: its tabs, menus, files, campaign and memory.
package shell

import (
	"io/fs"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/generator"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/manual"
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

	tabs     []*tab
	current  *tab           // nil on the welcome page and in the manual
	manual   *manual.Reader // once it has been opened
	reading  bool
	welcomed []*rules.RuleSet // the games on the welcome page

	strip          *kit.Rows[*tab]
	folds          *kit.Folds // the library, the character or another page, and its values
	usualShare     float32    // of the right-hand panel, while the preview has widened it
	notice         *kit.Text
	campaign       *campaign.Panel
	files          *model.Files
	stopPolling    func()
	houseDrafts    []*model.HouseDraft // one for each editor that has been opened
	generator      *generator.Generator
	roller         *play.Roller // once it has been opened
	recoveryWriter *recoveryWriter
	ended          bool
}

// New makes the window, with the tabs and the campaign of last time, and then the given files.
func New(app fyne.App, setup Setup, paths []string) *Shell {
	s := &Shell{Setup: setup, files: model.NewFiles(setup.Systems), prefs: app.Preferences()}
	s.applyTheme() // before any widget, since Fyne keeps the first font that it measures with
	var fonts sync.WaitGroup
	fonts.Go(look.LoadFonts) // while the display is reached, which needs no text
	s.window = app.NewWindow("Traitsmith")
	fonts.Wait()
	s.folds = kit.NewFolds(kit.NewFold("Library", 18, 0.16), kit.NewFold("Back", 44, 0), kit.NewFold("Values", 24.5, 0.22))
	s.notice = kit.Small("").Limited(1).Trailing()
	s.generator = &generator.Generator{Systems: s.systems, Folder: s.campaignFolder, OnSaved: s.generated, OnChange: s.workChanged,
		Files: s.files, UnderHouseRules: s.underHouseRules,
		Open: func(sheet *rules.Sheet) { s.add(model.UnsavedDocument(sheet)) }}
	s.strip = kit.NewRows(kit.Row(0.15), s.tabButton)
	bar := kit.Row(
		0.3,
		kit.Link("Welcome", func() { s.show(nil) }),
		kit.Link("Manual", s.showManual),
		kit.Grow(container.NewHScroll(kit.Row(0.6, s.strip.Container, kit.Grow(s.notice)))),
		kit.Link("New…", s.chooseNew),
		kit.Link("Generate…", s.generate),
		kit.Link("Roll…", s.rollDice),
		kit.Link("Save", s.onCurrent(s.saveAndSay)),
		kit.Link("Export…", s.export),
	)
	s.window.SetContent(kit.Hinted(kit.Column(0, kit.NewBox(look.Panel, kit.Pad(0.4, 0.2, bar)), kit.Rule(), kit.Grow(s.folds.Container))))
	s.window.SetPadded(false)
	s.window.SetMaster()
	s.window.SetMainMenu(s.menu())
	s.bindOtherKeys()
	s.window.SetCloseIntercept(s.Quit)
	s.window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) { kit.Guard(func() { s.dropped(uris) }) })
	s.window.Canvas().SetOnTypedKey(kit.StrayKey)
	s.window.Resize(s.lastSize())
	s.resume(paths)
	s.recover()
	s.followFiles()
	return s
}

// Window is the Fyne window.
func (s *Shell) Window() fyne.Window { return s.window }

// Current is the character in view, or nil.
func (s *Shell) Current() *model.Document {
	if s.current == nil {
		return nil
	}
	return s.current.document
}

func (s *Shell) documents() []*model.Document {
	documents := make([]*model.Document, len(s.tabs))
	for i, t := range s.tabs {
		documents[i] = t.document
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

// attach adds a tab without showing it.
func (s *Shell) attach(document *model.Document) *tab {
	t := &tab{document: document}
	s.tabs = append(s.tabs, t)
	document.OnChange(func() {
		if t == s.current && t.screen != t.suitable() {
			s.show(t)
		}
		s.showBanners()
		s.showTitles()
		s.workChanged()
	})
	return t
}

func (s *Shell) add(document *model.Document) {
	s.files.Add(document)
	s.show(s.attach(document))
	s.current.editor.Pages.Enter(s.current.editor.Pages.Current())
	s.workChanged()
}

// show brings a tab into view, or with nil, the welcome page.
func (s *Shell) show(t *tab) {
	s.current, s.reading = t, false
	s.showAgain()
}

func (s *Shell) showAgain() {
	s.window.Canvas().Unfocus()
	t := s.current
	switch {
	case s.reading:
		s.folds.Right.Set()
		s.folds.Middle.Set(s.manual.Container)
	case t == nil:
		s.folds.Right.Set()
		s.folds.Middle.Set(s.welcome())
	default:
		s.folds.Right.Set(s.screenOf(t).side)
		s.folds.Middle.Set(t.content)
		s.showBanners()
		t.renewPanel()
	}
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
		title = s.current.title() + " – " + title
	}
	if s.current != nil && !s.Current().Sheet().Legal() {
		spine = "Not legal" // or a broken rule would go unseen while that panel is folded
	}
	s.folds.Right.Rename(spine)
	if s.window.Title() != title {
		s.window.SetTitle(title)
	}
}

func (s *Shell) pickTab() {
	var options []kit.OptionOf[*tab]
	for _, t := range s.tabs {
		options = append(options, kit.OptionOf[*tab]{ID: t, Name: t.title(), About: t.document.Sheet().Summary()})
	}
	kit.Pick("The open characters", options, s.current, s.show)
}

func (s *Shell) stepTab(by int) {
	if count := len(s.tabs); count > 0 {
		s.show(s.tabs[(max(slices.Index(s.tabs, s.current), -by)+by+count)%count])
	}
}

func (s *Shell) remove(t *tab) {
	at := slices.Index(s.tabs, t)
	s.tabs = slices.Delete(s.tabs, at, at+1)
	s.files.Close(t.document)
	switch {
	case t != s.current:
		s.showAgain()
	case len(s.tabs) == 0:
		s.show(nil)
	default:
		s.show(s.tabs[min(at, len(s.tabs)-1)])
	}
	s.workChanged()
}

// onCurrent makes an action of the character in view. On the welcome page it says what is missing.
func (s *Shell) onCurrent(action func(*tab)) func() {
	return func() {
		switch {
		case s.current != nil:
			action(s.current)
		case len(s.tabs) > 0:
			s.notice.Set("Go to a character's tab first.")
		default:
			s.notice.Set("Open or make a character first.")
		}
	}
}

func (s *Shell) rollDice() {
	if s.roller == nil {
		s.roller = play.NewRoller()
	}
	var character *rules.Sheet
	if s.current != nil {
		character = s.Current().Sheet()
	}
	s.roller.Show(character)
}
