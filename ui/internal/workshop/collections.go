package workshop

import (
	"cmp"
	"slices"
	"strconv"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
)

// withInitialValue sets a field to what a new one begins with.
func withInitialValue(d *draft.Draft, def *field, path draft.Path) *draft.Draft {
	if n, typed := notations[def.As]; typed {
		return d.Set(path, n.value(d, def.Begins))
	}
	return d.Set(path, draft.Text(def.Begins))
}

// mapControl is a table with something for each of some entries.
func (f *form) mapControl(def *field) control {
	var path draft.Path
	rows := kit.NewRows(kit.Column(0.2), func() (kit.Object, func(string)) {
		var key draft.Path
		name := kit.Body("").Limited(1)
		value := f.control(def.Each)
		drop := kit.Link("×", func() { f.document.Replace(f.draft().Without(key)) })
		row := kit.Row(0.3, kit.Sized(9, 0, name), kit.Grow(value.Object), drop)
		if def.Each.As != "number" && def.Each.As != "numbers" {
			row = kit.Row(0.3, kit.Grow(kit.Column(0, name, value.Object)), drop)
		}
		return row, func(id string) {
			key = path.To(id)
			name.Set(optionName(f.draft(), def, id))
			value.show(key)
			kit.SetVisible(drop, f.draft().Amends(key)) // the book's can be changed, but not dropped
		}
	})
	add := kit.Button("Add…", func() {
		count := len(rows.Objects)
		pick(def.Label, optionsOf(f.draft(), def), f.draft().Keys(path), func(ids []string) {
			d := f.draft()
			for _, id := range ids {
				d = withInitialValue(d, def.Each, path.To(id))
			}
			f.document.Replace(d)
			enterRow(rows.Objects, count)
		})
	})
	return control{kit.Column(0.2, rows.Container, kit.Row(0, add)), func(shown draft.Path) {
		path = shown
		rows.Set(f.draft().Keys(path))
	}}
}

// enterRow puts the focus in a new row, ready to type over what it begins with.
func enterRow(rows []kit.Object, at int) {
	if at < len(rows) {
		if first := firstField(rows[at]); first != nil && kit.Focus(first) {
			first.SelectAll()
		}
	}
}

func firstField(object kit.Object) *kit.Field {
	found, _ := object.(*kit.Field)
	for _, child := range kit.Children(object) {
		if found == nil && child.Visible() {
			found = firstField(child)
		}
	}
	return found
}

// listControl is a list of rows with fields, or of one control.
func (f *form) listControl(def *field) control {
	var path draft.Path
	rows := kit.NewRows(kit.Column(0.3), func() (kit.Object, func(draft.Path)) {
		var own draft.Path
		var inner control
		if def.Each != nil {
			inner = f.control(def.Each)
		} else {
			set := f.newFieldSet(def.Fields)
			inner = control{set.Container, set.show}
		}
		drop := kit.Link("×", func() {
			d := f.draft().Set(own, draft.Value{})
			if d.Texts(path) == nil {
				d = withList(d, path, nil)
			}
			f.document.Replace(d)
		})
		return kit.Card(kit.Row(0.2, kit.Grow(inner.Object), drop)), func(shown draft.Path) {
			own = shown
			inner.show(own)
		}
	})
	add := kit.Button(cmp.Or(def.Adds, "Add a row"), func() {
		f.addRow(def, path.To(strconv.Itoa(len(rows.Objects))), func(at int) { enterRow(rows.Objects, at) })
	})
	return control{kit.Column(0.2, rows.Container, kit.Row(0, add)), func(shown draft.Path) {
		path = shown
		var each []draft.Path
		for i := range f.draft().Texts(path) {
			each = append(each, path.To(strconv.Itoa(i)))
		}
		rows.Set(each)
	}}
}

// addRow first asks what the row is about, if that is a choice.
func (f *form) addRow(def *field, row draft.Path, added func(at int)) {
	at, _ := strconv.Atoi(row[len(row)-1])
	d := f.draft()
	first := def.Each
	subject := row
	if first == nil {
		first = def.Fields[0]
		subject = row.To(def.Fields[0].Key)
	}
	finish := func(d *draft.Draft) {
		for _, inner := range append([]*field{def.Each}, def.Fields...) {
			if inner != nil && inner.Begins != "" {
				path := slices.DeleteFunc(row.To(inner.Key), func(key string) bool { return key == "" })
				d = withInitialValue(d, inner, path)
			}
		}
		f.document.Replace(d)
		added(at)
	}
	switch {
	case first.As == "items" && len(d.IDs("item")) > 0:
		pick("Carries one of these items", itemOptions(d, ""), nil, func(items []string) { f.addToKit(subject, items) })
	case first.As == "refs" && hasOptions(d, first):
		pick(cmp.Or(first.Label, def.Label), optionsOf(d, first), nil, func(ids []string) {
			finish(withSituation(withList(d, subject, ids), row, ids))
		})
	default:
		finish(d)
	}
}

// withSituation gives an effect on a score or a skill the situation that it needs, and has it always count in their
// checks.
func withSituation(d *draft.Draft, row draft.Path, ids []string) *draft.Draft {
	for _, kind := range []string{"skill", "score"} {
		if row[2] == "effects" && d.Has(draft.Path{kind, ids[0]}) && !d.Has(draft.Path{"value", ids[0]}) {
			return withList(d.Set(row.To("when"), draft.Text(d.Name(kind, ids[0]))), row.To("always"), ids)
		}
	}
	return d
}
