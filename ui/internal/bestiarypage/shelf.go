package bestiarypage

import (
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/bestiary"
	"traitsmith/rules/threat"
	"traitsmith/ui/internal/kit"
)

// shelf is a game's creatures as they were last read. It never changes.
type shelf struct {
	rules         *rules.RuleSet // the campaign's, as a scene has them
	withCreatures *rules.RuleSet
	creatures     []*bestiary.Creature // by name
	search        func(text string) []*bestiary.Creature
}

func newShelf(rs *rules.RuleSet) *shelf {
	s := &shelf{rules: rs, withCreatures: rs.WithCreatures()}
	s.creatures = bestiary.All(s.withCreatures)
	model.SortByName(s.creatures, (*bestiary.Creature).Title)
	s.search = kit.Searcher(s.creatures, func(c *bestiary.Creature) (string, string) { return c.Title(), c.Words() })
	s.search("a") // the first search prepares the texts, which would hold up the first key
	return s
}

// Renew reads the game's creatures and its party again, in the background.
func (p *Page) Renew() {
	if !p.isShown {
		return
	}
	game := p.chooseGame()
	if p.shelf != nil && p.shelf.rules.ID != game.ID {
		p.stopWeighing()
		p.shelf = nil
	}
	if p.shelf == nil {
		p.mistakes.set(nil)
		p.update()
	}
	files := p.host.Files
	if !files.Library().IsRead() { // its party and its edition are not known yet, and the window will ask again
		return
	}
	var party []*rules.Sheet
	for _, m := range files.Party(game.ID) {
		party = append(party, m.Sheet)
	}
	next := p.shelf
	wanted := p.wanted
	p.reading.Request(func() func() {
		house := files.House(game)
		if next == nil || next.rules != house.Rules {
			next = newShelf(house.Rules)
		}
		scale, unweighable := threat.NewScale(house.Rules, party)
		return func() {
			if game.ID != p.game.ID() {
				return
			}
			p.mistakes.set(mistakesOf(house, next.withCreatures))
			p.weigherOf(game.ID).set(scale, unweighable, next.creatures)
			p.setShelf(next, wanted)
		}
	})
}

// setShelf selects a creature that was wanted when the reading began. An earlier reading may not have it yet.
func (p *Page) setShelf(next *shelf, wanted string) {
	p.shelf = next
	p.filters.offerCollections(next.creatures)
	p.update()
	if wanted == "" || wanted != p.wanted {
		return
	}
	p.wanted = ""
	isWanted := func(c *bestiary.Creature) bool { return c.ID == wanted }
	if !slices.ContainsFunc(p.list.Items(), isWanted) {
		p.filters.clear()
		p.update()
	}
	if at := slices.IndexFunc(p.list.Items(), isWanted); at >= 0 {
		p.list.MoveTo(at)
	}
}
