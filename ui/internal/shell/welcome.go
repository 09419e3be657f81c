package shell

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/platform"
)

func (s *Shell) welcome() kit.Object {
	icon := &canvas.Image{Resource: look.Icon, FillMode: canvas.ImageFillContain}
	title := kit.Column(
		0,
		kit.Title("Traitsmith", 2.8),
		kit.Body("Build a character, or generate a dozen. Every number explains itself.").Colored(look.Muted).Wrapped(),
	)
	head := kit.Row(1, kit.Sized(5, 5, icon), kit.Grow(title))
	ways := kit.Flow(0.5, kit.Button("Start a campaign…", s.startCampaign), kit.Button("Open a campaign…", s.chooseCampaign),
		kit.Button("Open a character…", s.chooseOpen), kit.Button("Cast a scene…", s.NewScene), kit.Button("New game…", s.NewGame))
	if platform.CanAssociate && !platform.Associated(model.Extension) {
		ways.Add(kit.Button("Open by double click…", s.offerAssociation))
	}
	games, own, starters, examples := kit.Spread(13.2, 0.5), kit.Grid(13.2, 0.5), kit.Spread(13.2, 0.5), s.examples()
	s.welcomed = s.systems()
	for _, rs := range s.welcomed {
		switch id, file := rs.ID, s.files.Library().GameFile(rs.ID); {
		case rs.Game == nil:
			games.Add(s.gameCard(rs, s.exampleLinks(examples[id])))
		case file != "":
			own.Add(s.gameCard(rs, kit.Link("Edit the game", func() { s.EditRules(file) })))
		case s.Systems.Starter(id) != nil:
			starters.Add(s.gameCard(rs, kit.Link("Make it your own…", func() { s.newGame(rs) })))
		default:
			own.Add(s.gameCard(rs, kit.Link("Make it your own…", func() { s.newGame(rs) })))
		}
	}
	parts := []kit.Object{head, ways, games, kit.Heading("Recent"), s.recent(), kit.Heading("Starters"),
		kit.Small("Three small games of ours, to play as they are, or to turn into the one that you play.").Wrapped(), starters}
	if len(own.Objects) > 0 {
		parts = slices.Insert(parts, 2, kit.Object(kit.Heading("Your own games")), kit.Object(own), kit.Object(kit.Heading("Built in")))
	}
	return kit.Scroll(kit.Pad(1, 0.8, kit.Column(0.9, parts...)))
}

// renewWelcome follows the campaign's own games.
func (s *Shell) renewWelcome() {
	sameCard := func(a, b *rules.RuleSet) bool {
		return a.ID == b.ID && a.Name == b.Name && a.About == b.About
	}
	if s.current == nil && s.page == nil && !slices.EqualFunc(s.welcomed, s.systems(), sameCard) {
		s.folds.Middle.Set(s.welcome())
	}
}

func (s *Shell) examples() map[string][]*rules.Sheet {
	bySystem := map[string][]*rules.Sheet{}
	names, _ := fs.Glob(s.Examples, "*"+model.Extension) // they are embedded, and a test opens each
	for _, name := range names {
		data, _ := fs.ReadFile(s.Examples, name)
		if sheet, err := model.Parse(s.Systems, data); err == nil {
			bySystem[sheet.Build.System] = append(bySystem[sheet.Build.System], sheet)
		}
	}
	return bySystem
}

func (s *Shell) exampleLinks(examples []*rules.Sheet) kit.Object {
	links := kit.Column(0, kit.Small("Examples"))
	for _, sheet := range examples {
		links.Objects = append(links.Objects, kit.NewPressable(kit.Pad(0.2, 0.15, kit.Body(sheet.Kind()).Colored(theme.ColorNamePrimary).Limited(1)),
			func() { s.add(model.NewDocument(sheet)) }))
	}
	room := kit.Sized(0, 6.4, links)
	room.Hidden = examples == nil
	return room
}

func (s *Shell) gameCard(rs *rules.RuleSet, foot kit.Object) kit.Object {
	id := rs.ID
	return kit.Card(kit.Pad(0.1, 0.3, kit.Column(0.4, kit.Title(rs.Name, 1.55).Limited(2), kit.Small(rs.About).Wrapped(), kit.Spacer(),
		kit.Primary("New character", func() { s.create(cmp.Or(findSystem(s.systems(), id), rs)) }),
		kit.Button("Generate NPCs…", func() { s.generator.Show(id) }), foot)))
}

func (s *Shell) recent() kit.Object {
	paths := s.prefs.StringList(recentKey)
	if len(paths) == 0 {
		return kit.Small("Characters that you open or save appear here. You can also drop files, or a campaign's folder, on the window.").Wrapped()
	}
	grid := kit.Grid(18, 0.4)
	for _, path := range paths {
		name, about, err := s.glanceAt(path)
		line := kit.Small(about).Limited(2)
		if failure, ok := errors.AsType[*model.FileError](err); ok {
			name = filepath.Base(path)
			line.Colored(theme.ColorNameError).Set("Unreadable: " + failure.Reason())
		}
		grid.Objects = append(grid.Objects, kit.Tile(kit.Column(0, kit.Strong(name).Limited(1), line), func() { s.Open(path) }))
	}
	return grid
}

func (s *Shell) glanceAt(path string) (name, about string, err error) {
	if model.IsSceneFile(path) {
		read, err := model.LoadScene(s.Systems, path)
		if err != nil {
			return "", "", err
		}
		return read.Name(), read.Rules.Name + " · Scene", nil
	}
	sheet, err := model.Load(s.Systems, path)
	if err != nil {
		return "", "", err
	}
	return sheet.Build.Title(), sheet.Summary(), nil
}
