package editor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
)

// catalogueKind is what differs between a catalogue of traits and one of skills.
type catalogueKind interface {
	entries(*rules.Sheet) []kit.Option
	rate(rs *rules.RuleSet, id string) string
	levels(rs *rules.RuleSet, id string) []level
	// take adds the entry, or changes the level of the one that is held. It returns its index in the build.
	take(rs *rules.RuleSet, b *character.Build, id string, level int) int
	cost(s *rules.Sheet, index int) int
	// holdings gives what the character has, by id.
	holdings(s *rules.Sheet) map[string]holding
	// takenList makes the list of what is taken, and the function that finds an entry's row in it, or nil.
	takenList() (kit.Object, func(id string) kit.Object)
}

type level struct {
	number int
	text   string
}

// holding is an entry as a character has it.
type holding struct {
	level     int
	taken     bool // and not only what everyone has
	manyTimes bool // each is for something named, so taking it again adds another
}

type cataloguePage struct {
	*page
	catalogueKind
	list      *kit.List[kit.Option]
	search    *kit.Field
	name      *kit.Text
	about     *kit.Text
	offers    *kit.Rows[offer]
	objection *kit.Text // under the offers, which it must not move
	rowOf     func(id string) kit.Object
	listed    *rules.RuleSet
	heldByID  map[string]holding
	clashing  map[string]bool // the entries that would break a rule

	listsNatural bool // the list has the traits that are only for creatures
}

func (p *page) catalogue(kind catalogueKind) kit.Object {
	c := &cataloguePage{page: p, catalogueKind: kind, name: kit.Heading("").Limited(1), about: kit.Small("").Wrapped()}
	c.list = kit.NewList(c.entryRow)
	c.search = c.list.Search(fmt.Sprintf("Search %s…", strings.ToLower(p.section.Title)), func(string) { c.relist() })
	c.objection = kit.Caution().Fixed(2)
	offers := kit.Column(0.2)
	if p.section.Kind == rules.SkillSection {
		offers = kit.Grid(11.5, 0.3)
	}
	c.offers = kit.NewRows(offers, c.offerRow)
	c.list.OnCurrent = func(kit.Option) { c.showEntry(p.Sheet()) }
	takeCurrent := func() {
		if entry, ok := c.list.Current(); ok {
			p.Edit(func(b *character.Build) { c.takeNext(p.Sheet(), b, entry.ID) })
			c.search.SelectAll()
			c.showTaken(entry.ID)
		}
	}
	c.search.OnEnter = takeCurrent
	c.list.Action = takeCurrent
	var taken kit.Object
	taken, c.rowOf = kind.takenList()
	p.reveal = func(id string) {
		if !enterRow(c.rowOf(id)) {
			c.search.Set("")
			c.relist()
			c.list.MoveTo(slices.IndexFunc(c.list.Items(), func(o kit.Option) bool { return o.ID == id }))
		}
	}
	p.Bind(func(s *rules.Sheet) {
		held := c.heldByID
		c.heldByID = c.holdings(s)
		if s.Rules != c.listed || s.Build.HasNoLimits() != c.listsNatural {
			c.relist()
		} else if !maps.Equal(held, c.heldByID) {
			c.list.Set(c.list.Items())
		}
	})
	p.BindInBackground(c.advise)
	described := kit.UpTo(30, 0.45, kit.Column(0.3, c.name, c.about, c.offers.Container))
	entry := kit.Column(0, described, kit.Pad(0.9, 0.15, c.objection))
	left := kit.Sized(18.5, 0, kit.Pad(0.5, 0.5, kit.Column(0.3, c.search, kit.Grow(c.list.Pressable))))
	return kit.Panes(0, left, kit.Rule(), kit.Grow(kit.Column(0, entry, kit.Rule(), kit.Grow(kit.Scroll(taken)))))
}

func (c *cataloguePage) showTaken(id string) {
	kit.Dispatch(func() { // after its row is made
		if row := c.rowOf(id); row != nil && !kit.DialogOpen() {
			kit.Reveal(row)
			kit.FocusUnanswered(row)
		}
	})
}

