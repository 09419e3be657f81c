package combat

import "slices"

// setStanding takes a fighter out of the fight, or brings it in. One who goes out shakes its friends.
func (b *Battle) setStanding(f *Fighter, standing Standing) {
	wasUp := f.Standing == Up
	b.leave(f)
	f.Standing = standing
	f.HasFallen = f.HasFallen || standing == Down || standing == Helpless
	b.join(f)
	b.tell(Change{Kind: Stands, Who: f})
	side := b.Sides[f.Side]
	if !wasUp || !side.HasMorale || standing == Fled || standing == Surrendered { // or one flight would rout them all
		return
	}
	friends := slices.Clone(side.Up)
	slices.SortFunc(friends, func(x, y *Fighter) int { return x.Index - y.Index }) // the order of their dice
	for _, friend := range friends {
		b.testMorale(friend)
	}
}

// testMorale is not asked of one who could not act on it.
func (b *Battle) testMorale(f *Fighter) {
	switch {
	case f.Standing != Up || f.Actions == 0:
	case b.holds(f, b.Rule.GivesUp):
		b.setStanding(f, Surrendered)
	case b.holds(f, b.Rule.Flees):
		b.setStanding(f, Fled)
	}
}

// Reaches reports whether a fighter can strike another in melee, from where they both stand.
func (b *Battle) Reaches(f, target *Fighter) bool {
	return !f.closing && !b.IsSheltered(f) && !b.IsSheltered(target)
}

// IsSheltered reports whether a fighter stands behind a front line that still holds.
func (b *Battle) IsSheltered(f *Fighter) bool { return f.Behind && b.Sides[f.Side].front > 0 }

// IsClosing reports whether it has yet to reach the enemy.
func (f *Fighter) IsClosing() bool { return f.closing }
