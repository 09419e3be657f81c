package scene

import (
	"slices"

	"traitsmith/rules/words"
)

// Change says what taking the offer does to a scene's foes. Those who go are named, since two of one kind may differ
// much in strength.
func (o Offer) Change(from *Scene) string {
	gone, come := foesNotIn(from, o.Scene), foesNotIn(o.Scene, from)
	if len(gone) > 1 && len(gone) == len(foesOf(from)) && len(come) > 0 {
		return "Replace all the foes with " + o.Foes
	}
	var replaced, removed []string
	var successors []Member
	for _, m := range gone {
		if at := slices.IndexFunc(come, func(other Member) bool { return other.ID == m.ID }); at >= 0 {
			replaced = append(replaced, words.WithDetail(m.Name(), from.Kind(m)))
			successors = append(successors, come[at])
			come = slices.Delete(come, at, at+1)
		} else {
			removed = append(removed, words.WithDetail(m.Name(), from.Kind(m)))
		}
	}
	var clauses []string
	if removed != nil {
		clauses = append(clauses, "remove "+words.Few(removed))
	}
	if len(come) > 0 {
		clauses = append(clauses, "add "+o.Scene.List(come))
	}
	if replaced != nil {
		clauses = append(clauses, "replace "+words.Few(replaced)+" with "+o.Scene.List(successors))
	}
	if len(clauses) != 1 { // several changes are harder to follow than their result
		return "Change the foes to " + o.Foes
	}
	return words.Capitalised(clauses[0])
}

// BringsNewFoes reports whether the offer adds or replaces anyone.
func (o Offer) BringsNewFoes(from *Scene) bool { return len(foesNotIn(o.Scene, from)) > 0 }

func foesNotIn(s, other *Scene) []Member {
	return slices.DeleteFunc(foesOf(s), func(m Member) bool {
		kept, isThere := other.Member(m.ID)
		return isThere && kept.Sheet == m.Sheet
	})
}
