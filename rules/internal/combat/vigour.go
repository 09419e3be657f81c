package combat

// Whole is the vigour of one who is unhurt.
const Whole = 1000

// Vigour is how much fight is left in a fighter, up to [Whole]: its share of the harmed track that it has least of.
func (f *Fighter) Vigour() int {
	if f.Standing != Up && f.Standing != Waiting {
		return 0
	}
	least := Whole
	for track, rule := range f.Profile.Fight.Tracks {
		if rule.IsHarmed && f.Lost(track) > 0 {
			least = min(least, f.Share(track))
		}
	}
	return least
}

// Share is how much of a track is left, up to [Whole].
func (f *Fighter) Share(track int) int {
	return max(f.Left(track), 0) * Whole / max(f.Figures.Max[track], 1)
}

// credit counts the harm that one fighter is about to do to an enemy. What goes beyond the last box does not count.
func (b *Battle) credit(by, target *Fighter, track, lost int) {
	if by != nil && by.OwnSide != target.OwnSide && b.Rule.Tracks[track].IsHarmed {
		by.Dealt += min(lost, max(target.Left(track), 0)) * Whole / max(target.Figures.Max[track], 1)
	}
}
