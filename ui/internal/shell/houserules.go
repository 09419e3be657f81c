package shell

import (
	"fmt"

	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/workshop"
)

// EditHouseRules asks for a game, and opens the editor on the campaign's rules for it.
func (s *Shell) EditHouseRules() {
	s.pickSystem("House rules for which game?", func(rs *rules.RuleSet) { s.openHouseRules(rs, false) })
}

// typeBookFigures opens the house rules where our stand-ins are replaced.
func (s *Shell) typeBookFigures() {
	s.pickSystem("The book's figures for which game?", func(rs *rules.RuleSet) {
		if workshop.HasStandIns(rs) {
			s.openHouseRules(rs, true)
		} else {
			kit.Tell("There is nothing to replace", fmt.Sprintf("Edition %d of %s has no equipment of ours.", rs.Edition, rs.Name))
		}
	})
}

func (s *Shell) openHouseRules(rs *rules.RuleSet, atFigures bool) {
	file := s.files.House(rs)
	document, err := s.files.OpenHouseRules(file.Path, file.Rules)
	if kit.Failed("The house rules cannot be read", err) {
		return
	}
	t := s.attachRules(document)
	s.enterRules(t)
	if atFigures {
		t.workshop.ShowBookFigures()
	}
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
