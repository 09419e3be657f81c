package character

import "slices"

// Move is one decision or roll of a guided creation.
type Move struct {
	Step   string         `json:"step"`
	Choice string         `json:"choice,omitempty"`
	Dice   []int          `json:"dice,omitempty"`
	Typed  bool           `json:"typed,omitzero"`   // the dice were real ones, typed in
	Scores map[string]int `json:"scores,omitempty"` // an assignment of rolls to scores
	Says   string         `json:"says,omitempty"`   // what happened, as the log reads
	Extra  Extra          `json:",embed"`
}

// EventKind tells the entries of a history apart.
type EventKind string

const (
	Began   EventKind = "began"   // play began
	Awarded EventKind = "award"   // the GM gave Amount more of the budget ID
	Changed EventKind = "changed" // ID went From one level To another, and was paid for
	Story   EventKind = "story"   // the trait ID went From one level To another, at no cost
	Shared  EventKind = "money"   // it got Amount of the money that Detail names, or paid it
	Rested  EventKind = "rest"    // it got back what Detail says
	Wounded EventKind = "wounds"  // a fight cost it Amount of the track ID, of which it had lost From before
)

// IsKnown reports whether the kind is one of those above.
func (k EventKind) IsKnown() bool {
	return slices.Contains([]EventKind{Began, Awarded, Changed, Story, Shared, Rested, Wounded}, k)
}

// Event is an entry in a character's history.
type Event struct {
	Date   string    `json:"date,omitempty"`
	Kind   EventKind `json:"kind"`
	ID     string    `json:"id,omitempty"`
	Detail string    `json:"detail,omitempty"`
	From   *int      `json:"from,omitzero"` // absent: not held
	To     *int      `json:"to,omitzero"`
	Amount int       `json:"amount,omitzero"`
	Reason string    `json:"reason,omitempty"`
	Step   string    `json:"step-id,omitempty"` // of the party's step or the fight that can take it back
	Extra  Extra     `json:",embed"`
}

// Same reports whether two events tell of the same thing on one day, for one reason, whatever levels they came to.
func (e Event) Same(other Event) bool {
	sameThing := e.Kind == other.Kind && e.ID == other.ID && e.Detail == other.Detail && e.Amount == other.Amount
	return sameThing && e.Date == other.Date && e.Reason == other.Reason
}

// Waiver is the GM's leave for one problem. It names the problem's code and entries, never its sentence.
type Waiver struct {
	Code   string   `json:"code"`
	About  []string `json:"about,omitempty"`
	Reason string   `json:"reason,omitempty"`
	Secret bool     `json:"secret-reason,omitzero"` // the reason is left out of a player's copy
	Extra  Extra    `json:",embed"`
}

// Adjustment is the GM's change to a derived value.
type Adjustment struct {
	Value  string `json:"value"`
	Amount int    `json:"amount"`
	Reason string `json:"reason,omitempty"`
	Secret bool   `json:"secret-reason,omitzero"` // the reason is left out of a player's copy
	Extra  Extra  `json:",embed"`
}
