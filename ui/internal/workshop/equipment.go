package workshop

import (
	"strconv"

	"traitsmith/rules/draft"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// itemOptions lists the items of a list, or with none, of all.
func itemOptions(d *draft.Draft, list string) (options []kit.Option) {
	for _, id := range d.IDs("item") {
		item := draft.Path{"item", id}
		if own := idAt(d, item.To("list")); (list == "" || own == list) && !isOn(d, item.To("always"), false) {
			options = append(options, kit.Option{ID: id, Name: d.Name("item", id), About: d.Name("list", own)})
		}
	}
	return options
}

// kitItems is the items that an archetype picks one from. The first says which list they are of.
func (f *form) kitItems(def *field) control {
	rows, set := f.newChips(def)
	return control{rows.Container, func(path draft.Path) {
		names := f.draft().Texts(path)
		add := func() {
			list := ""
			if names != nil {
				list = idAt(f.draft(), path[:len(path)-1].To("list"))
			}
			pick("Carries one of these items", itemOptions(f.draft(), list), names, func(more []string) {
				f.addToKit(path, more)
				kit.Focus(rows.Objects[len(rows.Objects)-2]) // Add again
			})
		}
		addOther := func() {
			kit.Prompt("Add an item that is not in any list", "Name", "", "Add", func(name string) error {
				f.setList(path, append(names, kit.Split(name)...))
				return nil
			})
		}
		set(path, kit.Answer{Label: "Add…", Action: add}, kit.Answer{Label: "Other…", Action: addOther})
	}}
}

// addToKit adds items to a row of a kit. Those of another list than the first get rows of their own.
func (f *form) addToKit(names draft.Path, items []string) {
	d := f.draft()
	kitAt := names[:3]
	rowOf := map[string]draft.Path{}
	for _, id := range items {
		list := idAt(d, draft.Path{"item", id, "list"})
		if rowOf[list] == nil && len(rowOf) == 0 {
			rowOf[list] = names[:len(names)-1]
		} else if rowOf[list] == nil {
			rowOf[list] = kitAt.To(strconv.Itoa(len(d.Texts(kitAt))))
		}
		row := rowOf[list]
		d = d.Set(row.To("list"), draft.Text(list))
		d = withList(d, row.To("names"), append(d.Texts(row.To("names")), id))
	}
	f.document.Replace(d)
}

func columnsOf(d *draft.Draft, item draft.Path) (columns []string) {
	for _, column := range d.Texts(draft.Path{"list", idAt(d, item.To("list")), "columns"}) {
		columns = append(columns, words.ID(column))
	}
	return columns
}

// itemFigures has a field for each column of an item's list.
func (f *form) itemFigures() control {
	hints := map[string]string{"number": "A number", "dice": "Dice, such as d6 + 1", "skill": "The name of a skill"}
	rows := kit.NewRows(kit.Column(0.3), func() (kit.Object, func(draft.Path)) {
		name := kit.Small("").Wrapped()
		t := f.text(&field{Key: "fields"}, notations["text"])
		return kit.Column(0.1, name, t.Field), func(path draft.Path) {
			column := path[len(path)-1]
			label := f.draft().Name("column", column)
			if about := f.draft().Text(draft.Path{"column", column, "about"}); about != "" {
				label += ": " + about
			}
			name.Set(label)
			if hint := hints[idAt(f.draft(), draft.Path{"column", column, "kind"})]; hint != t.PlaceHolder {
				t.SetPlaceHolder(hint)
			}
			t.notation = figureNotation(f.draft(), column)
			t.show(path)
		}
	})
	return f.labelled(&field{Key: "fields", Label: "Details"}, control{rows.Container, func(path draft.Path) {
		var each []draft.Path
		for _, column := range columnsOf(f.draft(), entryOf(path)) {
			each = append(each, path.To(column))
		}
		rows.Set(each)
	}})
}
