package shell

import (
	"path/filepath"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// makeWindow reaches the display, while the other core reads the fonts and the first character's game.
func (s *Shell) makeWindow(app fyne.App, paths []string) {
	s.prefs.applyTheme() // before any widget, since Fyne keeps the first font that it measures with
	var reading sync.WaitGroup
	defer reading.Wait()
	reading.Go(look.LoadFonts)
	reading.Go(func() { warmUp(s.Systems, paths) })
	s.window = app.NewWindow("Traitsmith")
	s.window.SetPadded(false)
	s.window.SetMaster()
}

// buildContent gives the window its bars, its panels and its menu.
func (s *Shell) buildContent() {
	s.folds = kit.NewFolds(
		kit.NewFold("Library", 18, 0.16),
		kit.NewFold("Back", 44, 0),
		kit.NewFold("Values", 24.5, 0.22),
	)
	s.toolbar = newToolbar(s)
	s.tabBar = newTabBar(s)
	top := kit.Panel(kit.Pad(0.4, 0.15, kit.Column(0.15, s.toolbar.content, s.tabBar.content)))
	s.window.SetContent(kit.Hinted(kit.Column(0, top, kit.Rule(), kit.Grow(s.folds.Container))))
	s.window.SetMainMenu(mainMenu(s))
	bindOtherKeys()
	s.window.SetCloseIntercept(s.quit)
	s.window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) { kit.Guard(func() { s.opener.dropped(uris) }) })
	s.window.Canvas().SetOnTypedKey(kit.StrayKey)
	s.window.Resize(s.prefs.lastSize())
}

// warmUp reads the first character, so that its game is compiled by the time the window wants it.
func warmUp(systems *rules.Registry, paths []string) {
	defer func() { _ = recover() }() // whatever goes wrong will do so again, where it can be told of
	if at := slices.IndexFunc(paths, func(path string) bool { return filepath.Ext(path) == model.Extension }); at >= 0 {
		_, _ = model.Load(systems, paths[at])
	}
}
