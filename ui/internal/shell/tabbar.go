package shell

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/platform"
)

// tabBar is the row of the open tabs.
type tabBar struct {
	content kit.Object
	strip   *kit.Strip
	buttons *kit.Rows[tab]
	all     *kit.Text // on the button that lists them
	none    kit.Object
}

func newTabBar(s *Shell) *tabBar {
	b := &tabBar{all: kit.Small("").Colored(look.Link)}
	list := kit.NewPressable(kit.Pad(0.4, 0.15, kit.Row(0, b.all, kit.Icon(theme.MenuDropDownIcon()))), s.pickTab)
	b.strip = kit.NewStrip(list)
	b.buttons = kit.NewRows(b.strip.Row(), s.tabButton)
	b.none = kit.Pad(0.6, tabPadding, kit.Body("Characters, scenes and notes open here as tabs.").Colored(look.Muted))
	b.content = kit.Row(0, b.none, kit.Grow(b.strip.Container))
	return b
}

// show keeps the row's room while a campaign is open, so that the library does not move when a first tab opens.
func (b *tabBar) show(s *Shell) {
	kit.SetVisible(b.content, len(s.tabs) > 0 || s.campaign != nil)
	kit.SetVisible(b.none, len(s.tabs) == 0)
	b.buttons.Set(s.tabs)
	b.all.Set(fmt.Sprintf("All %d tabs", len(s.tabs)))
	b.strip.KeepInView(slices.Index(s.tabs, s.current))
}

const tabPadding = 0.2

func shortName(t tab) string { return kit.ShortenedByWords(t.document().Title(), 40) }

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
	content := kit.Pad(0.25, tabPadding, kit.Row(0, kit.Pad(0.4, 0, label), closer))
	button := kit.NewPressable(content, func() { s.show(shown) })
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
