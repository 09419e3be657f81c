package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/editor"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/table"
	"traitsmith/ui/internal/values"
)

// tab is an open character. Its widgets are made when it is first shown.
type tab struct {
	document *model.Document
	*screen                     // the one last shown
	screens  map[string]*screen // by system, since its file may turn into a character of another game
	keepsOwn *rules.RuleSet     // the campaign's rules that the GM has declined for it
}

// screen is a tab's widgets.
type screen struct {
	content                 kit.Object
	editor                  *editor.Editor
	panels                  *kit.Tabs
	problems                kit.Object
	fileBanner, rulesBanner banner
}

func (t *tab) system() string { return t.document.Sheet().Build.System }

func (t *tab) title() string {
	if t.document.Modified() {
		return t.name() + " •"
	}
	return t.name()
}

func (t *tab) name() string { return kit.Shortened(t.document.Sheet().Build.Title(), 24) }

func (s *Shell) tabButton() (kit.Object, func(*tab)) {
	var shown *tab
	label := kit.Body("")
	closer := kit.Spot(kit.Pad(0.35, 0, kit.Body("×").Colored(look.Muted)), func(fyne.Position) { s.close(shown) })
	button := kit.NewPressable(kit.Pad(0.25, 0.3, kit.Row(0, kit.Pad(0.4, 0, label), closer)), func() { s.show(shown) })
	return button, func(t *tab) {
		shown = t
		if label.Set(t.title()); t == s.current {
			button.Resting(theme.ColorNameBackground, theme.ColorNamePrimary)
		} else {
			button.Resting("", theme.ColorNameSeparator)
		}
	}
}

func (s *Shell) screenOf(t *tab) *screen {
	if t.screens[t.system()] == nil {
		t.screens[t.system()] = s.newScreen(t)
	}
	t.screen = t.screens[t.system()]
	return t.screen
}

func (s *Shell) newScreen(t *tab) *screen {
	e, split := editor.New(t.document), container.NewHSplit(nil, nil)
	split.Offset = 1 // the panels are as narrow as they can be
	sc := &screen{content: split, editor: e, panels: s.panels(e.View, split), problems: values.Problems(e.View, e.Reveal),
		fileBanner: newBanner("Settle it…", func() { s.saveAndSay(t) }), rulesBanner: newBanner("Compare…", func() { s.compareRules(t) })}
	right := kit.Column(0, kit.Grow(kit.Pad(0, 0.2, sc.panels.Container)), kit.Rule(), sc.problems)
	split.Leading = kit.Pane(44, 0, kit.Column(0, sc.fileBanner.Box, sc.rulesBanner.Box, kit.Grow(e.Container)))
	split.Trailing = kit.NewBox(look.Panel, kit.Pane(24.5, 0, right))
	return sc
}

// panels picks the right-hand panels by what the system can do.
func (s *Shell) panels(v *live.View, split *container.Split) *kit.Tabs {
	pages := []*kit.Page{v.Page("Values", values.Panel), widening(v.Page("Preview", paper.Panel), split)}
	system := v.Sheet().Rules.System
	if _, ok := system.(rules.Checker); ok {
		pages = append(pages, v.Page("Checks", func(v *live.View) kit.Object { return table.Checks(v, s.documents) }))
	}
	if _, ok := system.(rules.Contest); ok {
		pages = append(pages, v.Page("Conflict", func(v *live.View) kit.Object { return table.Conflict(v, s.documents) }))
	}
	tabs := kit.NewTabs(pages...)
	tabs.Select(0)
	return tabs
}

// widening gives a page more of the window while it is in view.
func widening(page *kit.Page, split *container.Split) *kit.Page {
	const wide = 0.6
	told, usual := page.OnShown, -1.0
	page.OnShown = func(shown bool) {
		if shown && usual < 0 {
			usual = split.Offset
			split.SetOffset(min(usual, wide))
		} else if !shown {
			split.SetOffset(usual)
			usual = -1
		}
		told(shown)
	}
	return page
}

// catchUp renews the panel in view, since it may depend on other tabs, or on the choices of an export.
func (t *tab) catchUp() { t.panels.Renew() }
