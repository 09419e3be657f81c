package shell

import (
	"fmt"
	"path/filepath"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/house"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// EditHouseRules asks for a game, and opens the editor on the campaign's rules for it.
func (s *Shell) EditHouseRules() {
	s.pickSystem("House rules for which game?", func(rs *rules.RuleSet) { s.openHouseRules(rs, false) })
}

// typeBookFigures opens the house rules where our stand-ins are replaced.
func (s *Shell) typeBookFigures() {
	s.pickSystem("The book's figures for which game?", func(rs *rules.RuleSet) {
		if house.HasStandIns(rs) {
			s.openHouseRules(rs, true)
		} else {
			kit.Tell("There is nothing to replace", fmt.Sprintf("Edition %d of %s has no equipment of ours.", rs.Edition, rs.Name))
		}
	})
}

func (s *Shell) openHouseRules(rs *rules.RuleSet, atFigures bool) {
	if file := s.files.House(rs); file.Err != nil {
		campaign.TellOfMistake(file)
	} else {
		s.editHouseRules(model.HouseDraft{File: file, Text: file.Text}, atFigures)
	}
}

func (s *Shell) editHouseRules(draft model.HouseDraft, atFigures bool) {
	system, folder := draft.File.Rules.System.ID(), filepath.Dir(draft.File.Path)
	changed := func(text rules.HouseText) {
		draft.Text = text
		s.workChanged()
	}
	s.houseDrafts = append(s.houseDrafts, &draft)
	house.Edit(draft, house.Host{Changed: changed, AtFigures: atFigures,
		Characters: func() ([]*rules.Sheet, error) {
			all, err := paper.Folder(s.files, folder)()
			return slices.DeleteFunc(all, func(sheet *rules.Sheet) bool { return sheet.Build.System != system }), err
		},
		Saved: func() {
			if s.campaignFolder() == folder {
				s.campaign.Reconcile(s.campaign.Library().Search(model.Query{System: system}), func() {})
			}
		}})
}

// underHouseRules goes on with the campaign's rules for a game. If they cannot be read, it asks first.
func (s *Shell) underHouseRules(rs *rules.RuleSet, then func(*rules.RuleSet)) {
	if s.campaign == nil {
		then(rs)
		return
	}
	file := s.files.House(rs)
	if file.OtherEdition != 0 { // the file has just been changed
		if named, err := file.Rules.InEdition(file.OtherEdition); err == nil {
			file = s.files.House(named)
		}
	}
	if file.Err == nil {
		then(file.Rules)
		return
	}
	instead := "Use the last good ones"
	if file.Rules.HouseRules == nil && file.Rules.Game == nil {
		instead = "Use the book's rules"
	}
	kit.Ask(campaign.CannotRead(file), kit.Sentence(file.Err), kit.Answer{Label: instead, Action: func() { then(file.Rules) }})
}
