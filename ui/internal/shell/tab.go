package shell

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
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
	content  kit.Object
	editor   *editor.Editor
	panels   *kit.Tabs
	problems kit.Object
	banner   kit.Object
	keepsOwn *rules.RuleSet // the campaign's rules that the GM has declined for it
}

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

func (s *Shell) workspace(t *tab) kit.Object {
	if t.content == nil {
		t.editor = editor.New(t.document)
		split := container.NewHSplit(nil, nil)
		split.Offset = 1 // the panels are as narrow as they can be
		t.panels, t.problems, t.banner = s.panels(t.editor.View, split), values.Problems(t.editor.View, t.editor.Reveal), s.rulesBanner(t)
		right := kit.Column(0, kit.Grow(kit.Pad(0, 0.2, t.panels.Container)), kit.Rule(), t.problems)
		split.Leading, split.Trailing = kit.Pane(
			44,
			0,
			kit.Column(0, t.banner, kit.Grow(t.editor.Container)),
		), kit.NewBox(
			look.Panel,
			kit.Pane(24.5, 0, right),
		)
		t.content = split
		t.editor.Bind(func(*rules.Sheet) { s.showBanner(t) })
	}
	s.showBanner(t)
	return t.content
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

// otherRules gives the campaign's house rules, if a character in its folder carries different ones.
func (s *Shell) otherRules(t *tab) *rules.RuleSet {
	if s.campaign == nil || !s.campaign.Library().Holds(t.document.Path()) || s.campaign.Library().Listings == nil {
		return nil
	}
	sheet := t.document.Sheet()
	if house := s.campaign.Library().House(sheet.Rules).Rules; !model.Follows(sheet, house) {
		return house
	}
	return nil
}

func (s *Shell) showBanner(t *tab) {
	if house := s.otherRules(t); t.banner != nil {
		kit.SetVisible(t.banner, house != nil && (t.keepsOwn == nil || !slices.Equal(t.keepsOwn.HouseRules, house.HouseRules)))
	}
}

func (s *Shell) rulesBanner(t *tab) kit.Object {
	compare := func() {
		house, sheet := s.otherRules(t), t.document.Sheet()
		describe := func(rs *rules.RuleSet) string { return cmp.Or(strings.Join(rs.Changes(), "; "), "as in the book") }
		text := "Its own: " + describe(
			sheet.Rules,
		) + ".\nThe campaign's: " + describe(
			house,
		) + ".\n\nUnder the campaign's: " + campaign.Comparison(
			sheet,
			house,
		)
		kit.Ask("Which house rules?", text,
			kit.Answer{Label: "Keep its own", Action: func() { t.keepsOwn = house; s.showBanner(t) }},
			kit.Answer{Label: "Take the campaign's", Action: func() { t.document.Replace(house.Evaluate(sheet.Build)) }})
	}
	return kit.NewBox(theme.ColorNameSelection, kit.Pad(0.9, 0.2, kit.Row(0.5,
		kit.Grow(kit.Body("This character's house rules differ from the campaign's.").Limited(1)), kit.Button("Compare…", compare))))
}
