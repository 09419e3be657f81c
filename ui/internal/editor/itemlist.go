package editor

import (
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/display"
	"traitsmith/rules/gear"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/importing"
	"traitsmith/ui/internal/kit"
)

// itemList is a list on screen.
type itemList struct {
	*page
	gear.List
	rows *kit.Rows[int]
}

func (p *page) itemList() (kit.Object, func(gear.List)) {
	l := &itemList{page: p}
	l.rows = kit.NewRows(kit.Column(0.25), l.itemRow)
	title := kit.Heading("")
	about := kit.Small("").Wrapped()
	pick := kit.Link("From the catalogue…", l.pick)
	own := kit.Link("Add", func() {
		l.add(character.Item{List: l.ID})
		kit.Dispatch(func() { kit.Focus(l.rows.Objects[len(l.rows.Objects)-1]) }) // after the row is made
	})
	more := kit.Link("From a table…", func() { importing.Show(importing.ForCharacter(l.Document, l.ID)) })
	headings, showHeadings := l.headings()

	top := kit.Flow(0.3, title, pick, own, more)
	return kit.Column(0.2, top, about, headings, l.rows.Container), func(shown gear.List) {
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
	isStandIn := func(item character.Item) bool { return gear.IsStandIn(s.Rules, &item) }
	standIns := display.StandInsAmong(catalogue, isStandIn)
	for i, item := range catalogue {
		name := standIns.Name(s.Rules.ItemName(&item), isStandIn(item))
		options[i] = kit.OptionOf[int]{ID: i, Name: name, About: l.summary(&item)}
	}
	kit.Pick(words.WithDetail(l.Name, standIns.Note()), options, 0, func(i int) { l.add(catalogue[i]) })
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
