package shell

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/platform"
)

func shortName(t tab) string { return kit.Shortened(t.document().Title(), 24) }

func titleOf(t tab) string {
	if t.document().Modified() {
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
	var answers []kit.Answer
	add := func(offered bool, label string, action func()) {
		if offered && action != nil {
			answers = append(answers, kit.Answer{Label: label, Action: action})
		}
	}
	own := t.actions()
	path := t.document().Path()
	add(true, "Save", func() { s.saver.save(t) })
	add(true, "Save as…", func() { s.saver.saveAs(t) })
	add(true, "Save a player's copy…", own[savePlayersCopy])
	add(true, "Rename…", own[rename])
	add(true, "Duplicate", own[duplicate])
	add(true, "Export or print…", own[exportIt])
	add(true, "Copy as text", own[copyAsText])
	add(path != "", "Show the folder", func() { platform.View(filepath.Dir(path)) })
	add(true, "Close", func() { s.close(t) })
	add(len(s.tabs) > 1, "Close the others", func() { s.closeOthers(t) })
	kit.Menu(shortName(t), answers...)
}

func (s *Shell) pickTab() {
	var options []kit.OptionOf[tab]
	for _, t := range s.tabs {
		options = append(options, kit.OptionOf[tab]{ID: t, Name: titleOf(t), About: t.document().About()})
	}
	kit.Pick("The open tabs", options, s.current, s.show)
}

func (s *Shell) stepTab(by int) {
	count := len(s.tabs)
	if at := slices.Index(s.tabs, s.current); at >= 0 {
		s.show(s.tabs[(at+by+count)%count])
	} else if count > 0 {
		s.show(s.tabs[0])
	}
}
