package shell

import (
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// systems lists every game, under the campaign's house rules.
func (s *Shell) systems() []*rules.RuleSet {
	all := s.Systems.All()
	for i, rs := range all {
		if s.campaign != nil {
			all[i] = s.campaign.Library().House(rs).Rules
		}
	}
	return all
}

func (s *Shell) campaignFolder() string {
	if s.campaign == nil {
		return ""
	}
	return s.campaign.Library().Folder
}

func (s *Shell) chooseCampaign() {
	request := chooser.Request{
		Kind:       chooser.Folder,
		Title:      "Open a campaign's folder, or name a new one",
		Verb:       "Use this folder",
		Extensions: characterFiles,
	}
	request.Show(func(folder string) {
		if _, err := model.OpenFolder(folder); !kit.Failed("That folder cannot be used", err) {
			s.openCampaign(folder)
		}
	})
}

// openCampaign shows a folder's library.
func (s *Shell) openCampaign(folder string) {
	if s.loadCampaign(folder) {
		s.folds.Left.Unfold()
	}
}

func (s *Shell) loadCampaign(folder string) (loaded bool) {
	folder, _ = filepath.Abs(folder)
	panel, dispatch := campaign.New(s.files, s, folder), kit.Dispatch
	err := s.files.Watch(folder, func(library *model.Library) {
		dispatch(func() {
			kit.Guard(func() {
				panel.SetLibrary(library)
				s.showBanners()
			})
		})
	})
	if kit.Failed("That campaign cannot be opened", err) {
		return false
	}
	s.campaign = panel
	s.folds.Left.Set(kit.Panes(0, kit.Grow(panel.Box), kit.Rule()))
	s.show(s.current)
	return true
}

func (s *Shell) closeCampaign() {
	s.files.Unwatch()
	s.campaign = nil
	s.folds.Left.Set()
	s.show(s.current)
}

// ToggleLibrary folds the library away, or brings it back.
func (s *Shell) ToggleLibrary() { s.folds.Left.Toggle() }

func (s *Shell) searchLibrary() {
	s.folds.Left.Unfold()
	kit.Focus(s.campaign.Search)
	s.campaign.Search.SelectAll()
}

// inCampaign makes an action that needs a campaign.
func (s *Shell) inCampaign(action func()) func() {
	return func() {
		if s.campaign == nil {
			kit.Ask("This needs a campaign", "A campaign is an ordinary folder for your characters and house rules.",
				kit.Answer{Label: "Choose a folder…", Action: s.chooseCampaign})
			return
		}
		action()
	}
}

func (s *Shell) generate() { s.generator.Show(s.currentSystem()) }

// generated offers the next step for characters that have just been saved.
func (s *Shell) generated(folder string, paths []string) {
	var answers []kit.Answer
	if s.campaign == nil {
		answers = append(answers, kit.Answer{Label: "Show the folder as a campaign", Action: func() { s.openCampaign(folder) }})
	}
	source := paper.Source{Name: "Those just saved", FileName: filepath.Base(folder), Read: paper.Paths(s.files, paths)}
	answers = append(answers, kit.Answer{Label: "Print…", Action: func() { paper.Export(s.files, source) }}, kit.Answer{Label: "Done"})
	kit.Offer("Saved "+kit.Count(len(paths), "character"), "They are in "+folder+".", answers...)
}
