package shell

import (
	"cmp"
	"io/fs"
	"slices"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/platform"
)

// welcomePage is the page that is shown when no tab is.
type welcomePage struct {
	shell *Shell
	games []*rules.RuleSet // as it was last built
}

func (w *welcomePage) build() kit.Object {
	s := w.shell
	icon := &canvas.Image{Resource: look.Icon, FillMode: canvas.ImageFillContain}
	title := kit.Column(
		0,
		kit.Title("Traitsmith", 2.8),
		kit.Body("Build a character, or generate a dozen. Every number explains itself.").Colored(look.Muted).Wrapped(),
	)
	head := kit.Row(1, kit.Sized(5, 5, icon), kit.Grow(title))
	ways := kit.Flow(
		0.5,
		kit.Button("Start a campaign…", s.folders(nil).Start),
		kit.Button("Open a campaign…", s.folders(nil).Choose),
		kit.Button("Try an adventure…", s.openExample),
		kit.Button("Open a character…", s.opener.choose),
		kit.Button("Cast a scene…", s.games.newScene),
		kit.Button("New game…", s.games.newGame),
	)
	if platform.CanAssociate && !platform.Associated(model.Extension) {
		ways.Add(kit.Button("Open by double click…", func() { offerAssociation(s) }))
	}
	games := kit.Spread(13.2, 0.5)
	own := kit.Grid(13.2, 0.5)
	starters := kit.Spread(13.2, 0.5)
	examples := w.examples()
	w.games = s.games.all()
	for _, rs := range w.games {
		id := rs.ID
		switch file := s.files.Library().GameFile(id); {
		case rs.Game == nil:
			games.Add(w.gameCard(rs, w.exampleLinks(examples[id])))
		case file != "":
			own.Add(w.gameCard(rs, kit.Link("Edit the game", func() { s.games.edit(file) })))
		case s.Systems.Starter(id) != nil:
			starters.Add(w.gameCard(rs, kit.Link("Make it your own…", func() { s.games.newGameFrom(rs) })))
		default:
			own.Add(w.gameCard(rs, kit.Link("Make it your own…", func() { s.games.newGameFrom(rs) })))
		}
	}
	const aboutStarters = "Three small games of ours, to play as they are, or to turn into the one that you play."
	parts := []kit.Object{
		head, ways, games,
		kit.Heading("Recent"), w.recent(),
		kit.Heading("Starters"), kit.Small(aboutStarters).Wrapped(), starters,
	}
	if len(own.Objects) > 0 {
		parts = slices.Insert(parts, 2, []kit.Object{kit.Heading("Your own games"), own, kit.Heading("Built in")}...)
	}
	return kit.Scroll(kit.Pad(1, 0.8, kit.Column(0.9, parts...)))
}

// isOutdated reports whether the campaign's own games have changed.
func (w *welcomePage) isOutdated() bool {
	return !slices.EqualFunc(w.games, w.shell.games.all(), func(a, b *rules.RuleSet) bool {
		return a.ID == b.ID && a.Name == b.Name && a.About == b.About
	})
}

func (w *welcomePage) examples() map[string][]*rules.Sheet {
	s := w.shell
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

func (w *welcomePage) exampleLinks(examples []*rules.Sheet) kit.Object {
	s := w.shell
	links := kit.Column(0, kit.Small("Examples"))
	for _, sheet := range examples {
		label := kit.Body(sheet.Kind()).Colored(look.Link).Limited(1)
		links.Objects = append(links.Objects, kit.NewPressable(kit.Pad(0.2, 0.15, label),
			func() { s.add(model.NewDocument(sheet)) }))
	}
	room := kit.Sized(0, 6.4, links)
	room.Hidden = examples == nil
	return room
}

func (w *welcomePage) gameCard(rs *rules.RuleSet, foot kit.Object) kit.Object {
	s := w.shell
	id := rs.ID
	create := func() { s.games.underHouseRules(cmp.Or(findSystem(s.games.all(), id), rs), s.games.addCharacter) }
	return kit.Card(kit.Pad(0.1, 0.3, kit.Column(0.4,
		kit.Title(rs.Name, 1.55).Limited(2),
		kit.Small(rs.About).Wrapped(),
		kit.Spacer(),
		kit.Primary("New character", create),
		kit.Button("Generate NPCs…", func() { s.generator.Show(id) }), foot)))
}

func (w *welcomePage) recent() kit.Object {
	s := w.shell
	paths := s.prefs.StringList(recentKey)
	if len(paths) == 0 {
		const hint = "Characters that you open or save appear here. " +
			"You can also drop files, or a campaign's folder, on the window."
		return kit.Small(hint).Wrapped()
	}
	grid := kit.Grid(18, 0.4)
	for _, path := range paths {
		listing := model.ListingOf(s.Systems, path)
		name := listing.Title()
		line := kit.Small(listing.About()).Limited(2)
		if listing.Err != nil {
			line.Colored(theme.ColorNameError).Set(campaign.Unreadable(listing))
		}
		text := kit.Column(0, kit.Strong(name).Limited(1), line)
		grid.Objects = append(grid.Objects, kit.Tile(text, func() { s.opener.open(path) }))
	}
	return grid
}
