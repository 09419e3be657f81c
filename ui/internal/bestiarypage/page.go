// Package bestiarypage lists a game's creatures with the threat of each, shows and edits one, and adds it to a scene.
package bestiarypage

import (
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/bestiary"
	"traitsmith/ui/internal/collections"
	"traitsmith/ui/internal/kit"
)

// Host is the window around the page.
type Host struct {
	Files     *model.Files
	Games     func() []*rules.RuleSet             // each as a new character would have it
	ShowScene func(document *model.SceneDocument) // which is open already
	AddScene  func(document *model.SceneDocument)
	Import    func(rs *rules.RuleSet)
}

// Page is the bestiary of one campaign.
type Page struct {
	*fyne.Container

	host         Host
	isShown      bool
	isGameChosen bool   // and so no longer follows the campaign
	wanted       string // the id of a creature to select, once it has been read
	reading      kit.Latest
	shelf        *shelf              // nil until the chosen game has been read
	weighers     map[string]*weigher // by game

	game       *kit.Choice
	add        *kit.Pressable // barred until the game has been read
	filters    *filters
	list       *kit.List[*bestiary.Creature]
	candidates []*bestiary.Creature // those that would be listed, whatever their threat
	inRows     []*bestiary.Creature // what each of the list's rows last showed
	reader     *reader
	status     *kit.Text
	mistakes   *mistakes
}

// New makes the page, which reads nothing until it is shown.
func New(host Host) *Page {
	p := &Page{host: host, weighers: map[string]*weigher{}, status: kit.Small("").Limited(1), mistakes: newMistakes()}
	p.game = kit.NewChoice("The creatures of which game?", nil, "", func(string) {
		p.isGameChosen = true
		p.Renew()
	})
	p.list = kit.NewList(p.newRow)
	p.list.Same = func(a, b *bestiary.Creature) bool { return a.ID == b.ID }
	p.list.OnCurrent = func(*bestiary.Creature) { p.showSelected() }
	p.list.OnRowMenu = func(c *bestiary.Creature) { kit.Menu(c.Title(), p.actionsOn(c)...) }
	p.filters = newFilters(p.list, p.update)
	p.filters.search.OnEnter = p.onSelected(p.addToScene)
	p.reader = p.newReader()

	p.add = kit.Button("New creature…", p.newCreature)
	paste := kit.Primary("Paste or import…", func() { host.Import(p.chooseGame()) })
	head := kit.Row(0.5,
		kit.Title("Bestiary", 1.9),
		kit.Sized(12, 0, p.game.Pressable),
		kit.Spacer(),
		p.add,
		paste,
	)
	top := kit.Pad(0.9, 0.4, kit.Column(0.4, head, p.filters.Container))
	list := kit.Column(0, listHead(), kit.Grow(p.list.Pressable))
	middle := kit.Panes(0, kit.Sized(21, 0, list), kit.Rule(), kit.Grow(p.reader.Container))
	foot := kit.Pad(0.9, 0.1, kit.Row(0.5, kit.Grow(p.status), kit.Link("Share your creatures as a file…", p.send)))
	p.Container = kit.Column(0, top, kit.Rule(), kit.Grow(middle), kit.Rule(), p.mistakes.Box, foot)
	return p
}

func listHead() kit.Object {
	count := kit.Strong("Number for an even fight").Sized(0.85)
	return kit.Pad(0.6, 0.1, kit.Row(0.4, kit.Grow(kit.Small("Creature").Sized(0.8)), count))
}

// Show starts the page's work. It turns to a game and to a creature of it, unless those are empty.
func (p *Page) Show(system, creatureID string) {
	p.isShown = true
	p.wanted = creatureID
	if system != "" {
		p.isGameChosen = true
		p.game.Set(optionsOf(p.host.Games()), system)
	}
	p.Renew()
}

// Hide stops the weighing, and keeps its results.
func (p *Page) Hide() {
	p.isShown = false
	p.stopWeighing()
}

// TakeKeyboard puts the focus in the search.
func (p *Page) TakeKeyboard() { kit.Focus(p.filters.search) }

// System is the id of the game in view.
func (p *Page) System() string { return p.game.ID() }

func optionsOf(games []*rules.RuleSet) (options []kit.Option) {
	for _, rs := range games {
		options = append(options, kit.Option{ID: rs.ID, Name: rs.Name})
	}
	return options
}

// chooseGame offers the games, with those that the campaign uses most at the top, and gives the chosen one.
func (p *Page) chooseGame() *rules.RuleSet {
	library := p.host.Files.Library()
	games := p.host.Games()
	use := map[string][]int{}
	for _, rs := range games {
		characters := library.Search(model.Query{System: rs.ID})
		files := len(library.Collections(rs.ID))
		if library.GameFile(rs.ID) != "" {
			files++
		}
		use[rs.ID] = []int{len(library.Party(rs.ID)), len(characters), files}
	}
	slices.SortStableFunc(games, func(a, b *rules.RuleSet) int { return slices.Compare(use[b.ID], use[a.ID]) })
	at := slices.IndexFunc(games, func(rs *rules.RuleSet) bool { return rs.ID == p.game.ID() })
	if at < 0 || !p.isGameChosen {
		at = 0
	}
	p.game.Set(optionsOf(games), games[at].ID)
	return games[at]
}

func (p *Page) onSelected(action func(*bestiary.Creature)) func() {
	return func() {
		if c, isSelected := p.list.Marked(); isSelected {
			action(c)
		}
	}
}

func (p *Page) send() {
	var likely string
	if c, isSelected := p.list.Marked(); isSelected {
		likely = c.Collection
	}
	collections.Send(p.host.Files, p.game.ID(), likely)
}