// takeNext takes an entry at level 1, or one level higher than it is held.
func (c *cataloguePage) takeNext(s *rules.Sheet, b *character.Build, id string) {
	rs := s.Rules
	next := 1
	if held, has := c.holdings(s)[id]; has && !held.manyTimes {
		next = held.level + 1
	}
	levels := c.levels(rs, id)
	highest := levels[len(levels)-1].number
	if c.section.Kind == rules.SkillSection {
		highest = rs.Groups.Get(rs.Skills.Get(id).Group).Max
	}
	c.take(rs, b, id, min(max(next, levels[0].number), highest))
}

func (c *cataloguePage) relist() {
	c.listed = c.Sheet().Rules
	c.listsNatural = c.Sheet().Build.HasNoLimits()
	c.list.Set(kit.Matching(c.entries(c.Sheet()), c.search.Text))
	c.showEntry(c.Sheet())
}

func (c *cataloguePage) advise(s *rules.Sheet) func() {
	clashing := map[string]bool{}
	held := c.holdings(s)
	for _, entry := range c.entries(s) {
		if held[entry.ID].taken {
			continue
		}
		fresh := s.Try(func(b *character.Build) { c.takeNext(s, b, entry.ID) }).ErrorsSince(s)
		clashing[entry.ID] = slices.ContainsFunc(fresh, func(p rules.Problem) bool {
			return slices.Contains(p.About, entry.ID)
		})
	}
	return func() {
		if !maps.Equal(clashing, c.clashing) {
			c.clashing = clashing
			c.list.Set(c.list.Items())
		}
		c.showEntry(c.Sheet())
	}
}

func (c *cataloguePage) entryRow() (kit.Object, func(kit.Option)) {
	name := kit.Body("").Limited(1)
	note := kit.Small("").Sized(0.78)
	mark := kit.Icon(theme.NewDisabledResource(theme.WarningIcon()))
	return kit.Row(0.3, kit.Grow(name), mark, note), func(entry kit.Option) {
		held := c.heldByID[entry.ID]
		name.Set(entry.Name)
		mark.Hidden = !c.clashing[entry.ID] || held.taken
		switch {
		case !held.taken:
			note.Colored(look.Muted).Set(c.rate(c.listed, entry.ID))
		case held.manyTimes || len(c.levels(c.listed, entry.ID)) == 1:
			note.Colored(theme.ColorNameSuccess).Set("taken")
		default:
			note.Colored(theme.ColorNameSuccess).Set("has " + c.levelText(entry.ID, held.level))
		}
	}
}

func (c *cataloguePage) showEntry(s *rules.Sheet) {
	entry, found := c.list.Current()
	if s.Rules != c.listed { // the list is about to be renewed
		return
	}
	if !found {
		c.name.Set("Nothing matches")
		c.about.Set("Try a shorter search.")
		c.offers.Set(nil)
		c.objection.Set("")
		return
	}
	var offers []offer
	for i, level := range c.levels(s.Rules, entry.ID) {
		index := 0
		trial := s.Try(func(b *character.Build) { index = c.take(s.Rules, b, entry.ID, level.number) })
		o := offer{
			level:     level,
			id:        entry.ID,
			verb:      c.verbFor(entry.ID, level.number),
			objection: live.Objection(s, trial),
		}
		if c.section.Budget != "" {
			o.price = priceIn(s.Rules, c.section.Budget, c.cost(trial, index))
			if i > 0 && o.price != price(0) {
				o.price += " in total" // and not on top of the level before
			}
		}
		offers = append(offers, o)
	}
	c.objection.Colored(look.Muted).Set("")
	at := slices.IndexFunc(offers, func(o offer) bool { return o.objection != "" })
	if at >= 0 && c.clashing[entry.ID] {
		c.objection.Set(offers[at].objection) // it says why the list has a mark
	}
	c.name.Set(entry.Name)
	c.about.Set(c.aboutText(s.Rules, entry))
	c.offers.Set(offers)
}

func (c *cataloguePage) aboutText(rs *rules.RuleSet, entry kit.Option) string {
	if trait := rs.Traits.Get(entry.ID); trait != nil && c.section.Kind == rules.TraitSection {
		return trait.About // the entry's own holds its levels too, for the search
	}
	return entry.About
}
