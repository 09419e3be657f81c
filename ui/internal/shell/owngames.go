package shell

import (
	"fmt"
	"path/filepath"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/workshop"
)

// newGame asks for a name and a beginning, and opens the editor on a game of the GM's own.
func (g games) newGame() { g.newGameFrom(nil) }

func (g games) newGameFrom(from *rules.RuleSet) {
	g.shell.withCampaign(func() {
		all := g.all()
		if from != nil && draft.CanCopy(from) {
			others := slices.DeleteFunc(all, func(rs *rules.RuleSet) bool { return rs.ID == from.ID })
			all = slices.Insert(others, 0, from)
		} else {
			from = nil
		}
		workshop.AskForGame(all, from, func(name, text string) (func(), error) {
			document, err := g.shell.files.NewGame(name, text)
			return func() { g.enterEditor(document) }, err
		})
	})
}

func (g games) enterEditor(document *model.RulesDocument) *workshop.Workshop {
	t := g.shell.tabOf(document).(*rulesTab)
	g.shell.enter(t)
	t.workshop.Enter()
	return t.workshop
}

// edit opens the editor on a game's file, or on house rules.
func (g games) edit(path string) {
	if document, err := g.shell.files.OpenRules(path); !kit.Failed("That cannot be opened", err) {
		g.enterEditor(document)
	}
}

// editOwn asks which of the campaign's own games, unless there is only one.
func (g games) editOwn() {
	var options []kit.Option
	for _, path := range g.shell.files.Library().GameFiles() {
		option := kit.Option{ID: path, Name: filepath.Base(path), About: "This file has a mistake."}
		if game, err := model.LoadGame(g.shell.Systems, path); err == nil {
			option.Name = game.Name
			option.About = game.About
		}
		options = append(options, option)
	}
	switch len(options) {
	case 0:
		kit.Ask("This campaign has no game of your own yet",
			"You can change a built-in game with house rules, or create a game of your own.",
			kit.Answer{Label: "House rules…", Action: g.editHouseRules},
			kit.Answer{Label: "Create your own game…", Action: g.newGame})
	case 1:
		g.edit(options[0].ID)
	default:
		kit.Pick("Edit which game?", options, "", g.edit)
	}
}

// editHouseRules opens the editor on the campaign's rules for a game.
func (g games) editHouseRules() {
	g.pickUnlessOnly("House rules for which game?", func(rs *rules.RuleSet) { g.openHouseRules(rs) })
}

// typeBookFigures opens the house rules where our stand-ins are replaced.
func (g games) typeBookFigures() {
	g.pickUnlessOnly("Enter the rulebook's numbers for which game?", func(rs *rules.RuleSet) {
		if !workshop.HasStandIns(rs) {
			text := fmt.Sprintf("Traitsmith has made up no equipment for edition %d of %s.", rs.Edition, rs.Name)
			kit.Tell("There is nothing to replace", text)
		} else if editor := g.openHouseRules(rs); editor != nil {
			editor.ShowBookFigures()
		}
	})
}

func (g games) openHouseRules(rs *rules.RuleSet) *workshop.Workshop {
	file := g.shell.files.House(rs)
	document, err := g.shell.files.OpenRulesOver(file.Rules, file.Path)
	if kit.Failed("The house rules cannot be read", err) {
		return nil
	}
	return g.enterEditor(document)
}

func (g games) chooseFile() {
	const title = "Add a game file, such as lantern.game.toml"
	chooser.Request{Title: title, Verb: "Add", Extensions: []string{model.RulesFiles.Extension}}.Show(g.openFile)
}

// openFile makes a game's file one of the campaign's, or edits it if it is. Without a campaign, its folder becomes one.
func (g games) openFile(path string) {
	s := g.shell
	if s.campaign != nil && s.files.IsOwnGame(path) {
		g.edit(path)
		return
	}
	add := func() {
		if !kit.Failed("The game was not added", s.files.AddGame(path)) {
			s.show(nil)
		}
	}
	switch game, err := model.LoadGame(s.Systems, path); {
	case kit.Failed("That game cannot be used", err):
	case s.campaign == nil:
		folder := filepath.Dir(path)
		text := fmt.Sprintf("A game belongs to a campaign. The file of %s is in %s.", game.Name, folder)
		kit.Ask("Open its folder as the campaign?", text, kit.Answer{Label: "Open the folder", Action: func() {
			s.openCampaign(folder)
			s.show(nil)
		}})
	case s.files.WouldReplaceGame(path):
		const text = "The old file goes to the campaign's trash. " +
			"Each character keeps the old rules until you apply the new ones to it."
		title := fmt.Sprintf("Replace the campaign's %s?", game.Name)
		kit.Ask(title, text, kit.Answer{Label: "Replace the game", Action: add})
	default:
		add()
	}
}
