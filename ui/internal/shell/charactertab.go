package shell

import (
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/history"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/editor"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/play"
	"traitsmith/ui/internal/values"
)

// characterTab is an open character.
type characterTab struct {
	*model.Document
	plainSaving
	shell    *Shell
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
	previews                bool
	problems                kit.Object
	fileBanner, rulesBanner banner
}

// attach adds a tab without showing it.
func (s *Shell) attach(document *model.Document) *characterTab {
	t := &characterTab{Document: document, shell: s}
	s.tabs = append(s.tabs, t)
	document.OnChange(func() {
		if t == s.character() && t.screen != t.suitable() {
			s.show(t)
		}
		s.tabChanged()
	})
	return t
}

func (s *Shell) add(document *model.Document) {
	s.files.Add(document)
	s.enter(s.attach(document))
}

// character is the tab in view, or nil if that is no character.
func (s *Shell) character() *characterTab {
	t, _ := s.current.(*characterTab)
	return t
}

func (t *characterTab) name() string     { return t.Sheet().Build.Title() }
func (t *characterTab) about() string    { return t.Sheet().Summary() }
func (t *characterTab) system() string   { return t.Sheet().Build.System }
func (t *characterTab) previewing() bool { return t.screen != nil && t.previews }
func (t *characterTab) pages() *kit.Tabs { return t.editor.Pages }

func (t *characterTab) save() error {
	if t.Path() == "" {
		return errNoFile
	}
	return t.shell.files.Save(t.Document)
}

func (t *characterTab) saveAs(path string) error { return t.shell.files.SaveAs(t.Document, path) }
func (t *characterTab) movedTo() string          { return t.shell.files.MovedTo(t.Document) }
func (t *characterTab) forget()                  { t.shell.files.Close(t.Document) }

func (t *characterTab) fileKind() (noun, name, extension string) {
	return "character", t.Sheet().Build.Name, model.Extension
}

func (t *characterTab) duplicate() { t.shell.add(model.UnsavedDocument(model.Duplicate(t.Sheet()))) }
func (t *characterTab) print()     { paper.Print(t.shell.sourceOf(t)) }
func (t *characterTab) export()    { paper.Export(t.shell.files, t.shell.sourceOf(t)) }

func (t *characterTab) offerNewestEdition() { editions.Offer(t.Document) }

func (t *characterTab) undo() string { return t.announced("undo", t.Undo) }
func (t *characterTab) redo() string { return t.announced("redo", t.Redo) }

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

func (t *characterTab) parts() (content, side kit.Object) {
	if t.suitable() == nil {
		t.screens = append(t.screens, t.shell.newScreen(t))
	}
	t.screen = t.suitable()
	return t.content, t.side
}

// shown renews the panel in view, since it may depend on other tabs, or on the choices of an export.
func (t *characterTab) shown() {
	t.followCampaign()
	t.panels.Renew()
}

func (t *characterTab) followCampaign() { t.shell.files.FollowCatalogues(t.Document) }

func (t *characterTab) spine() string {
	if t.Sheet().Legal() {
		return "Values"
	}
	return "Not legal" // or a broken rule would go unseen while that panel is folded
}

func (t *characterTab) showBanners() {
	if t.screen != nil {
		t.fileBanner.say(troubleWith(t))
		t.rulesBanner.say(t.shell.rulesDiffer(t))
	}
}

// suitable is the screen for the character as it is now, or nil.
func (t *characterTab) suitable() *screen {
	rs := t.Sheet().Rules
	for _, sc := range t.screens {
		if live.SameScreens(sc.rules, rs) {
			sc.rules = rs
			return sc
		}
	}
	return nil
}

func (s *Shell) newScreen(t *characterTab) *screen {
	e := editor.New(t.Document)
	sc := &screen{rules: t.Sheet().Rules, editor: e, problems: values.Problems(e.View, func(problem rules.Problem) { s.folds.Middle.Unfold(); e.Reveal(problem) }),
		fileBanner: newBanner("Settle it…", func() { s.saveAndSay(t) }), rulesBanner: newBanner("Compare…", func() { s.compareRules(t) })}
	beside := kit.Column(0)
	side := kit.NewBox(look.Panel, beside)
	sc.panels = s.panels(e.View, func(shown bool) {
		sc.previews = shown
		side.Paint(look.Panel, "", 0)
		if shown { // the page would cover nearly all of it, and every frame pays for both
			side.Paint("", "", 0)
		}
		s.fitPreview()
	})
	sc.content = kit.Column(0, kit.Grow(e.Container), sc.fileBanner.Box, sc.rulesBanner.Box)
	sc.side, beside.Objects = side, []kit.Object{kit.Grow(kit.Pad(0, 0.2, sc.panels.Container)), kit.Rule(), sc.problems}
	return sc
}

// panels picks the right-hand panels by what the system can do.
func (s *Shell) panels(v *live.View, previewing func(bool)) *kit.Tabs {
	preview := v.Page("Preview", func(v *live.View) kit.Object { return paper.Panel(s.files, v) })
	told := preview.OnShown
	preview.OnShown = func(shown bool) { previewing(shown); told(shown) }
	pages := []*kit.Page{v.Page("Values", values.Panel), preview}
	if live.HasChecks(v.Sheet().Rules) {
		pages = append(pages, v.Page("Checks", func(v *live.View) kit.Object { return play.Checks(v, s.documents) }))
	}
	if v.Sheet().Rules.Contest != nil {
		pages = append(pages, v.Page("Conflict", func(v *live.View) kit.Object { return play.Conflict(v, s.documents) }))
	}
	tabs := kit.NewTabs(pages...)
	tabs.Select(0)
	return tabs
}

// fitPreview gives the right-hand panel more of the window while it shows the preview.
func (s *Shell) fitPreview() {
	const wide = 0.36
	switch panel, previewing := s.folds.Right, s.current != nil && s.current.previewing(); {
	case previewing && s.usualShare == 0:
		s.usualShare = panel.Share()
		panel.SetShare(max(s.usualShare, wide))
	case !previewing && s.usualShare != 0:
		panel.SetShare(s.usualShare)
		s.usualShare = 0
	}
}
