package shell

import (
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// games has the commands that begin with choosing a game.
type games struct{ shell *Shell }

// all lists every game as a new character would have it: those built in, the campaign's own, those that only an open
// tab has, and the starters.
func (g games) all() []*rules.RuleSet {
	registry := g.shell.Systems
	files := g.shell.files
	library := files.Library()
	all := library.Games(registry)
	add := func(rs *rules.RuleSet) {
		if findSystem(all, rs.ID) == nil {
			all = append(all, library.House(rs).Rules)
		}
	}
	for _, document := range files.Documents() { // the library may not have seen a game's file yet
		if findSystem(all, document.System()) == nil && model.IsGameFile(document.Path()) {
			if game, err := model.LoadGame(registry, document.Path()); err == nil {
				add(game)
			}
		}
	}
	for _, document := range files.OpenCharacters() {
		if rs := document.Sheet().Rules; registry.Starter(rs.ID) == nil {
			add(rs)
		}
	}
	for _, starter := range registry.Starters() {
		add(starter)
	}
	return all
}

// own lists the games that are neither built in nor starters as we ship them.
func (g games) own() (own []rules.Summary) {
	s := g.shell
	if s.campaign == nil && len(s.tabs) == 0 { // so there can be none, and no game need be read
		return nil
	}
	for _, rs := range g.all() {
		if rs.Game != nil && (s.Systems.Starter(rs.ID) == nil || s.files.Library().GameFile(rs.ID) != "") {
			own = append(own, rs.Summary())
		}
	}
	return own
}

// with goes on with the game of an id. A built-in one is read without all the others.
func (g games) with(id string, then func(*rules.RuleSet)) {
	if book, err := g.shell.Systems.FirstEdition(id); err == nil {
		then(g.shell.files.Library().Game(book))
	} else if rs := findSystem(g.all(), id); rs != nil {
		then(rs)
	} else {
		kit.Tell("That game is no longer here", "Its file has been removed, or its last character has been closed.")
	}
}

func findSystem(all []*rules.RuleSet, id string) *rules.RuleSet {
	if at := slices.IndexFunc(all, func(rs *rules.RuleSet) bool { return rs.ID == id }); at >= 0 {
		return all[at]
	}
	return nil
}

// likely is the game of the tab or the bestiary in view, or else of most of the campaign.
func (g games) likely() string {
	switch s := g.shell; {
	case s.current != nil && s.current.document().System() != "":
		return s.current.document().System()
	case s.bestiaryInView():
		return s.bestiary.System()
	case s.campaign != nil:
		return s.campaign.MainGame()
	}
	return ""
}

func (g games) pick(title string, picked func(*rules.RuleSet)) {
	all := g.all()
	var options []kit.Option
	for _, rs := range all {
		options = append(options, kit.Option{ID: rs.ID, Name: rs.Name, About: rs.About})
	}
	kit.Pick(title, options, g.likely(), func(id string) { picked(findSystem(all, id)) })
}

func (g games) underHouseRules(rs *rules.RuleSet, then func(*rules.RuleSet)) {
	campaign.UnderHouseRules(g.shell.files, rs, then)
}

// pickToPlay goes on with the campaign's rules for a game. It asks which game, unless the campaign has just one.
func (g games) pickToPlay(title string, then func(*rules.RuleSet)) {
	g.pickUnlessOnly(title, func(rs *rules.RuleSet) { g.underHouseRules(rs, then) })
}

func (g games) pickUnlessOnly(title string, picked func(*rules.RuleSet)) {
	if only := findSystem(g.all(), g.shell.files.Library().OnlyGame()); only != nil {
		picked(only)
	} else {
		g.pick(title, picked)
	}
}

// newInAnyGame always asks for the game, and so is how a campaign gets a second one.
func (g games) newInAnyGame() {
	g.pick("Which game is it for?", func(rs *rules.RuleSet) {
		houseRules := kit.Answer{Label: "House rules for this game", Action: func() { g.openHouseRules(rs) }}
		g.underHouseRules(rs, func(rs *rules.RuleSet) {
			kit.Menu(rs.Name,
				kit.Answer{Label: "A new character", Action: func() { g.addCharacter(rs) }},
				kit.Answer{Label: "A new scene", Action: func() { g.addScene(rs) }},
				houseRules)
		})
	})
}

func (g games) newCharacter() { g.pickToPlay("Which game is the new character for?", g.addCharacter) }

func (g games) newScene() {
	if folder := g.shell.adventureInView(); folder != "" {
		g.shell.adventures().AddScene(folder)
	} else {
		g.pickToPlay("Which game is the new scene for?", g.addScene)
	}
}

func (g games) blankSheet() {
	g.pick("Which game is the blank sheet for?", func(rs *rules.RuleSet) {
		g.underHouseRules(rs, func(rs *rules.RuleSet) { paper.ExportBlank(g.shell.files, rs) })
	})
}

func (g games) addCharacter(rs *rules.RuleSet) { g.shell.add(model.NewDocument(rs.NewCharacter())) }

func (g games) addScene(rs *rules.RuleSet) { g.shell.add(model.NewSceneDocument(scene.New(rs))) }

func (g games) generate() { g.shell.generator.Show(g.likely()) }

// moveCampaign asks for a game, unless only one has a newer edition.
func (g games) moveCampaign() { g.shell.campaign.MoveToNewest(g.all()) }
