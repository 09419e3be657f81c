package shell

import (
	"path/filepath"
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

// welcomePage is the page that is shown when no tab is. It reads no game until one is chosen, so that it is there at
// once.
type welcomePage struct {
	shell    *Shell
	ownGames []rules.Summary // as it was last built
}

func (w *welcomePage) build() kit.Object {
	s := w.shell
	w.ownGames = s.games.own()
	page := kit.Column(0.8, welcomeTitle(), w.ways())
	if folders := s.prefs.StringList(recentCampaignsKey); len(folders) > 0 {
		page.Add(welcomeSection("Your campaigns", "", w.campaigns(folders)))
	}
	if paths := s.prefs.StringList(recentKey); len(paths) > 0 {
		page.Add(welcomeSection("Recent files", "", w.recent(paths)))
	}
	if len(w.ownGames) > 0 {
		page.Add(welcomeSection("Your own games", "", w.ownCards()))
	}
	const aboutGames = "Characters follow each game's rulebook. Wherever Traitsmith has made up a combat rule, " +
		"weapon, spell or creature, it says so."
	page.Add(welcomeSection("Make a character", aboutGames, w.builtInCards()))
	const aboutStarters = "Start from one of these three small games, and change its rules to match yours. " +
		"You can also play them as they are."
	ownGame := kit.Row(0, kit.Button("Create your own game…", s.games.newGame))
	page.Add(welcomeSection("Do you play another game?", aboutStarters, w.starterCards(), ownGame))
	if platform.CanAssociate && !opensByDoubleClick() {
		page.Add(kit.Row(0, kit.Link("Open Traitsmith's files with a double click…", func() { offerAssociation(s) })))
	}
	return kit.Scroll(kit.Pad(1, 0.3, page))
}

// isOutdated reports whether the campaign's own games have changed.
func (w *welcomePage) isOutdated() bool { return !slices.Equal(w.ownGames, w.shell.games.own()) }

func welcomeTitle() kit.Object {
	const purpose = "Make characters, test and run fights, and print adventures for your tabletop game."
	icon := &canvas.Image{Resource: look.Icon, FillMode: canvas.ImageFillContain}
	title := kit.Column(0, kit.Title("Traitsmith", 2.2), kit.Body(purpose).Colored(look.Muted).Wrapped())
	return kit.Row(1, kit.Sized(4.2, 4.2, icon), kit.Grow(title))
}

func welcomeSection(heading, about string, content ...kit.Object) kit.Object {
	return kit.Column(0.35, append([]kit.Object{kit.Heading(heading), kit.Small(about).Wrapped()}, content...)...)
}

func (w *welcomePage) ways() kit.Object {
	s := w.shell
	way := func(label, about string, action func()) kit.Object {
		return kit.Tile(kit.Column(0.1, kit.Strong(label).Colored(look.Link), kit.Small(about).Wrapped()), action)
	}
	return kit.Spread(15, 0.5,
		way("Try the example campaign…", "Look around a small campaign, with a party and an adventure.", s.openExample),
		way("Start a campaign…", "A campaign is a folder for your characters, scenes and notes.", s.folders(nil).Start),
		way("Open a campaign…", "Continue a campaign that you started earlier.", s.folders(nil).Choose),
		way("Open a file…", "Open a character or a scene that is saved on this computer.", s.opener.choose))
}

func (w *welcomePage) campaigns(folders []string) kit.Object {
	grid := kit.Grid(18, 0.4)
	for _, folder := range folders {
		name := kit.Strong(filepath.Base(folder)).Limited(1)
		where := kit.Small("In " + kit.ShortenedPath(filepath.Dir(folder), 31)).Limited(1)
		grid.Add(kit.Tile(kit.Column(0, name, where), func() { w.shell.openCampaign(folder) }))
	}
	return grid
}

// recent reads the files in the background, since each needs its game.
func (w *welcomePage) recent(paths []string) kit.Object {
	s := w.shell
	grid := kit.Grid(18, 0.4)
	for _, path := range paths {
		name := kit.Strong("").Fixed(1)
		about := kit.Small("").Fixed(2)
		grid.Add(kit.Tile(kit.Column(0, name, about), func() { s.opener.open(path) }))
		kit.Background(func() func() {
			listing := model.ListingOf(s.Systems, path)
			return func() {
				name.Set(listing.Title())
				about.Set(listing.About())
				if listing.Err != nil {
					about.Colored(theme.ColorNameError).Set(campaign.Unreadable(listing))
				}
			}
		})
	}
	return grid
}
