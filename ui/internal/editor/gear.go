package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/gear"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/values"
)

func (p *page) gear() kit.Object {
	attacks := values.Table(p.View, func(s *rules.Sheet) []rules.Block { return []rules.Block{fight.Table(s)} })
	name := kit.Strong("")
	money := p.Stepper(-limit.Number, limit.Number, func(b *character.Build, n int) { b.Money = n })
	purse := kit.Row(0.5, name, money.Box)
	p.Bind(func(s *rules.Sheet) {
		name.Set(s.Rules.MoneyName())
		money.Set(s.Build.Money)
	})
	return p.scrolling(p.lists(), purse, attacks, p.standInHint())
}

// listPage has lists of its own, such as spells, and below them the numbers that they come to.
func (p *page) listPage() kit.Object {
	tables := values.Table(p.View, func(s *rules.Sheet) []rules.Block {
		var ids []string
		for _, list := range p.ownLists(s) {
			ids = append(ids, list.ID)
		}
		tables := gear.Tables(s, ids...)
		for i := range tables {
			tables[i].Title = "At the table"
		}
		return tables
	})
	return p.scrolling(p.lists(), tables, p.standInHint())
}

func (p *page) standInHint() kit.Object {
	hint := kit.Small("† marks our figures. Type the book's over them, or for the whole campaign under Campaign, Type in the Book's Figures.").Wrapped()
	p.Bind(func(s *rules.Sheet) {
		kit.SetVisible(hint, slices.ContainsFunc(s.Build.Items, func(item character.Item) bool { return gear.IsStandIn(s.Rules, &item) }))
	})
	return hint
}

// ownLists leaves out one that is banned, unless it has items. The Gear page then takes it, since it has no page of its own.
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

// itemList is a list on screen.
type itemList struct {
	*page
	gear.List
	rows *kit.Rows[int]
}

func (p *page) itemList() (kit.Object, func(gear.List)) {
	l := &itemList{page: p}
	l.rows = kit.NewRows(kit.Column(0.25), l.itemRow)
	title, about := kit.Heading(""), kit.Small("").Wrapped()
	pick := kit.Link("From the catalogue…", l.pick)
	own := kit.Link("Add", func() {
		l.add(character.Item{List: l.ID})
		kit.Dispatch(func() { kit.Focus(l.rows.Objects[len(l.rows.Objects)-1]) }) // after the row is made
	})
	more := kit.Link("From a table…", func() {
		kit.Menu(l.Name, kit.Answer{Label: "Paste cells from a spreadsheet", Action: l.paste}, kit.Answer{Label: "Open a CSV file…", Action: l.open})
	})
	headings, showHeadings := l.headings()

	return kit.Column(0.2, kit.Flow(0.3, title, pick, own, more), about, headings, l.rows.Container), func(shown gear.List) {
		l.List = shown
		items := itemsOf(p.Sheet(), shown)
		title.Set(shown.Name)
		about.Set(shown.About)
		kit.SetVisible(pick, shown.Catalogue(p.Sheet()) != nil)
		kit.SetVisible(headings, items != nil)
		showHeadings()
		l.rows.Set(items)
	}
}

func (l *itemList) add(items ...character.Item) {
	l.Edit(func(b *character.Build) { b.Items = append(b.Items, items...) })
}

func (l *itemList) pick() {
	s := l.Sheet()
	catalogue := l.Catalogue(s)
	options := make([]kit.OptionOf[int], len(catalogue))
	for i := range catalogue {
		options[i] = kit.OptionOf[int]{ID: i, Name: l.nameOf(&catalogue[i]), About: l.summary(&catalogue[i])}
	}
	kit.Pick(l.Name, options, 0, func(i int) { l.add(catalogue[i]) })
}

func (l *itemList) nameOf(item *character.Item) string {
	if rs := l.Sheet().Rules; gear.IsStandIn(rs, item) {
		return rs.ItemName(item) + " †"
	}
	return l.Sheet().Rules.ItemName(item)
}

// summary gives an item's figures, and then its texts.
func (l *itemList) summary(item *character.Item) string {
	var figures, texts []string
	for _, heading := range l.Headings {
		switch shown, _ := gear.Figure(l.Sheet(), item, heading.ID); {
		case shown == "":
		case heading.HoldsFigures() && !heading.Minor:
			figures = append(figures, heading.Name+" "+shown)
		case !heading.HoldsFigures():
			texts = append(texts, shown)
		}
	}
	return strings.Join(append(figures, texts...), " · ")
}

func (l *itemList) paste() { l.offerTable(fyne.CurrentApp().Clipboard().Content(), nil) }

func (l *itemList) open() {
	request := chooser.Request{Title: "Fill " + l.Name + " from a table", Verb: "Open", Extensions: []string{".csv", ".tsv", ".txt"}}
	request.Show(func(path string) { l.offerTable(model.ReadText(path)) })
}

// offerTable shows how the first rows were understood, before it adds any.
func (l *itemList) offerTable(text string, err error) {
	const mostShown = 6
	var items []character.Item
	if err == nil {
		items, err = l.ReadTable(l.Sheet(), text)
	}
	if kit.Failed("The table cannot be used", err) {
		return
	}
	var lines []string
	for i := range items[:min(len(items), mostShown)] {
		lines = append(lines, kit.Shortened(strings.TrimSuffix(l.nameOf(&items[i])+": "+l.summary(&items[i]), ": "), 100))
	}
	if len(items) > mostShown {
		lines = append(lines, fmt.Sprintf("and %d more.", len(items)-mostShown))
	}
	kit.Ask("Add "+words.Count(len(items), "item")+" to "+l.Name+"?", strings.Join(lines, "\n"),
		kit.Answer{Label: "Add them", Action: func() { l.add(items...) }})
}
