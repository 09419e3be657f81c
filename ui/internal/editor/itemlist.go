package editor

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/gear"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/importing"
	"traitsmith/ui/internal/kit"
)

// itemList is a list on screen.
type itemList struct {
	*page
	gear.List
	rows    *kit.Rows[int]
	printed []rules.Block // the tables in which the sheet works out its items' numbers
	checks  []rules.Check // the character's, of which some are made with an item
	edited  int           // the index in the build of the item whose fields are open, or noItem
}

const noItem = -1

func (p *page) itemList() (kit.Object, func(gear.List)) {
	l := &itemList{page: p, edited: noItem}
	l.rows = kit.NewRows(kit.Column(0.25), l.itemRow)
	title := kit.Heading("")
	about := kit.Small("").Wrapped()
	pick := kit.Link("Add from the catalogue…", l.pick)
	own := kit.Link("Add your own", l.addOwn)
	paste := kit.Link("Paste from a spreadsheet…", func() { importing.Show(importing.ForCharacter(l.Document, l.ID)) })

	top := kit.Flow(0.3, title, pick, own, paste)
	return kit.Column(0.2, top, about, l.rows.Container), func(shown gear.List) {
		l.List = shown
		title.Set(shown.Name)
		about.Set(shown.About)
		kit.SetVisible(pick, shown.Catalogue(p.Sheet()) != nil)
		l.showItems()
	}
}

func (l *itemList) showItems() {
	s := l.Sheet()
	items := itemsOf(s, l.List)
	if items != nil {
		l.printed = l.tablesOf(s)
		l.checks = s.Checks()
	}
	l.rows.Set(items)
}

func (l *itemList) tablesOf(s *rules.Sheet) []rules.Block {
	return append(gear.Tables(s, l.ID), fight.Table(s))
}

// openFields shows the fields of one item, or of none.
func (l *itemList) openFields(index int) {
	l.edited = index
	l.showItems()
}

func (l *itemList) add(items ...character.Item) {
	l.Edit(func(b *character.Build) { b.Items = append(b.Items, items...) })
}

func (l *itemList) addOwn() {
	l.edited = len(l.Sheet().Build.Items)
	l.add(character.Item{List: l.ID})
	kit.Dispatch(func() { kit.FocusUnanswered(l.rows.Objects[len(l.rows.Objects)-1]) }) // after the row is made
}

// pick leaves out what a character can have only once, such as a spell, if it has that already.
func (l *itemList) pick() {
	s := l.Sheet()
	catalogue := slices.DeleteFunc(l.Catalogue(s), func(offered character.Item) bool {
		isIt := func(item character.Item) bool { return item.ID == offered.ID }
		return !l.Counted && slices.ContainsFunc(s.Build.Items, isIt)
	})
	options := make([]kit.OptionOf[*character.Item], len(catalogue))
	isStandIn := func(item character.Item) bool { return gear.IsStandIn(s.Rules, &item) }
	standIns := display.StandInsAmong(catalogue, isStandIn)
	for i, item := range catalogue {
		name := standIns.Name(s.Rules.ItemName(&item), isStandIn(item))
		numbers, remark := l.describe(&item)
		about := strings.Trim(numbers+" · "+remark, " ·")
		options[i] = kit.OptionOf[*character.Item]{ID: &catalogue[i], Name: name, About: about}
	}
	kit.PickSeveral(words.WithDetail(l.Name, standIns.Note()), "Add", options, func(picked []*character.Item) {
		items := make([]character.Item, len(picked))
		for i, item := range picked {
			items[i] = *item
		}
		l.add(items...)
	})
}

// describe gives a line of an item's main columns, and a line of its other texts.
func (l *itemList) describe(item *character.Item) (numbers, remark string) {
	var main, remarks []string
	for _, heading := range l.Headings {
		switch shown, _ := gear.Figure(l.Sheet(), item, heading.ID); {
		case shown == "":
		case !heading.Minor && !heading.HoldsFigures():
			main = append(main, heading.Name+": "+shown)
		case !heading.Minor:
			main = append(main, heading.Name+" "+shown)
		case !heading.HoldsFigures():
			remarks = append(remarks, shown)
		}
	}
	return strings.Join(main, " · "), strings.Join(remarks, " · ")
}
