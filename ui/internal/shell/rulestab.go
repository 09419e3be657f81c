package shell

import (
	"path/filepath"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/workshop"
)

// rulesTab is an open game, or house rules.
type rulesTab struct {
	*model.RulesDocument
	shell    *Shell
	folder   string             // of its file, for the goroutine that reads the characters
	workshop *workshop.Workshop // made with the screen
	built    *screen
}

func newRulesTab(s *Shell, document *model.RulesDocument) tab {
	return &rulesTab{RulesDocument: document, shell: s, folder: filepath.Dir(document.Path())}
}

func (t *rulesTab) document() model.AnyDocument { return t.RulesDocument }

func (t *rulesTab) actions() actions {
	s := t.shell
	return actions{
		undo:                func() { s.notice.Set(t.workshop.Undo()) },
		redo:                func() { s.notice.Set(t.workshop.Redo()) },
		duplicate:           func() { s.games.newGameFrom(t.Draft().Judge().Rules) },
		printIt:             t.printSample,
		exportIt:            func() { s.saver.saveCopy(t.RulesDocument) },
		moveToNewestEdition: s.inCampaign(s.games.moveCampaign),
	}
}

func (t *rulesTab) printSample() {
	if sample := t.workshop.Sample(); sample != nil {
		paper.Print(paper.Source{FileName: sample.Build.Name, Read: paper.Sheet(sample)})
	}
}

func (t *rulesTab) isOfCampaign() bool { return t.shell.campaignFolder() == t.folder }

func (t *rulesTab) beforeSaving(save func()) {
	t.screen()
	t.workshop.Ready(save)
}

// afterSaving offers the new rules to the campaign's characters.
func (t *rulesTab) afterSaving(then func()) {
	if !t.isOfCampaign() || t.Modified() || t.Draft().Judge().Mistakes != nil {
		then()
		return
	}
	t.screen()
	t.workshop.Shown()
	panel := t.shell.campaign
	panel.Reconcile(panel.Library().Search(model.Query{System: t.System()}), func(bool) {
		t.workshop.Shown()
		then()
	})
}

// use saves the rules, and goes on with them as the campaign then has them.
func (t *rulesTab) use(then func(*rules.RuleSet)) func() {
	return func() {
		goOn := func() {
			if verdict := t.Draft().Judge(); verdict.Mistakes == nil {
				t.shell.games.underHouseRules(verdict.Rules, then)
			}
		}
		if t.Modified() || t.Draft().Judge().Mistakes != nil {
			t.shell.saver.saveThen(t, goOn)
		} else {
			goOn()
		}
	}
}

func (t *rulesTab) characters() []*rules.Sheet {
	all := paper.Folder(t.shell.files, t.folder)().Sheets // the library lists those that cannot be read
	return slices.DeleteFunc(all, func(sheet *rules.Sheet) bool { return sheet.Build.System != t.System() })
}

func (t *rulesTab) screen() *screen {
	const stepsAndPreview = 64 // ems, which keep the steps on one line even beside the preview
	if t.built != nil {
		return t.built
	}
	s := t.shell
	t.workshop = workshop.New(t.RulesDocument, workshop.Host{
		Systems:      s.Systems,
		Say:          s.notice.Set,
		Characters:   t.characters,
		NewCharacter: t.use(s.games.addCharacter),
		Generate:     t.use(func(*rules.RuleSet) { s.generator.Show(t.System()) }),
		NewScene:     t.use(s.games.addScene),
		Previewing: func(shown bool) {
			if t.built != nil {
				t.built.previews = shown
				s.fitPreview()
			}
		},
	})
	t.built = s.newScreen(t, t.workshop.Pages.Container, t.workshop.Pages)
	t.built.side = kit.Panel(t.workshop.Side)
	t.built.sideTitle = func() string { return "Sample" }
	t.built.panels = t.workshop.Panels()
	t.built.width = stepsAndPreview
	t.built.onShown = func() {
		if book := t.Draft().Book(); book != nil && t.isOfCampaign() {
			t.Rebase(s.files.House(book).Rules)
		}
		t.workshop.Shown()
	}
	return t.built
}
