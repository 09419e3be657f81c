package shell

import (
	"errors"
	"os"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

var openedFiles = []string{model.Extension, model.SceneExtension, model.PDFExtension}

func (s *Shell) pickSystem(title string, picked func(*rules.RuleSet)) {
	systems := s.systems()
	var options []kit.Option
	for _, rs := range systems {
		options = append(options, kit.Option{ID: rs.ID, Name: rs.Name, About: rs.About})
	}
	kit.Pick(title, options, s.likelySystem(), func(id string) { picked(findSystem(systems, id)) })
}

// likelySystem is the game of the tab in view, or else of most of the campaign.
func (s *Shell) likelySystem() string {
	switch {
	case s.current != nil:
		return s.current.system()
	case s.campaign != nil:
		return s.campaign.MainGame()
	}
	return ""
}

func (s *Shell) chooseNew() { s.pickSystem("A new character for which game?", s.create) }

func (s *Shell) create(rs *rules.RuleSet) {
	s.underHouseRules(rs, func(rs *rules.RuleSet) { s.add(model.NewDocument(rs.NewCharacter())) })
}

func (s *Shell) chooseOpen() {
	chooser.Request{Title: "Open characters", Verb: "Open", Extensions: openedFiles}.ShowSeveral(s.openAll)
}

// Open shows the character or scene in a file, the characters in a PDF, or the campaign in a folder.
func (s *Shell) Open(path string) { s.openAll([]string{path}) }

// openAll opens several, and tells once of those that cannot be.
func (s *Shell) openAll(paths []string) {
	var failures []error
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			s.openCampaign(path)
		} else if model.IsGameFile(path) {
			s.openGame(path)
		} else if model.IsPDF(path) {
			failures = append(failures, s.openPDF(path))
		} else if t, err := s.load(path); err != nil {
			failures = append(failures, err)
		} else {
			s.addRecent(t.Path())
			s.show(t)
		}
	}
	kit.Failed("That cannot be opened", errors.Join(failures...))
}

func (s *Shell) load(path string) (tab, error) {
	if model.IsSceneFile(path) {
		return s.loadScene(path)
	}
	if _, err := os.Stat(path); model.IsRulesFile(path) && err == nil {
		return s.loadRules(path)
	}
	return s.loadCharacter(path)
}

func (s *Shell) loadCharacter(path string) (*characterTab, error) {
	document, err := s.files.Open(path)
	if err != nil {
		return nil, err
	}
	if at := slices.Index(s.documents(), document); at >= 0 {
		return tabsOf[*characterTab](s)[at], nil
	}
	return s.attach(document), nil
}
