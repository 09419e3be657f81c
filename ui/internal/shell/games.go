package shell

import (
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

func (s *Shell) chooseGame() {
	chooser.Request{Title: "Add a game's file, such as lantern.game.toml", Verb: "Add", Extensions: []string{".toml"}}.Show(s.openGame)
}

// openGame makes a game's file one of the campaign's. Without a campaign, its folder becomes that.
func (s *Shell) openGame(path string) {
	game, err := model.LoadGame(s.Systems, path)
	switch {
	case kit.Failed("That game cannot be used", err):
	case s.campaign == nil:
		kit.Ask("Open its folder as the campaign?", "A game belongs to a campaign. The file of "+game.Name+" is in "+filepath.Dir(path)+".",
			kit.Answer{Label: "Open it", Action: func() { s.openCampaign(filepath.Dir(path)); s.show(nil) }})
	case s.files.WouldReplaceGame(path):
		kit.Ask("Replace the campaign's "+game.Name+"?", "The old file goes to the campaign's trash. Each character keeps its own copy until you choose.",
			kit.Answer{Label: "Replace it", Action: func() { s.addGame(path) }})
	default:
		s.addGame(path)
	}
}

func (s *Shell) addGame(path string) {
	if !kit.Failed("The game was not added", s.files.AddGame(path)) {
		s.show(nil)
	}
}

// moveCampaign asks for a game, unless only one has a newer edition.
func (s *Shell) moveCampaign() {
	var options []kit.OptionOf[*rules.RuleSet]
	for _, rs := range s.systems() {
		if s.campaign.IsBehind(rs) {
			options = append(options, kit.OptionOf[*rules.RuleSet]{ID: rs, Name: rs.Name})
		}
	}
	switch len(options) {
	case 0:
		kit.Tell("Nothing to move", "Every character of the campaign is of its game's newest edition.")
	case 1:
		s.campaign.MoveToNewest(options[0].ID)
	default:
		kit.Pick("Move which game?", options, nil, s.campaign.MoveToNewest)
	}
}
