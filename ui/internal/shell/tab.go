package shell

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/platform"
)

// tab is an open character, scene, game or house rules.
type tab interface {
	tabFile
	name() string
	about() string
	system() string

	// parts gives the middle of the window and its right-hand panel, which are made when first asked for.
	parts() (content, side kit.Object)
	shown()          // it has come into view
	followCampaign() // something in the campaign has changed
	spine() string   // what the folded panel says
	pages() *kit.Tabs
	previewing() bool // so that the right-hand panel is wider
	showBanners()

	undo() (says string)
	redo() (says string)
	offerNewestEdition()
	duplicate()
	print()
	export()
}

// tabFile is a tab's file.
type tabFile interface {
	Path() string
	Modified() bool
	Trouble() error
	Reload(*rules.Registry) error
	fileKind() (noun, name, extension string)
	ready(save func()) // it may ask first
	save() error
	saved(then func()) // it may have something to offer
	saveAs(path string) error
	movedTo() string
	forget()
}

// plainSaving is for a tab that has nothing to ask around saving.
type plainSaving struct{}

func (plainSaving) ready(save func()) { save() }
func (plainSaving) saved(then func()) { then() }

func shortName(t tab) string { return kit.Shortened(t.name(), 24) }

func titleOf(t tab) string {
	if t.Modified() {
		return shortName(t) + " •"
	}
	return shortName(t)
}

func (s *Shell) tabButton() (kit.Object, func(tab)) {
	var shown tab
	label := kit.Body("")
	closer := kit.Spot(kit.Pad(0.35, 0, kit.Body("×").Colored(look.Muted)), func(fyne.Position) { s.close(shown) })
	button := kit.NewPressable(kit.Pad(0.25, 0.3, kit.Row(0, kit.Pad(0.4, 0, label), closer)), func() { s.show(shown) })
	button.OnMenu = func() { s.tabMenu(shown) }
	return button, func(t tab) {
		shown = t
		label.Set(titleOf(t))
		if t == s.current {
			button.Resting(theme.ColorNameBackground, theme.ColorNamePrimary)
		} else {
			button.Resting("", theme.ColorNameSeparator)
		}
	}
}

func (s *Shell) tabMenu(t tab) {
	var actions []kit.Answer
	add := func(offered bool, label string, action func(tab)) {
		if offered {
			actions = append(actions, kit.Answer{Label: label, Action: func() { action(t) }})
		}
	}
	character, isCharacter := t.(*characterTab)
	add(true, "Save", s.saveAndSay)
	add(true, "Save as…", func(t tab) { s.saveAs(t, func() {}) })
	add(isCharacter, "Save a player's copy…", func(tab) { s.savePlayersCopy(character) })
	add(true, "Duplicate", tab.duplicate)
	add(true, "Export or print…", tab.export)
	add(isCharacter, "Copy as text", func(tab) { s.copyAsText(character) })
	add(t.Path() != "", "Show the folder", func(t tab) { platform.View(filepath.Dir(t.Path())) })
	add(true, "Close", s.close)
	add(len(s.tabs) > 1, "Close the others", s.closeOthers)
	kit.Menu(shortName(t), actions...)
}

func (s *Shell) pickTab() {
	var options []kit.OptionOf[tab]
	for _, t := range s.tabs {
		options = append(options, kit.OptionOf[tab]{ID: t, Name: titleOf(t), About: t.about()})
	}
	kit.Pick("The open tabs", options, s.current, s.show)
}

func (s *Shell) stepTab(by int) {
	if count := len(s.tabs); count > 0 {
		s.show(s.tabs[(max(slices.Index(s.tabs, s.current), -by)+by+count)%count])
	}
}

func (s *Shell) remove(t tab) {
	at := slices.Index(s.tabs, t)
	s.tabs = slices.Delete(s.tabs, at, at+1)
	t.forget()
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

// tabsOf lists those of one kind.
func tabsOf[T tab](s *Shell) (tabs []T) {
	for _, t := range s.tabs {
		if wanted, ok := t.(T); ok {
			tabs = append(tabs, wanted)
		}
	}
	return tabs
}

// onCurrent makes an action of the tab in view. On the welcome page it says what is missing.
func (s *Shell) onCurrent(action func(tab)) func() {
	return func() {
		if s.current == nil {
			s.askForCharacter()
		} else {
			action(s.current)
		}
	}
}

// onCharacter is onCurrent for what a scene cannot do.
func (s *Shell) onCharacter(action func(*characterTab)) func() {
	return func() {
		if t := s.character(); t == nil {
			s.askForCharacter()
		} else {
			action(t)
		}
	}
}

func (s *Shell) askForCharacter() {
	if len(s.documents()) > 0 {
		s.notice.Set("Go to a character's tab first.")
	} else {
		s.notice.Set("Open or make a character first.")
	}
}
