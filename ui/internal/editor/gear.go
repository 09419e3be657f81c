package editor

import (
	"fmt"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

func (p *page) gear() kit.Object {
	lists := kit.NewRows(kit.Column(0.8), p.itemList)
	p.Bind(func(s *rules.Sheet) { lists.Set(shownLists(s)) })
	p.reveal = func(id string) {
		focusRow(lists, shownLists(p.Sheet()), func(l *rules.ListDef) bool { return l.ID == id })
	}
	return p.scrolling(lists.Container)
}

// itemCell is one field of an item: its name, or a column.
type itemCell struct {
	item   int
	column string
}

func (p *page) itemList() (kit.Object, func(*rules.ListDef)) {
	var list *rules.ListDef
	rows := kit.NewRows(kit.Column(0.25), func() (kit.Object, func(int)) {
		var index int
		fields := kit.NewRows(kit.Row(0.3), p.itemField)
		remove := kit.Link("Remove", func() { p.Edit(func(b *rules.Build) { b.Items = slices.Delete(b.Items, index, index+1) }) })
		return kit.Row(0.3, kit.Grow(fields.Container), remove), func(shown int) {
			index = shown
			cells := []itemCell{{item: index}}
			for _, column := range list.Columns {
				cells = append(cells, itemCell{index, column})
			}
			fields.Set(cells)
		}
	})
	add := func(item rules.Item) {
		p.Edit(func(b *rules.Build) { b.Items = append(b.Items, item) })
		kit.Dispatch(func() { kit.Focus(rows.Objects[len(rows.Objects)-1]) }) // after the row is made
	}
	title := kit.Heading("")
	ready := kit.Link("From the campaign…", func() {
		rs := p.Sheet().Rules
		kit.Pick(list.Name, readyMade(rs, list), "", func(id string) {
			add(rules.Item{List: list.ID, Name: rs.Items.Name(id), Fields: maps.Clone(rs.Items.Get(id).Fields)})
		})
	})
	top := kit.Row(0.5, title, kit.Link("Add", func() { add(rules.Item{List: list.ID}) }), ready)
	return kit.Column(0.2, top, rows.Container), func(shown *rules.ListDef) {
		list = shown
		title.Set(list.Name)
		kit.SetVisible(ready, readyMade(p.Sheet().Rules, list) != nil)
		var indexes []int
		for i, item := range p.Sheet().Build.Items {
			if item.List == list.ID {
				indexes = append(indexes, i)
			}
		}
		rows.Set(indexes)
	}
}

func readyMade(rs *rules.RuleSet, list *rules.ListDef) []kit.Option {
	var options []kit.Option
	for _, item := range rs.Items.All() {
		if item.List == list.ID && !item.Banned {
			options = append(options, kit.Option{ID: item.ID, Name: item.Name, About: item.About})
		}
	}
	return options
}

func (p *page) itemField() (kit.Object, func(itemCell)) {
	var at itemCell
	field := kit.NewField("", func(text string) {
		p.Type(fmt.Sprint("item ", at), func(b *rules.Build) {
			switch item := &b.Items[at.item]; {
			case at.column == "":
				item.Name = text
			case text == "":
				delete(item.Fields, at.column)
			default:
				item.Fields[at.column] = text
			}
		})
	})
	return kit.Grow(field), func(shown itemCell) {
		at = shown
		item := p.Sheet().Build.Items[at.item]
		label, text := "Name", item.Name
		if at.column != "" {
			label, text = rules.Labelled(at.column), item.Fields[at.column]
		}
		field.Set(text)
		if field.PlaceHolder != label {
			field.SetPlaceHolder(label)
		}
	}
}

// shownLists leaves out one that is banned, unless it has items.
func shownLists(s *rules.Sheet) []*rules.ListDef {
	return slices.DeleteFunc(slices.Clone(s.Rules.Lists.All()), func(list *rules.ListDef) bool {
		return list.Banned && !slices.ContainsFunc(s.Build.Items, func(item rules.Item) bool { return item.List == list.ID })
	})
}
