package shell

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/editor"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

var characterFiles = []string{model.Extension}

func (s *Shell) pickSystem(title string, picked func(*rules.RuleSet)) {
	systems := s.systems()
	var options []kit.Option
	for _, rs := range systems {
		options = append(options, kit.Option{ID: rs.System.ID(), Name: rs.Name, About: rs.About})
	}
	kit.Pick(title, options, s.currentSystem(), func(id string) { picked(systems[slices.Index(s.Systems.IDs(), id)]) })
}

func (s *Shell) currentSystem() string {
	if s.current == nil {
		return ""
	}
	return s.current.document.Sheet().Build.System
}

func (s *Shell) chooseNew() { s.pickSystem("A new character for which game?", s.create) }

func (s *Shell) create(rs *rules.RuleSet) {
	s.add(model.NewDocument(model.Identified(rs.NewCharacter())))
}

func (s *Shell) chooseOpen() {
	chooser.Request{Title: "Open a character", Verb: "Open", Extensions: characterFiles}.Show(s.Open)
}

func (s *Shell) tabAt(path string) *tab {
	wanted, err := os.Stat(path)
	for _, t := range s.tabs {
		if t.document.Path() == path {
			return t
		}
		if own, missing := os.Stat(t.document.Path()); err == nil && missing == nil && os.SameFile(own, wanted) {
			return t
		}
	}
	return nil
}

// DocumentAt is the open character with that file, or nil.
func (s *Shell) DocumentAt(path string) *model.Document {
	if at := slices.IndexFunc(s.tabs, func(t *tab) bool { return t.document.Path() == path }); at >= 0 {
		return s.tabs[at].document
	}
	return nil
}

// Open shows the character in a file, or the campaign in a folder.
func (s *Shell) Open(path string) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		s.openCampaign(path)
	} else if t, err := s.load(path); !kit.Failed("That file cannot be opened", err) {
		s.addRecent(t.document.Path())
		s.show(t)
	}
}

func (s *Shell) load(path string) (*tab, error) {
	if t := s.tabAt(path); t != nil {
		return t, nil
	}
	document, err := model.OpenDocument(s.Systems, path)
	if err != nil {
		return nil, err
	}
	return s.attach(document), nil
}

func (s *Shell) dropped(uris []fyne.URI) {
	if kit.DialogOpen() {
		return
	}
	for _, uri := range uris {
		path := filepath.FromSlash(uri.Path())
		if slices.Contains(editor.ImageExtensions, strings.ToLower(filepath.Ext(path))) {
			s.onCurrent(func(t *tab) { editor.SetPortrait(t.document, path) })()
		} else {
			s.Open(path)
		}
	}
}

func (s *Shell) saveAndSay(t *tab) { s.save(t, func() {}) }

// save calls saved only if the character is then safe in its file.
func (s *Shell) save(t *tab, saved func()) {
	document := t.document
	if document.Path() == "" {
		s.saveAs(t, saved)
		return
	}
	err := document.Save()
	if !errors.Is(err, model.ErrChangedOnDisk) {
		s.afterSave(t, err, saved)
		return
	}
	kit.Ask("Which version should be kept?", "Another program has changed "+filepath.Base(document.Path())+" since it was opened here.",
		kit.Answer{Label: "Take the file's", Action: func() { kit.Failed("The file cannot be read", document.Reload(s.Systems)) }},
		kit.Answer{Label: "Keep mine", Action: func() { s.afterSave(t, document.SaveAs(document.Path()), saved) }},
		kit.Answer{Label: "Keep both…", Action: func() { s.saveAs(t, saved) }})
}

func (s *Shell) afterSave(t *tab, err error, saved func()) {
	if err != nil {
		kit.Ask("The character was not saved", kit.Sentence(err)+"\n\nYour work is still here, and any old file is unharmed.",
			kit.Answer{Label: "Save elsewhere…", Action: func() { s.saveAs(t, saved) }})
		return
	}
	s.addRecent(t.document.Path())
	s.rememberSession()
	s.showBanner(t)
	s.notice.Set("Saved.")
	saved()
}

func (s *Shell) saveAs(t *tab, saved func()) {
	start := s.campaignFolder()
	if t.document.Path() != "" {
		start = filepath.Dir(t.document.Path())
	}
	s.askForFile("Save the character", start, t.document.Sheet().Build.Name, t, func(path string) { s.afterSave(t, t.document.SaveAs(path), saved) })
}

// askForFile refuses a file that is open in a tab other than own.
func (s *Shell) askForFile(title, start, name string, own *tab, chosen func(string)) {
	request := chooser.Request{
		Kind:       chooser.Save,
		Title:      title,
		Verb:       "Save",
		Start:      start,
		Name:       model.SafeName(name) + model.Extension,
		Extensions: characterFiles,
	}
	request.Show(func(path string) {
		if open := s.tabAt(path); open != nil && open != own {
			kit.Tell("Nothing was saved", "That file is open in a tab. Choose another name.")
			return
		}
		chosen(path)
	})
}

func (s *Shell) savePlayersCopy(t *tab) {
	sheet := t.document.Sheet()
	s.askForFile("Save a player's copy, without the GM's notes", "", sheet.Build.Title()+" (player)", nil, func(path string) {
		if !kit.Failed("The copy was not saved", model.Save(path, model.PlayersCopy(sheet))) {
			s.notice.Set("Saved a player's copy.")
		}
	})
}

// settle calls done once a tab's work is saved or given up.
func (s *Shell) settle(t *tab, done func(), more ...kit.Answer) {
	if !t.document.Modified() {
		done()
		return
	}
	s.show(t)
	kit.Ask("Save "+t.name()+"?", "Its changes are lost if you do not.",
		append(more, kit.Answer{Label: "Discard", Action: done}, kit.Answer{Label: "Save", Action: func() { s.save(t, done) }})...)
}

func (s *Shell) close(t *tab) { s.settle(t, func() { s.remove(t) }) }

func (s *Shell) duplicate(t *tab) { s.add(model.UnsavedDocument(model.Duplicate(t.document.Sheet()))) }

func sourceOf(t *tab) paper.Source {
	sheet := t.document.Sheet()
	return paper.Source{Name: sheet.Build.Title(), FileName: sheet.Build.Name, Sheets: []*rules.Sheet{sheet}}
}

func (s *Shell) export() {
	var sources []paper.Source
	if s.current != nil {
		sources = append(sources, sourceOf(s.current))
	}
	if len(s.tabs) > 1 || s.current == nil && len(s.tabs) == 1 {
		open := paper.Source{Name: "The open ones (" + kit.Number(len(s.tabs)) + ")", FileName: "Characters"}
		for _, document := range s.documents() {
			open.Sheets = append(open.Sheets, document.Sheet())
		}
		sources = append(sources, open)
	}
	if s.campaign != nil {
		sources = append(sources, s.campaign.Source("The whole campaign", s.campaign.Library().Search(model.Query{})))
	}
	paper.Export(s.Systems, sources...)
}

func (s *Shell) blankSheet() {
	s.pickSystem("A blank sheet for which game?", func(rs *rules.RuleSet) { paper.ExportBlank(s.Systems, rs) })
}

func (s *Shell) copyAsText(t *tab) {
	fyne.CurrentApp().Clipboard().SetContent(export.Text(t.document.Sheet(), export.Options{Layout: export.Cards, PlayersCopy: true}))
	s.notice.Set("Copied a stat block.")
}
