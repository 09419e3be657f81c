package shell

import (
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/house"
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

func (s *Shell) openCampaign(folder string) {
	folder, _ = filepath.Abs(folder)
	panel, dispatch := campaign.New(s.Systems, s, folder), kit.Dispatch
	watcher, err := model.Watch(s.Systems, folder, func(library *model.Library) {
		dispatch(func() {
			kit.Guard(func() { panel.SetLibrary(library) })
			if s.current != nil {
				s.showBanner(s.current)
			}
		})
	})
	if kit.Failed("That campaign cannot be opened", err) {
		return
	}
	s.stopWatching()
	s.campaign, s.watcher = panel, watcher
	s.showSide(panel.Box, kit.Rule())
}

func (s *Shell) stopWatching() {
	if s.watcher != nil {
		s.watcher.Close()
		s.watcher = nil
	}
}

func (s *Shell) closeCampaign() {
	s.stopWatching()
	s.campaign = nil
	s.showSide()
}

func (s *Shell) showSide(objects ...kit.Object) {
	s.side.Objects, s.side.Hidden = objects, false
	kit.LayOutAll(s.window.Content())
	s.show(s.current)
}

func (s *Shell) searchLibrary() {
	kit.SetVisible(s.side, true)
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

// EditHouseRules asks for a game, and opens the editor on the campaign's rules for it.
func (s *Shell) EditHouseRules() {
	s.pickSystem("House rules for which game?", func(rs *rules.RuleSet) {
		library := s.campaign.Library()
		listings := library.Search(model.Query{System: rs.System.ID()})
		house.Edit(library.House(rs), s.campaign.Source("", listings).Sheets, func(saved *rules.RuleSet) { s.campaign.Reconcile(listings, saved) })
	})
}

func (s *Shell) generate() { s.generator.Show(s.currentSystem()) }

// generated offers the next step for characters that have just been saved.
func (s *Shell) generated(folder string, sheets []*rules.Sheet) {
	var answers []kit.Answer
	if s.campaign == nil {
		answers = append(answers, kit.Answer{Label: "Show the folder as a campaign", Action: func() { s.openCampaign(folder) }})
	}
	source := paper.Source{Name: "Those just saved", FileName: filepath.Base(folder), Sheets: sheets}
	answers = append(answers, kit.Answer{Label: "Print…", Action: func() { paper.Export(s.Systems, source) }}, kit.Answer{Label: "Done"})
	kit.Offer("Saved "+kit.Count(len(sheets), "character"), "They are in "+folder+".", answers...)
}
