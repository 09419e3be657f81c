// Package partypage shows the players' characters side by side, and awards, rests and pays them together.
package partypage

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/fight"
	"traitsmith/rules/party"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// Page is the party of one campaign.
type Page struct {
	*fyne.Container

	files   *model.Files
	open    func(path string)
	members []party.Member
	tracks  []fight.Track   // of them all
	away    map[string]bool // by file: those who are left out of what is done to all
	done    []*model.TakenStep
	undone  []*model.TakenStep

	game          *kit.Choice
	cards         *kit.Rows[party.Member]
	actions, none *fyne.Container
	undo          *kit.Pressable
	status        *kit.Text
}

// New makes the page. open shows a character in a tab.
func New(files *model.Files, open func(path string)) *Page {
	p := &Page{files: files, open: open, away: map[string]bool{}, status: kit.Body("").Fixed(2)}
	p.status.Set("Awards, rests and shared money go to those who are present, and are saved at once. " +
		"Click a name to open that character. Click an item to pass it on.")
	p.game = kit.NewChoice("The party of which game?", nil, "", func(string) { p.Renew() })
	p.cards = kit.NewRows(kit.Grid(13.5, 0.5), p.card)
	p.undo = kit.Button("Undo", p.Undo)
	buttons := kit.Flow(0.4,
		kit.Primary("Award…", p.award),
		kit.Button("Rest…", p.rest),
		kit.Button("Share out money…", p.shareOut),
		kit.Button("Pass an item on…", p.pickThing),
		p.undo,
	)
	p.actions = kit.Column(0.3, buttons, p.status)
	const nobody = "Nobody is in the party yet. " +
		"Click Add characters to choose your players' characters. " +
		"A character also joins when you type its player's name on its Profile page."
	p.none = kit.Column(0, kit.Body(nobody).Wrapped())
	head := kit.Row(0.5,
		kit.Grow(kit.Title("The party", 1.9)),
		p.game.Pressable,
		kit.Link("Add characters…", p.add),
		kit.Link("Print…", p.Export),
	)
	top := kit.Pad(0.9, 0.3, kit.Column(0.3, head, p.actions, p.none))
	p.Container = kit.Column(0, top, kit.Grow(kit.Scroll(p.cards.Container)))
	return p
}

// Renew shows the newest versions of the characters.
func (p *Page) Renew() {
	library := p.files.Library()
	games := gamesOf(library.Party(""))
	p.game.Offer(games)
	p.members = p.files.Party(p.game.ID())
	p.tracks = nil
	for _, m := range p.members {
		p.tracks = append(p.tracks, ownTracks(m.Sheet)...)
	}
	p.cards.Set(p.members)
	p.undo.SetEnabled(len(p.done) > 0)
	kit.SetVisible(p.game.Pressable, len(games) > 1)
	kit.SetVisible(p.actions, p.members != nil)
	kit.SetVisible(p.none, p.members == nil && library.Pending == 0)
}

// TakeKeyboard puts the focus on the first action.
func (p *Page) TakeKeyboard() { kit.Focus(p.actions) }

// gamesOf puts the game with the largest party first.
func gamesOf(listings []*model.Listing) (games []kit.Option) {
	sizes := map[string]int{}
	for _, listing := range listings {
		id := listing.Sheet.Build.System
		if sizes[id] == 0 {
			games = append(games, kit.Option{ID: id, Name: listing.Sheet.Rules.Name})
		}
		sizes[id]++
	}
	slices.SortStableFunc(games, func(a, b kit.Option) int { return sizes[b.ID] - sizes[a.ID] })
	return games
}

func (p *Page) present() []party.Member {
	return slices.DeleteFunc(slices.Clone(p.members), func(m party.Member) bool { return p.away[m.File] })
}

// Source is the party, to print.
func (p *Page) Source() paper.Source {
	var paths []string
	for _, m := range p.members {
		paths = append(paths, m.File)
	}
	return paper.Source{
		Name:     fmt.Sprintf("The party (%s)", words.Number(len(paths))),
		FileName: "The party",
		Read:     paper.Paths(p.files, paths),
	}
}

// Export opens the dialog that prints the party.
func (p *Page) Export() { paper.Export(p.files, p.Source()) }
