package shell

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/workshop"
)

// rulesTab is an open game, or house rules.
type rulesTab struct {
	*model.RulesDocument
	shell         *Shell
	workshop      *workshop.Workshop // once it has been shown
	content, side kit.Object
	fileBanner    banner
	previews      bool
}

// attachRules gives the tab of a document, and adds one without showing it if there is none.
func (s *Shell) attachRules(document *model.RulesDocument) *rulesTab {
	open := tabsOf[*rulesTab](s)
	if at := slices.IndexFunc(open, func(t *rulesTab) bool { return t.RulesDocument == document }); at >= 0 {
		return open[at]
	}
	t := &rulesTab{RulesDocument: document, shell: s}
	s.tabs = append(s.tabs, t)
	document.OnChange(s.tabChanged)
	return t
}

func (s *Shell) enterRules(t *rulesTab) {
	s.enter(t)
	t.workshop.Enter()
}

func (s *Shell) loadRules(path string) (*rulesTab, error) {
	document, err := s.files.OpenRules(path)
	if err != nil {
		return nil, err
	}
	return s.attachRules(document), nil
}

// fitEditor keeps the steps of a game on one line, even beside the preview.
func (s *Shell) fitEditor() {
	const stepsAndPreview = 64
	if _, editing := s.current.(*rulesTab); editing {
		s.folds.SetWanted(stepsAndPreview)
	} else {
		s.folds.SetWanted(0)
	}
}

func (t *rulesTab) name() string {
	if book := t.Draft().Book(); book != nil {
		return book.Name + " house rules"
	}
	return cmp.Or(strings.TrimSpace(t.Draft().Text(draft.Path{"name"})), words.Labelled(t.System))
}

func (t *rulesTab) about() string     { return filepath.Base(t.Path()) }
func (t *rulesTab) system() string    { return t.System }
func (t *rulesTab) pages() *kit.Tabs  { return t.workshop.Pages }
func (t *rulesTab) panels() *kit.Tabs { return t.workshop.Panels() }
func (t *rulesTab) previewing() bool  { return t.previews }
func (t *rulesTab) spine() string     { return "Sample" }
func (t *rulesTab) undo() string      { return t.workshop.Undo() }
func (t *rulesTab) redo() string      { return t.workshop.Redo() }
func (t *rulesTab) movedTo() string   { return "" }
func (t *rulesTab) forget()           { t.shell.files.CloseRules(t.RulesDocument) }

func (t *rulesTab) inCampaign() bool {
	return t.shell.campaign != nil && t.shell.campaignFolder() == filepath.Dir(t.Path())
}

// followCampaign does nothing, since the editor looks at the campaign when it comes into view.
func (t *rulesTab) followCampaign() {}

func (t *rulesTab) shown() {
	if book := t.Draft().Book(); book != nil && t.inCampaign() {
		t.LieOver(t.shell.files.House(book).Rules)
	}
	t.workshop.Shown()
}

func (t *rulesTab) ready(save func()) {
	t.parts()
	t.workshop.Ready(save)
}

func (t *rulesTab) save() error { return t.shell.files.SaveRules(t.RulesDocument) }

func (t *rulesTab) saveAs(path string) error { return t.shell.files.SaveRulesAs(t.RulesDocument, path) }

// saved offers the new rules to the campaign's characters.
func (t *rulesTab) saved(then func()) {
	if s := t.shell; t.inCampaign() && !t.Modified() && t.Draft().Judge().Mistakes == nil {
		t.workshop.Shown()
		s.campaign.Reconcile(s.campaign.Library().Search(model.Query{System: t.System}), func(bool) { t.workshop.Shown(); then() })
	} else {
		then()
	}
}

func (t *rulesTab) fileKind() (noun, name, extension string) {
	name = strings.TrimSuffix(filepath.Base(t.Path()), filepath.Ext(t.Path()))
	if t.Draft().Book() != nil {
		return "file of house rules", name, ".toml"
	}
	return "game", name, ".toml"
}

// export saves a copy, to send to a friend.
func (t *rulesTab) export() {
	_, name, extension := t.fileKind()
	request := fileRequest("Save a copy, to send to a friend", name, extension)
	request.Avoid = t.shell.files.Library().Holds
	request.Show(func(path string) {
		if !kit.Failed("The copy was not saved", t.saveAs(path)) {
			t.shell.notice.Set("Saved a copy.")
		}
	})
}

func (t *rulesTab) print() {
	if sample := t.workshop.Sample(); sample != nil {
		paper.Print(paper.Source{FileName: sample.Build.Name, Read: paper.Sheet(sample)})
	}
}

func (t *rulesTab) duplicate() { t.shell.newGame(t.Draft().Judge().Rules) }

func (t *rulesTab) offerNewestEdition() { t.shell.inCampaign(t.shell.moveCampaign)() }

// use saves the rules, and goes on with them as the campaign then has them.
func (t *rulesTab) use(then func(*rules.RuleSet)) func() {
	return func() {
		goOn := func() {
			if verdict := t.Draft().Judge(); verdict.Mistakes == nil {
				t.shell.underHouseRules(verdict.Rules, then)
			}
		}
		if t.Modified() || t.Draft().Judge().Mistakes != nil {
			t.shell.save(t, goOn)
		} else {
			goOn()
		}
	}
}

func (t *rulesTab) parts() (content, side kit.Object) {
	if s, folder := t.shell, filepath.Dir(t.Path()); t.workshop == nil {
		t.workshop = workshop.New(t.RulesDocument, workshop.Host{
			Systems: s.Systems, Say: s.notice.Set,
			Characters: func() []*rules.Sheet {
				all := paper.Folder(s.files, folder)().Sheets // the library lists those that cannot be read
				return slices.DeleteFunc(all, func(sheet *rules.Sheet) bool { return sheet.Build.System != t.System })
			},
			Previewing:   func(shown bool) { t.previews = shown; s.fitPreview() },
			NewCharacter: t.use(func(rs *rules.RuleSet) { s.add(model.NewDocument(rs.NewCharacter())) }),
			Generate:     t.use(func(*rules.RuleSet) { s.generator.Show(t.System) }),
			NewScene:     t.use(func(rs *rules.RuleSet) { s.addScene(scene.New(rs)) }),
		})
		t.fileBanner = newBanner("Settle it…", func() { s.saveAndSay(t) })
		t.content = kit.Column(0, kit.Grow(t.workshop.Pages.Container), t.fileBanner.Box)
		t.side = kit.NewBox(look.Panel, t.workshop.Side)
	}
	return t.content, t.side
}

func (t *rulesTab) showBanners() {
	if t.workshop != nil {
		t.fileBanner.say(troubleWith(t))
	}
}
