package workshop

import (
	"slices"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
)

// paidGroups edits, from a budget's side, which groups it pays for and what they cost.
func (f *form) paidGroups(def *field) control {
	var budget string
	cost := fieldAt(draft.Path{"group", "", "cost"})
	groups := &field{Of: []source{{Kind: "group"}}}
	var paid []string
	rows := kit.NewRows(kit.Column(0.3), func() (kit.Object, func(string)) {
		var group draft.Path
		name := kit.Strong("").Limited(1)
		formula := f.formula(cost)
		drop := kit.Link("×", func() { f.document.Replace(f.draft().Without(group.To("budget"), group.To("cost"))) })
		return kit.Card(kit.Row(0.2, kit.Grow(kit.Column(0, name, formula.Object)), drop)), func(id string) {
			group = draft.Path{"group", id}
			name.Set(f.draft().Name("group", id))
			formula.show(group.To("cost"))
			kit.SetVisible(drop, f.draft().Amends(group.To("budget")))
		}
	})
	add := kit.Button("Add a group…", func() {
		pick(def.Label, optionsOf(f.draft(), groups), paid, func(ids []string) {
			d := f.draft()
			for _, id := range ids {
				path := draft.Path{"group", id, "budget"}
				d = withConsequences(d.Set(path, draft.Text(budget)), path)
			}
			f.document.Replace(d)
		})
	})
	return f.labelled(def, control{kit.Column(0.2, rows.Container, kit.Row(0, add)), func(path draft.Path) {
		d := f.draft()
		budget = path[1]
		paid = slices.DeleteFunc(d.IDs("group"), func(id string) bool {
			return idAt(d, draft.Path{"group", id, "budget"}) != budget
		})
		rows.Set(paid)
	}})
}
