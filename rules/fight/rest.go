package fight

import (
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

// Rest is a pause between two fights. Its zero value gives back all that was lost.
type Rest struct {
	// UpTo is the most that each fighter regains, by the id of a track or of a lasting condition.
	// Once it names any, those that it leaves out are not regained.
	UpTo map[string]int
}

// IsFull reports whether the rest gives back all that was lost.
func (r Rest) IsFull() bool { return len(r.UpTo) == 0 }

// relieve takes what is regained from one fighter's losses.
func (r Rest) relieve(lost map[string]int) {
	if r.IsFull() {
		clear(lost)
	}
	for id, most := range r.UpTo {
		lost[id] = max(lost[id]-most, 0)
	}
}

// Regainable is something that a rest can give back.
type Regainable struct{ ID, Name string }

// Regainables lists the tracks of a game's fights, and then its lasting conditions.
func Regainables(rs *rules.RuleSet) (all []Regainable) {
	for _, track := range ruleIn(rs).Tracks {
		all = append(all, Regainable{track.ID, track.Name})
	}
	for _, c := range rs.Conditions.All() {
		if c.Lasting && !c.Banned {
			all = append(all, Regainable{c.ID, c.Title()})
		}
	}
	return all
}

// Effect says what the rest gives back, as a sentence. Without a game, it calls the tracks by their ids.
func (r Rest) Effect(rs *rules.RuleSet) string {
	if r.IsFull() {
		return "Everyone recovers fully."
	}
	var amounts []string
	for _, id := range slices.Sorted(maps.Keys(r.UpTo)) {
		name := id
		if rs != nil {
			name = rs.LossName(id)
		}
		if r.UpTo[id] > 0 {
			amounts = append(amounts, words.Number(r.UpTo[id])+" "+name)
		}
	}
	if amounts == nil {
		return "Nobody regains anything."
	}
	return "Everyone regains up to " + words.And(amounts) + "."
}
