package shell

import (
	"fyne.io/fyne/v2"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/history"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/editor"
	"traitsmith/ui/internal/generator"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/play"
	"traitsmith/ui/internal/values"
)

// characterTab is an open character.
type characterTab struct {
	*model.Document
	shell      *Shell
	screens    []*characterScreen // several if its rules have changed so that it needs other pages
	otherRules campaign.OtherRules
}

type characterScreen struct {
	*screen
	rules    *rules.RuleSet // the last that it was found to suit
	problems kit.Object
}

func newCharacterTab(s *Shell, document *model.Document) tab {
	return &characterTab{Document: document, shell: s, otherRules: campaign.OtherRules{Files: s.files}}
}

func (t *characterTab) document() model.AnyDocument { return t.Document }

func (t *characterTab) screen() *screen { return t.suitable().screen }

func (t *characterTab) actions() actions {
	s := t.shell
	return actions{
		undo:                func() { s.notice.Set(t.announced("undo", t.Undo)) },
		redo:                func() { s.notice.Set(t.announced("redo", t.Redo)) },
		duplicate:           func() { s.add(model.UnsavedDocument(model.Duplicate(t.Sheet()))) },
		printIt:             func() { paper.Print(t.source()) },
		exportIt:            func() { paper.Export(s.files, t.source()) },
		moveToNewestEdition: func() { editions.Offer(t.Document) },
		savePlayersCopy:     func() { s.saver.savePlayersCopy(t.Document) },
		saveIntoCollection:  func() { s.saveIntoCollection(t.Sheet()) },
		finishCharacter:     func() { generator.Finish(t.Document) },
		copyAsText: func() {
			text := export.Text(t.Sheet(), export.Options{Layout: export.Cards, PlayersCopy: true})
			fyne.CurrentApp().Clipboard().SetContent(text)
			s.notice.Set("The character was copied as text.")
		},
		goToProblems: func() {
			s.folds.Right.Unfold()
			kit.Focus(t.suitable().problems)
		},
	}
}

func (t *characterTab) source() paper.Source {
	read := paper.Documents(t.shell.files, t.Document)
	return paper.Source{Name: t.Title(), FileName: t.Sheet().Build.Name, Read: read}
}

// announced says what Undo or Redo did, since that may be on another page.
func (t *characterTab) announced(verb string, step func()) string {
	before := t.Sheet()
	step()
	if t.Sheet() == before {
		return "There is nothing to " + verb + "."
	}
	t.followCampaign()
	if changes := history.Differences(t.Sheet(), before); changes != nil {
		return words.Labelled(verb) + ": " + changes[0]
	}
	return ""
}

func (t *characterTab) followCampaign() { t.shell.files.FollowCatalogues(t.Document) }

// suitable is the screen for the character as it is now.
func (t *characterTab) suitable() *characterScreen {
	rs := t.Sheet().Rules
	for _, sc := range t.screens {
		if live.SameScreens(sc.rules, rs) {
			sc.rules = rs
			return sc
		}
	}
	sc := t.newScreen()
	t.screens = append(t.screens, sc)
	return sc
}

func (t *characterTab) newScreen() *characterScreen {
	s := t.shell
	e := editor.New(t.Document, s.linksFrom(t.Document))
	rulesBanner := newBanner(
		func() string { return t.otherRules.OfCharacter(t.Document) },
		"Compare…",
		func() { t.otherRules.CompareCharacter(t.Document, t.screen().showBanners) })
	sc := &characterScreen{screen: s.newScreen(t, e.Container, e.Pages, rulesBanner), rules: t.Sheet().Rules}
	sc.problems = values.Problems(e.View, func(problem rules.Problem) {
		s.folds.Middle.Unfold()
		e.Reveal(problem)
	})
	mentions := s.linksFrom(t.Document).Mentions(0)
	beside := kit.Column(0)
	side := kit.NewBox(look.Panel, beside)
	sc.panels = characterPanels(s.files, e.View, mentions, func(shown bool) {
		sc.previews = shown
		side.Paint(look.Panel, "", 0)
		if shown { // the page would cover nearly all of it, and every frame pays for both
			side.Paint("", "", 0)
		}
		s.fitPreview()
	})
	beside.Objects = []kit.Object{kit.Grow(kit.Pad(0, 0.2, sc.panels.Container)), kit.Rule(), sc.problems}
	sc.side = side
	sc.sideTitle = func() string {
		if t.Sheet().Legal() {
			return "Values"
		}
		return "Problems" // or a broken rule would go unseen while that panel is folded
	}
	sc.onCampaign = func() {
		t.followCampaign()
		mentions.Renew()
	}
	sc.onShown = func() {
		t.followCampaign()
		mentions.Renew()
		e.Pages.Renew()   // another tab may have added a tie to this character
		sc.panels.Renew() // the one in view may depend on other tabs, or on the choices of an export
	}
	return sc
}

// characterPanels picks the right-hand panels by what the system can do.
func characterPanels(files *model.Files, v *live.View, mentions *links.Mentions, previewing func(bool)) *kit.Tabs {
	preview := v.Page("Preview", func(v *live.View) kit.Object { return paper.Panel(files, v) })
	onShown := preview.OnShown
	preview.OnShown = func(shown bool) {
		previewing(shown)
		onShown(shown)
	}
	pages := []*kit.Page{v.Page("Values", values.Panel), preview}
	if live.HasChecks(v.Sheet().Rules) {
		checks := func(v *live.View) kit.Object { return play.Checks(v, files.OpenCharacters) }
		pages = append(pages, v.Page("Rolls", checks))
	}
	if v.Sheet().Rules.Contest != nil {
		conflict := func(v *live.View) kit.Object { return play.Conflict(v, files.OpenCharacters) }
		pages = append(pages, v.Page("Conflict", conflict))
	}
	tabs := kit.NewTabs(append(pages, mentions.Page())...)
	tabs.Select(0)
	return tabs
}
