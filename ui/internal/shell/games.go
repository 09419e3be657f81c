package shell

import (
	"path/filepath"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/workshop"
)

// NewGame asks for a name and a beginning, and opens the editor on a game of the GM's own.
func (s *Shell) NewGame() { s.newGame(nil) }

func (s *Shell) newGame(from *rules.RuleSet) {
	s.withCampaign(func() {
		games := s.systems()
		if from != nil && draft.CanCopy(from) {
			games = slices.Insert(slices.DeleteFunc(games, func(rs *rules.RuleSet) bool { return rs.ID == from.ID }), 0, from)
		} else {
			from = nil
		}
		workshop.AskForGame(games, from, func(name, text string) (func(), error) {
			document, err := s.files.NewGame(name, text)
			return func() { s.enterRules(s.attachRules(document)) }, err
		})
	})
}

// editGame asks which of the campaign's own, unless there is only one.
func (s *Shell) editGame() {
	var options []kit.Option
	for _, path := range s.campaign.Library().GameFiles() {
		option := kit.Option{ID: path, Name: filepath.Base(path), About: "It has a mistake."}
		if game, err := model.LoadGame(s.Systems, path); err == nil {
			option.Name, option.About = game.Name, game.About
		}
		options = append(options, option)
	}
	switch len(options) {
	case 0:
		kit.Ask("The campaign has no game of its own", "A built-in game is changed by house rules.",
			kit.Answer{Label: "House rules…", Action: s.EditHouseRules}, kit.Answer{Label: "New game…", Action: s.NewGame})
	case 1:
		s.EditRules(options[0].ID)
	default:
		kit.Pick("Edit which game?", options, "", s.EditRules)
	}
}

// EditRules opens the editor on a game's file, or on house rules.
func (s *Shell) EditRules(path string) {
	if t, err := s.loadRules(path); !kit.Failed("That cannot be opened", err) {
		s.enterRules(t)
	}
}

func (s *Shell) chooseGame() {
	chooser.Request{Title: "Add a game's file, such as lantern.game.toml", Verb: "Add", Extensions: []string{".toml"}}.Show(s.openGame)
}

// openGame makes a game's file one of the campaign's, or edits it if it is. Without a campaign, its folder becomes that.
func (s *Shell) openGame(path string) {
	if s.campaign != nil && s.files.IsOwnGame(path) {
		s.EditRules(path)
		return
	}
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

// systems lists every game as a new character would have it: those built in, the campaign's own, those that
// only an open tab has, and the starters.
func (s *Shell) systems() []*rules.RuleSet {
	library := &model.Library{}
	if s.campaign != nil {
		library = s.campaign.Library()
	}
	all := library.Games(s.Systems)
	add := func(rs *rules.RuleSet) {
		if findSystem(all, rs.ID) == nil {
			all = append(all, library.House(rs).Rules)
		}
	}
	for _, t := range tabsOf[*rulesTab](s) { // the library may not have seen its file yet
		if findSystem(all, t.System) == nil && model.IsGameFile(t.Path()) {
			if game, err := model.LoadGame(s.Systems, t.Path()); err == nil {
				add(game)
			}
		}
	}
	for _, document := range s.documents() {
		if rs := document.Sheet().Rules; s.Systems.Starter(rs.ID) == nil {
			add(rs)
		}
	}
	for _, starter := range s.Systems.Starters() {
		add(starter)
	}
	return all
}

func findSystem(all []*rules.RuleSet, id string) *rules.RuleSet {
	if at := slices.IndexFunc(all, func(rs *rules.RuleSet) bool { return rs.ID == id }); at >= 0 {
		return all[at]
	}
	return nil
}
