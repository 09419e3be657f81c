package shell

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/editor"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/platform"
	"traitsmith/ui/internal/play"
	"traitsmith/ui/internal/values"
)

// tab is an open character. Its widgets are made when it is first shown.
type tab struct {
	document *model.Document
	*screen                 // the one last shown
	screens  []*screen      // several if its rules have changed so that it needs other pages
	keepsOwn *rules.RuleSet // the campaign's rules that the GM has declined for it
}

// screen is a tab's widgets.
type screen struct {
	rules                   *rules.RuleSet // the last that it was found to suit
	content, side           kit.Object
	editor                  *editor.Editor
	panels                  *kit.Tabs
	previewing              bool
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
	button.OnMenu = func() { s.tabMenu(shown) }
	return button, func(t *tab) {
		shown = t
		label.Set(t.title())
		if t == s.current {
			button.Resting(theme.ColorNameBackground, theme.ColorNamePrimary)
		} else {
			button.Resting("", theme.ColorNameSeparator)
		}
	}
}

func (s *Shell) tabMenu(t *tab) {
	var actions []kit.Answer
	add := func(offered bool, label string, action func(*tab)) {
		if offered {
			actions = append(actions, kit.Answer{Label: label, Action: func() { action(t) }})
		}
	}
	add(true, "Save", s.saveAndSay)
	add(true, "Save as…", func(t *tab) { s.saveAs(t, func() {}) })
	add(true, "Save a player's copy…", s.savePlayersCopy)
	add(true, "Duplicate", s.duplicate)
	add(true, "Export or print…", func(t *tab) { paper.Export(s.files, s.sourceOf(t)) })
	add(true, "Copy as text", s.copyAsText)
	add(t.document.Path() != "", "Show the folder", func(t *tab) { platform.View(filepath.Dir(t.document.Path())) })
	add(true, "Close", s.close)
	add(len(s.tabs) > 1, "Close the others", s.closeOthers)
	kit.Menu(t.name(), actions...)
}

// suitable is the screen for the character as it is now, or nil.
func (t *tab) suitable() *screen {
	rs := t.document.Sheet().Rules
	for _, sc := range t.screens {
		if live.SameScreens(sc.rules, rs) {
			sc.rules = rs
			return sc
		}
	}
	return nil
}

func (s *Shell) screenOf(t *tab) *screen {
	if t.suitable() == nil {
		t.screens = append(t.screens, s.newScreen(t))
	}
	t.screen = t.suitable()
	return t.screen
}

func (s *Shell) newScreen(t *tab) *screen {
	e := editor.New(t.document)
	sc := &screen{rules: t.document.Sheet().Rules, editor: e, problems: values.Problems(e.View, func(problem rules.Problem) { s.folds.Middle.Unfold(); e.Reveal(problem) }),
		fileBanner: newBanner("Settle it…", func() { s.saveAndSay(t) }), rulesBanner: newBanner("Compare…", func() { s.compareRules(t) })}
	sc.panels = s.panels(e.View, func(shown bool) { sc.previewing = shown; s.fitPreview() })
	sc.content = kit.Column(0, kit.Grow(e.Container), sc.fileBanner.Box, sc.rulesBanner.Box)
	sc.side = kit.NewBox(look.Panel, kit.Column(0, kit.Grow(kit.Pad(0, 0.2, sc.panels.Container)), kit.Rule(), sc.problems))
	return sc
}

// panels picks the right-hand panels by what the system can do.
func (s *Shell) panels(v *live.View, previewing func(bool)) *kit.Tabs {
	preview := v.Page("Preview", paper.Panel)
	told := preview.OnShown
	preview.OnShown = func(shown bool) { previewing(shown); told(shown) }
	pages := []*kit.Page{v.Page("Values", values.Panel), preview}
	system := v.Sheet().Rules.System
	if live.HasChecks(v.Sheet().Rules) {
		pages = append(pages, v.Page("Checks", func(v *live.View) kit.Object { return play.Checks(v, s.documents) }))
	}
	if _, ok := system.(rules.Contest); ok {
		pages = append(pages, v.Page("Conflict", func(v *live.View) kit.Object { return play.Conflict(v, s.documents) }))
	}
	tabs := kit.NewTabs(pages...)
	tabs.Select(0)
	return tabs
}

// fitPreview gives the right-hand panel more of the window while it shows the preview.
func (s *Shell) fitPreview() {
	const wide = 0.36
	switch panel, previewing := s.folds.Right, s.current != nil && s.current.previewing; {
	case previewing && s.usualShare == 0:
		s.usualShare = panel.Share()
		panel.SetShare(max(s.usualShare, wide))
	case !previewing && s.usualShare != 0:
		panel.SetShare(s.usualShare)
		s.usualShare = 0
	}
}

// renewPanel renews the panel in view, since it may depend on other tabs, or on the choices of an export.
func (t *tab) renewPanel() { t.panels.Renew() }
