package combat

// Snapshot is how a fighter stands, for putting it so into another battle under the same rules. It never changes.
type Snapshot struct{ of Fighter }

// Snapshot takes one. The fighter must not be used afterwards.
func (f *Fighter) Snapshot() Snapshot { return Snapshot{*f} }

// Restore makes a fighter as another was. It is not on the field until it is placed.
func (f *Fighter) Restore(s Snapshot) {
	copy(f.State.Own, s.of.State.Own)
	copy(f.Temporary, s.of.Temporary)
	f.Used = append(f.Used[:0], s.of.Used...)
	f.Held = append(f.Held[:0], s.of.Held...)
	f.Wield(s.of.Wields)
	f.Standing = s.of.Standing
	f.Haste = s.of.Haste
	f.Saved = s.of.Saved
	f.Idle = s.of.Idle
	f.Dealt = 0
	f.HasFallen = false
}
