package editor

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
)

// shelf is what differs between a catalogue of traits and one of skills.
type shelf interface {
	entries(*rules.RuleSet) []kit.Option
	rate(rs *rules.RuleSet, id string) string
	levels(rs *rules.RuleSet, id string) []level
	// take adds the entry, or changes the level of the one that is held. It returns its index in the build.
	take(rs *rules.RuleSet, b *rules.Build, id string, level int) int
	cost(s *rules.Sheet, index int) int
	// held makes the list of what is taken, and the function that finds an entry's row in it, or nil.
	held() (kit.Object, func(id string) kit.Object)
}

type level struct {
	number int
	text   string
}

// offer is a level of the entry in view, and what taking it would do.
type offer struct {
	level
	id, price, objection string
	onlyOverspends       bool
}

type cataloguePage struct {
	*page
	shelf
	list      *kit.List[kit.Option]
	search    *kit.Field
	name      *kit.Text
	about     *kit.Text
	offers    *kit.Rows[offer]
	objection *kit.Text // under the offers, which it must not move
	rowOf     func(id string) kit.Object
	listed    *rules.RuleSet
	clashing  map[string]bool // the entries that would break a rule
}

func (p *page) catalogue(shelf shelf) kit.Object {
	c := &cataloguePage{page: p, shelf: shelf, name: kit.Heading("").Limited(1), about: kit.Small("").Wrapped()}
	c.list = kit.NewList(c.entryRow)
	c.search = c.list.Search("Search "+strings.ToLower(p.section.Title)+"…", func(string) { c.relist() })
	c.objection = kit.Caution().Limited(3)
	offers, height := kit.Column(0.3), float32(16.5)
	if p.section.Kind == rules.SkillSection {
		offers, height = kit.Grid(10, 0.3), 15
	}
	c.offers = kit.NewRows(offers, c.offerRow)
	c.list.OnCurrent = func(kit.Option) { c.showEntry(p.Sheet()) }
	takeCurrent := func() {
		if entry, ok := c.list.Current(); ok {
			p.Edit(func(b *rules.Build) { c.takeNext(p.Sheet(), b, entry.ID) })
			c.search.SelectAll()
			c.showTaken(entry.ID)
		}
	}
	c.search.OnEnter, c.list.Action = takeCurrent, takeCurrent
	var taken kit.Object
	taken, c.rowOf = shelf.held()
	p.reveal = func(id string) {
		if !enterRow(c.rowOf(id)) {
			c.search.Set("")
			c.relist()
			c.list.MoveTo(slices.IndexFunc(c.list.Items(), func(o kit.Option) bool { return o.ID == id }))
		}
	}
	p.Bind(func(s *rules.Sheet) {
		if s.Rules != c.listed {
			c.relist()
		}
	})
	p.BindInBackground(c.advise)
	entry := kit.NewBox(look.Panel, kit.Portion(height, 0.36,
		kit.Column(0, kit.Grow(kit.Scroll(kit.Column(0.3, c.name, c.about, c.offers.Container))), kit.Pad(0.9, 0.15, c.objection))))
	left := kit.Sized(16, 0, kit.Pad(0.5, 0.5, kit.Column(0.3, c.search, kit.Grow(c.list.Pressable))))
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
func (c *cataloguePage) takeNext(s *rules.Sheet, b *rules.Build, id string) {
	rs, next := s.Rules, 1
	for _, t := range s.Traits {
		if t.ID == id && !t.Def.Repeatable {
			next = t.Level + 1
		}
	}
	for _, skill := range s.Skills {
		if skill.ID == id && !manyTimes(skill.Def) {
			next = skill.Level + 1
		}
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
	c.list.Set(kit.Matching(c.entries(c.listed), c.search.Text))
	c.showEntry(c.Sheet())
}

func (c *cataloguePage) advise(s *rules.Sheet) func() {
	clashing := map[string]bool{}
	for _, entry := range c.entries(s.Rules) {
		fresh := s.Try(func(b *rules.Build) { c.takeNext(s, b, entry.ID) }).ErrorsSince(s)
		clashing[entry.ID] = slices.ContainsFunc(fresh, func(p rules.Problem) bool { return slices.Contains(p.About, entry.ID) })
	}
	return func() {
		c.showEntry(c.Sheet())
		if !maps.Equal(clashing, c.clashing) {
			c.clashing = clashing
			c.list.Set(c.list.Items())
		}
	}
}

func (c *cataloguePage) entryRow() (kit.Object, func(kit.Option)) {
	name, rate := kit.Body("").Limited(1), kit.Small("")
	mark := kit.Icon(theme.NewWarningThemedResource(theme.WarningIcon()))
	return kit.Row(0.3, kit.Grow(name), mark, rate), func(entry kit.Option) {
		name.Set(entry.Name)
		rate.Set(c.rate(c.listed, entry.ID))
		mark.Hidden = !c.clashing[entry.ID]
	}
}

func (c *cataloguePage) showEntry(s *rules.Sheet) {
	entry, found := c.list.Current()
	if s.Rules != c.listed { // the list is about to be renewed
		return
	}
	if !found {
		c.name.Set("Nothing matches")
		c.about.Set("Try fewer letters.")
		c.offers.Set(nil)
		c.objection.Set("")
		return
	}
	var offers []offer
	for _, level := range c.levels(s.Rules, entry.ID) {
		index := 0
		trial := s.Try(func(b *rules.Build) { index = c.take(s.Rules, b, entry.ID, level.number) })
		o := offer{level: level, id: entry.ID, objection: live.Objection(s, trial)}
		o.onlyOverspends = !slices.ContainsFunc(trial.ErrorsSince(s), func(p rules.Problem) bool { return p.Code != live.Overspent })
		if c.section.Budget != "" {
			o.price = price(c.cost(trial, index))
		}
		offers = append(offers, o)
	}
	c.objection.Set(firstObjection(offers))
	c.name.Set(entry.Name)
	c.about.Set(c.aboutText(s.Rules, entry))
	c.offers.Set(offers)
}

// firstObjection prefers a broken rule to a lack of points, which tells less.
func firstObjection(offers []offer) string {
	at := slices.IndexFunc(offers, func(o offer) bool { return o.objection != "" && !o.onlyOverspends })
	if at < 0 {
		at = slices.IndexFunc(offers, func(o offer) bool { return o.objection != "" })
	}
	switch {
	case at < 0:
		return ""
	case len(offers) == 1:
		return offers[at].objection
	}
	return "At level " + kit.Number(offers[at].number) + ": " + offers[at].objection
}

func (c *cataloguePage) aboutText(rs *rules.RuleSet, entry kit.Option) string {
	if trait := rs.Traits.Get(entry.ID); trait != nil && c.section.Kind == rules.TraitSection {
		return trait.About // the entry's own holds its levels too, for the search
	}
	return entry.About
}

func (c *cataloguePage) offerRow() (kit.Object, func(offer)) {
	var shown offer
	text, cost := kit.Body("").Sized(0.95).Wrapped(), kit.Small("").Trailing()
	mark := kit.NewTip(kit.Icon(theme.NewWarningThemedResource(theme.WarningIcon())), func() string { return shown.objection })
	button := kit.Button("", func() {
		c.Edit(func(b *rules.Build) { c.take(c.Sheet().Rules, b, shown.id, shown.number) })
		c.showTaken(shown.id)
	})
	priceWidth := float32(5.4) // with the mark, which must not make the text wrap anew
	if c.section.Budget == "" {
		priceWidth = 1.8
	}
	row := kit.Row(0.6, button, kit.Grow(text), kit.Sized(priceWidth, 0, kit.Row(0.2, kit.Spacer(), mark, cost)))
	if c.section.Kind == rules.SkillSection {
		row = kit.Row(0, kit.Grow(button))
	}
	return row, func(o offer) {
		shown = o
		button.Label.Set("Take")
		if len(c.levels(c.Sheet().Rules, o.id)) > 1 {
			button.Label.Set("Take " + strconv.Itoa(o.number))
		}
		if c.section.Kind == rules.SkillSection {
			button.Label.Set(strings.TrimSuffix(fmt.Sprintf("Take %d: %s", o.number, o.price), ": "))
		}
		text.Set(o.text)
		cost.Set(o.price)
		kit.SetVisible(mark, o.objection != "")
	}
}

// heldRow is the part that a held trait and a held skill share.
type heldRow struct {
	title, cost *kit.Text
	stepper     *kit.Stepper
	remove      *kit.Pressable
	detail      *kit.Field
}

func (p *page) newHeldRow(setLevel func(*rules.Build, int), setDetail func(string), remove func()) heldRow {
	return heldRow{
		kit.Strong("").Wrapped(),
		kit.Small("").Trailing(),
		p.Stepper(0, 0, setLevel),
		kit.Link("Remove", remove),
		kit.NewField("", setDetail),
	}
}

func (r heldRow) card(more ...kit.Object) kit.Object {
	top := kit.Row(0.4, kit.Grow(r.title), r.cost, r.stepper.Box, r.remove)
	return kit.Card(kit.Column(0.25, append([]kit.Object{top}, more...)...))
}

func (r heldRow) ask(question, detail string, asked bool) {
	if r.detail.PlaceHolder != question {
		r.detail.SetPlaceHolder(question)
	}
	r.detail.Set(detail)
	kit.SetVisible(r.detail, asked)
}
