package scene

import "slices"

// actsWith reports whether two members share one initiative. The first side's members never do.
func (s *Scene) actsWith(one, other ID) bool {
	a, _ := s.Member(one)
	b, _ := s.Member(other)
	return one == other || s.Grouped && a.Side != Party && s.groupOf(a) == s.groupOf(b)
}

// Together splits an order into those who share one initiative. Each group stands where its first member did.
func (s *Scene) Together(order []Place) (groups [][]Place) {
	for _, place := range order {
		at := slices.IndexFunc(groups, func(group []Place) bool { return s.actsWith(group[0].Who, place.Who) })
		if at < 0 {
			groups = append(groups, []Place{place})
		} else {
			groups[at] = append(groups[at], place)
		}
	}
	return groups
}

// withOneRollEach gives each group the roll of the member who was cast first, since the best of several rolls would
// favour large groups.
func (s *Scene) withOneRollEach(order []Place) (shared []Place) {
	if !s.Grouped {
		return order
	}
	for _, place := range order {
		group := slices.DeleteFunc(slices.Clone(s.Members), func(m Member) bool { return !s.actsWith(place.Who, m.ID) })
		if group[0].ID != place.Who {
			continue
		}
		for _, m := range group {
			shared = append(shared, Place{Who: m.ID, Initiative: place.Initiative})
		}
	}
	return shared
}
