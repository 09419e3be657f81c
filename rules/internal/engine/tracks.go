package engine

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
)

// Track is a value that is used up in play.
type Track struct {
	ID, Name  string
	Left, Max int
	Penalty   int  // for what is lost
	IsHarmed  bool // by the fight rule
}

// Tracks lists those that the character has, less what its build has lost. Those that blows harm come first, and
// among them, those that no blow takes from directly come last.
func (g *Game) Tracks(s *rules.Sheet) []Track {
	e := g.reading(s)
	var first, further, others []Track
	for i, v := range g.tracks {
		lost := s.Build.Lost[v.def.ID]
		isHarmed := g.fight.Tracks[i].IsHarmed
		hasBoxes := (v.track == nil || v.track.Holds(&e.env)) && (v.when == nil || !s.Value(v.def.ID).Hidden)
		if !isHarmed && (!hasBoxes || e.value(v) <= 0) {
			continue
		}
		track := Track{v.def.ID, v.def.Name, e.value(v) - lost, e.value(v), e.penalty(v, lost), isHarmed}
		switch {
		case !isHarmed:
			others = append(others, track)
		case !g.fight.isStruck(i):
			further = append(further, track)
		default:
			first = append(first, track)
		}
	}
	return slices.Concat(first, further, others)
}

// handicap is the modifier that a fight gives a check for what its maker has lost.
func (g *Game) handicap(c *check, state *formula.State) (modifier int) {
	isQuiet := func(v *value) bool { return v.isQuiet }
	if c.readsModifier && !c.readsPenalty && state.Own[PenaltySlot] != 0 && !slices.ContainsFunc(g.tracks, isQuiet) {
		modifier = -state.Own[PenaltySlot]
	}
	if c.value != nil && c.value.track != nil { // it rolls what is left
		modifier -= state.Own[LostSlots+slices.Index(g.tracks, c.value)]
	}
	return modifier
}

// FirstTrack is the index of the first that the character has, or −1.
func (f *Figures) FirstTrack() int {
	g := f.profile.Fight.game
	if tracks := g.Tracks(f.Sheet); tracks != nil {
		return g.trackOf(tracks[0].ID)
	}
	return -1
}
