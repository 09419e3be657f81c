package scene

import (
	"slices"

	"traitsmith/rules/words"
)

// Change says what taking the offer does to a scene's foes. Those who go are named, since two of one kind may differ
// much in strength.
func (o Offer) Change(from *Scene) string {
	gone, come := foesNotIn(from, o.Scene), foesNotIn(o.Scene, from)
	var names []string
	for _, m := range gone {
		names = append(names, m.Name())
	}
	switch {
	case len(gone) == 0:
		return "Add " + o.Scene.List(come)
	case len(come) == 0:
		return "Remove " + words.Few(names)
	case len(gone) > 1 && len(gone) == len(foesOf(from)):
		return "Replace all the foes with " + o.Foes
	}
	return "Replace " + words.Few(names) + " with " + o.Scene.List(come)
}

func foesNotIn(s, other *Scene) []Member {
	return slices.DeleteFunc(foesOf(s), func(m Member) bool {
		kept, isThere := other.Member(m.ID)
		return isThere && kept.Sheet == m.Sheet
	})
}
