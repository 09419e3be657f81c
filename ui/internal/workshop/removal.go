package workshop

import (
	"slices"
	"strconv"

	"traitsmith/rules/draft"
)

// removed drops an entry, all that it holds, and every mention of those outside a formula, which only the GM can mend.
func removed(d *draft.Draft, entry draft.Path) *draft.Draft {
	for _, member := range membersOf(d, entry) {
		d = removed(d, member)
	}
	d = d.Without(entry)
	for kind, k := range forms().Kinds {
		for _, id := range d.IDs(kind) {
			holder, before := draft.Path{kind, id}, d
			if d.Amends(holder) {
				d = unmentioned(d, holder, k.Fields, entry)
			}
			if subject := map[string]string{"block": "show", "page": "groups"}[kind]; subject != "" && d != before && !isSet(d, holder.To(subject)) {
				d = d.Without(holder) // it was about nothing else
			}
		}
	}
	return d
}

func unmentioned(d *draft.Draft, holder draft.Path, fields []*field, gone draft.Path) *draft.Draft {
	isGone := func(id string) bool { return tidy(id) == gone[1] }
	for _, f := range fields {
		path := holder.To(f.Key)
		names := slices.ContainsFunc(f.Of, func(s source) bool { return s.Kind == gone[0] }) &&
			!slices.ContainsFunc(f.Of, func(s source) bool { return d.Has(draft.Path{s.Kind, gone[1]}) })
		switch {
		case f.As == "rows":
			for i := range slices.Backward(d.Texts(path)) {
				d = unmentionedInRow(d, path.To(strconv.Itoa(i)), f, gone)
			}
		case f.As == "list":
			for i := range slices.Backward(d.Texts(path)) {
				item := *f.Each
				item.Key = strconv.Itoa(i)
				d = unmentioned(d, path, []*field{&item}, gone)
			}
		case f.As == "columns" && gone[0] == "column", f.As == "map" && names:
			d = d.Without(path.To(gone[1]))
		case (names || f.As == "items" && gone[0] == "item") && slices.ContainsFunc(d.Texts(path), isGone):
			d = withList(d, path, slices.DeleteFunc(d.Texts(path), isGone))
		}
	}
	return d
}

// unmentionedInRow drops the whole row if it was about nothing else.
func unmentionedInRow(d *draft.Draft, row draft.Path, rows *field, gone draft.Path) *draft.Draft {
	next := unmentioned(d, row, rows.Fields, gone)
	if subject := row.To(rows.Fields[0].Key); next != d && next.Texts(subject) == nil && d.Texts(subject) != nil {
		return next.Set(row, draft.Value{})
	}
	return next
}
