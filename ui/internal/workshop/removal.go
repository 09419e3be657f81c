package workshop

import (
	"slices"
	"strconv"

	"traitsmith/rules/draft"
	"traitsmith/rules/words"
)

// subjectKeys gives, for the kinds that are only about other entries, the key that names those.
var subjectKeys = map[string]string{"block": "show", "page": "groups"}

// withoutEntry drops an entry, all that it holds, and every mention of those. Formulas stay, as only the GM can mend
// them.
func withoutEntry(d *draft.Draft, entry draft.Path) *draft.Draft {
	entries := append(membersOf(d, entry), entry)
	r := removal{after: d.Without(entries...), gone: map[string]map[string]bool{}}
	for _, gone := range entries {
		if r.gone[gone[0]] == nil {
			r.gone[gone[0]] = map[string]bool{}
		}
		r.gone[gone[0]][gone[1]] = true
	}
	holders := r.holders()
	next := r.after.EditEach(holders, func(d *draft.Draft, holder draft.Path) *draft.Draft {
		return r.fromFields(d, holder, forms().Kinds[holder[0]].Fields)
	})
	for _, holder := range holders {
		if subject := holder.To(subjectKeys[holder[0]]); isSet(d, subject) && !isSet(next, subject) {
			next = next.Without(holder)
		}
	}
	return next
}

// membersOf lists the entries that a group or a list holds.
func membersOf(d *draft.Draft, home draft.Path) (members []draft.Path) {
	kind := source{home[0], variantOf(d, home)}.memberKind()
	for _, id := range d.IDs(kind) {
		if idAt(d, draft.Path{kind, id, home[0]}) == home[1] {
			members = append(members, draft.Path{kind, id})
		}
	}
	return members
}

// removal takes out the mentions of some entries.
type removal struct {
	gone  map[string]map[string]bool // ids, by kind
	after *draft.Draft               // without the entries
}

// holders lists the entries of the top layer whose kind could mention one that has gone.
func (r removal) holders() (holders []draft.Path) {
	for name, k := range forms().Kinds {
		if !slices.ContainsFunc(k.Fields, r.mayMention) {
			continue
		}
		for _, id := range r.after.IDs(name) {
			if holder := (draft.Path{name, id}); r.after.Amends(holder) {
				holders = append(holders, holder)
			}
		}
	}
	return holders
}

func (r removal) mayMention(f *field) bool {
	hasLost := func(s source) bool { return r.gone[s.Kind] != nil }
	return slices.ContainsFunc(f.Of, hasLost) || slices.ContainsFunc(f.Fields, r.mayMention) ||
		f.Each != nil && r.mayMention(f.Each)
}

// isGone reports whether an id in a field stood for an entry that has gone, and now stands for none.
func (r removal) isGone(f *field, id string) bool {
	wasRemoved := func(s source) bool { return r.gone[s.Kind][words.ID(id)] }
	remains := func(s source) bool { return r.after.Has(draft.Path{s.Kind, words.ID(id)}) }
	return slices.ContainsFunc(f.Of, wasRemoved) && !slices.ContainsFunc(f.Of, remains)
}

func (r removal) fromFields(d *draft.Draft, holder draft.Path, fields []*field) *draft.Draft {
	for _, f := range fields {
		if r.mayMention(f) {
			d = r.fromField(d, holder.To(f.Key), f)
		}
	}
	return d
}

func (r removal) fromField(d *draft.Draft, path draft.Path, f *field) *draft.Draft {
	isGone := func(id string) bool { return r.isGone(f, id) }
	switch f.As {
	case "rows":
		for i := range slices.Backward(d.Texts(path)) {
			d = r.fromRow(d, path.To(strconv.Itoa(i)), f.Fields)
		}
	case "list":
		for i := range slices.Backward(d.Texts(path)) {
			d = r.fromField(d, path.To(strconv.Itoa(i)), f.Each)
		}
	case "map", "columns":
		for _, id := range d.Keys(path) {
			if isGone(id) {
				d = d.Without(path.To(id))
			}
		}
	default:
		if ids := d.Texts(path); slices.ContainsFunc(ids, isGone) {
			d = withoutWeights(d, path, func(at int) bool { return isGone(ids[at]) })
			d = withList(d, path, slices.DeleteFunc(ids, isGone))
		}
	}
	return d
}

// fromRow drops the whole row if it was about nothing else.
func (r removal) fromRow(d *draft.Draft, row draft.Path, fields []*field) *draft.Draft {
	next := r.fromFields(d, row, fields)
	if subject := row.To(fields[0].Key); next.Texts(subject) == nil && d.Texts(subject) != nil {
		return next.Set(row, draft.Value{})
	}
	return next
}

// withoutListed takes one id out of a list.
func withoutListed(d *draft.Draft, list draft.Path, index int) *draft.Draft {
	rest := slices.Delete(slices.Clone(d.Texts(list)), index, index+1)
	return withList(withoutWeights(d, list, func(at int) bool { return at == index }), list, rest)
}

// withoutWeights drops the weights of the names that are about to leave a kit, so that the others keep theirs.
// It does nothing to any other list.
func withoutWeights(d *draft.Draft, list draft.Path, leaves func(at int) bool) *draft.Draft {
	if list[2] != "kit" || list[len(list)-1] != "names" {
		return d
	}
	weights := slices.Clip(list[:len(list)-1]).To("weights")
	for at := range slices.Backward(d.Texts(list)) {
		if leaves(at) && at < len(d.Texts(weights)) {
			d = d.Set(weights.To(strconv.Itoa(at)), draft.Value{})
		}
	}
	return d
}
