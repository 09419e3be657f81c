package scene

import (
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
)

// Event is an entry of the log. It holds results and never dice to roll, so it replays the same under any later rules.
// What it says of someone who has left the cast is passed over.
type Event struct {
	Says    string   `json:"says"`
	Working []string `json:"working,omitempty"`

	Order   []Place         `json:"order,omitempty"` // of initiative, from then on
	Turn    *Turn           `json:"turn,omitzero"`   // that begins
	Back    bool            `json:"back,omitzero"`   // the turn before is taken up again
	Changes []Change        `json:"changes,omitempty"`
	Ending  *Ending         `json:"ending,omitzero"`
	Extra   character.Extra `json:",embed"`
}

// Place is someone's place in the order.
type Place struct {
	Who        ID              `json:"who"`
	Initiative *int            `json:"initiative,omitzero"` // none if it was left out
	Extra      character.Extra `json:",embed"`
}

// Turn is whose turn it is.
type Turn struct {
	Round int             `json:"round"`
	Who   ID              `json:"who"`
	Extra character.Extra `json:",embed"`
}

// Change is what an event does to one member.
type Change struct {
	Who      ID               `json:"who"`
	Lost     map[string]int   `json:"lost,omitempty"` // by track; below 0 it is restored
	Defended bool             `json:"defended,omitzero"`
	Fell     *bool            `json:"fell,omitzero"` // what the dice said, where they decide who is out
	Out      *bool            `json:"out,omitzero"`  // what the GM said
	Gains    *fight.Condition `json:"gains,omitzero"`
	Loses    string           `json:"loses,omitempty"` // a condition, by its name
	Extra    character.Extra  `json:",embed"`
}

// Ending is what the end of a fight does to the campaign's characters.
type Ending struct {
	KeepsLosses bool            `json:"keeps-losses,omitzero"`
	Budget      string          `json:"budget,omitempty"` // that each of the party is awarded
	Amount      int             `json:"amount,omitzero"`
	Date        string          `json:"date,omitempty"`
	Reason      string          `json:"reason,omitempty"`
	Extra       character.Extra `json:",embed"`
}

func (e *Event) highestID() (highest ID) {
	for _, place := range e.Order {
		highest = max(highest, place.Who)
	}
	for _, change := range e.Changes {
		highest = max(highest, change.Who)
	}
	if e.Turn != nil {
		highest = max(highest, e.Turn.Who)
	}
	return highest
}
