package editor

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gear"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

func (p *page) gear() kit.Object {
	name := kit.Strong("")
	money := p.Stepper(-limit.Number, limit.Number, func(b *character.Build, n int) { b.Money = n })
	purse := kit.Row(0.5, name, money.Box)
	p.Bind(func(s *rules.Sheet) {
		name.Set(s.Rules.MoneyName())
		money.Set(s.Build.Money)
	})
	return p.scrolling(p.lists(), purse, p.standInHint())
}

// listPage has lists of its own, such as spells.
func (p *page) listPage() kit.Object { return p.scrolling(p.lists(), p.standInHint()) }

// standInHint names the lists of this page that hold numbers of ours.
func (p *page) standInHint() kit.Object {
	hint := kit.Small("").Wrapped()
	p.Bind(func(s *rules.Sheet) {
		isStandIn := func(at int) bool { return gear.IsStandIn(s.Rules, &s.Build.Items[at]) }
		var lists []string
		for _, list := range p.ownLists(s) {
			if slices.ContainsFunc(itemsOf(s, list), isStandIn) {
				lists = append(lists, list.Name)
			}
		}
		hint.Set("The " + words.And(lists) + " in the catalogue are made up, and not from the rulebook. " +
			"To type in your rulebook's numbers, open the Campaign menu and choose Replace Made-up Numbers.")
		kit.SetVisible(hint, lists != nil)
	})
	return hint
}

// ownLists leaves out one that is banned, unless it has items.
// The Gear page then takes it, since it has no page of its own.
func (p *page) ownLists(s *rules.Sheet) []gear.List {
	return slices.DeleteFunc(gear.Lists(s.Rules), func(list gear.List) bool {
		if list.Banned {
			return !p.hasLists || p.section.Title != gearTitle || itemsOf(s, list) == nil
		}
		return cmp.Or(list.Page, gearTitle) != p.section.Title
	})
}

func itemsOf(s *rules.Sheet, list gear.List) (indexes []int) {
	for i := range s.Build.Items {
		if list.Holds(s.Rules, &s.Build.Items[i]) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (p *page) lists() kit.Object {
	lists := live.Rows(p.View, kit.Column(0.8), p.ownLists, p.itemList)
	p.reveal = func(id string) { enterRow(lists.Find(func(l gear.List) bool { return l.ID == id })) }
	return lists.Container
}
