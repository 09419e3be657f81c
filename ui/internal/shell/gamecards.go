package shell

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

const gameCardWidth = 13.2 // ems

func (w *welcomePage) builtInCards() kit.Object {
	cards := kit.Spread(gameCardWidth, 0.5)
	examples := w.examples()
	for _, game := range w.shell.Systems.BuiltInSummaries() {
		cards.Add(w.gameCard(game, w.exampleLinks(examples[game.ID])))
	}
	return cards
}

func (w *welcomePage) ownCards() kit.Object {
	s := w.shell
	cards := kit.Grid(gameCardWidth, 0.5)
	for _, game := range w.ownGames {
		if file := s.files.Library().GameFile(game.ID); file != "" {
			cards.Add(w.gameCard(game, kit.Link("Edit the game", func() { s.games.edit(file) })))
		} else {
			cards.Add(w.gameCard(game, w.copyLink(game)))
		}
	}
	return cards
}

func (w *welcomePage) starterCards() kit.Object {
	cards := kit.Spread(gameCardWidth, 0.5)
	for _, game := range rules.StarterSummaries() {
		if !slices.ContainsFunc(w.ownGames, func(own rules.Summary) bool { return own.ID == game.ID }) {
			cards.Add(w.gameCard(game, w.copyLink(game)))
		}
	}
	return cards
}

func (w *welcomePage) copyLink(game rules.Summary) kit.Object {
	games := w.shell.games
	return kit.Link("Copy and change this game…", func() { games.with(game.ID, games.newGameFrom) })
}

func (w *welcomePage) gameCard(game rules.Summary, foot kit.Object) kit.Object {
	s := w.shell
	create := func(rs *rules.RuleSet) { s.games.underHouseRules(rs, s.games.addCharacter) }
	return kit.Card(kit.Pad(0.1, 0.2, kit.Column(0.35,
		kit.Title(game.Name, 1.45).Limited(2),
		kit.Small(game.About).Wrapped(),
		kit.Spacer(),
		kit.Primary("New character", func() { s.games.with(game.ID, create) }),
		kit.Button("Generate NPCs…", func() { s.generator.Show(game.ID) }),
		foot)))
}

// examples gives the characters that we ship, by their game.
func (w *welcomePage) examples() map[string][]*character.Build {
	files := w.shell.Examples
	byGame := map[string][]*character.Build{}
	names, _ := fs.Glob(files, "*"+model.Extension) // they are embedded, and a test opens each
	for _, name := range names {
		data, _ := fs.ReadFile(files, name)
		if build, err := model.Decode(data); err == nil {
			byGame[build.System] = append(byGame[build.System], build)
		}
	}
	return byGame
}

func (w *welcomePage) exampleLinks(examples []*character.Build) kit.Object {
	s := w.shell
	links := kit.Column(0, kit.Small("Or open an example:"))
	for _, build := range examples {
		what := cmp.Or(build.Details["concept"], words.Labelled(strings.Join(build.Roles, " ")))
		label := kit.Body(what).Sized(0.95).Colored(look.Link).Limited(1)
		links.Add(kit.NewPressable(kit.Pad(0.2, 0.1, label), func() {
			if sheet, err := s.Systems.Evaluate(build); !kit.Failed("The example cannot be opened", err) {
				s.add(model.NewDocument(sheet))
			}
		}))
	}
	room := kit.Sized(0, 6, links)
	room.Hidden = examples == nil
	return room
}
