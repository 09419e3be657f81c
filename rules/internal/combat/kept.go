package combat

// Keep gives a fighter other wounds and lasting conditions than those of its build, from its next [Fighter.Reset] on.
// They go by their ids. The map is read anew at each reset.
func (f *Fighter) Keep(lost map[string]int) { f.kept = lost }

// WriteLosses puts into a map what the fighter would keep if the fight ended now.
func (f *Fighter) WriteLosses(lost map[string]int) {
	rule := f.Profile.Fight
	for track, def := range rule.Tracks {
		lost[def.ID] = f.Lost(track)
	}
	for _, c := range rule.Conditions {
		if c.Lasting {
			lost[c.ID] = f.Level(c.Index)
		}
	}
}
