package scene

import (
	"reflect"

	"traitsmith/rules/character"
	"traitsmith/rules/fight"
)

// Event is an entry of the log. It holds results and never dice to roll, so it replays the same under any later rules.
// What it says of someone who has left the cast is passed over.
type Event struct {
	Says    string   `json:"says"`
	Working []string `json:"working,omitempty"`

	Order   []Place  `json:"order,omitempty"` // of initiative, from then on
	Turn    *Turn    `json:"turn,omitzero"`   // that begins
	Back    bool     `json:"back,omitzero"`   // the turn before is taken up again
	Delays  bool     `json:"delays,omitzero"` // the turn that was under way has not ended, and is still to come
	Deed    *Deed    `json:"deed,omitzero"`
	Changes []Change `json:"changes,omitempty"`
	Ending  *Ending  `json:"ending,omitzero"`

	Count    *Count          `json:"count,omitzero"`
	IsRemark bool            `json:"remark,omitzero"` // it says the GM's own words
	Fight    bool            `json:"fight,omitzero"`  // the scene turns into one
	Extra    character.Extra `json:",embed"`
}

// Line is what the event says, with a remark marked as one.
func (e *Event) Line() string {
	if e.IsRemark {
		return "Remark: " + e.Says
	}
	return e.Says
}

// IsOnlyATurn reports whether the event passes the turn, and nothing comes of that.
func (e *Event) IsOnlyATurn() bool {
	return e.Turn != nil && e.Order == nil && len(e.Changes)+len(e.Working) == 0
}

// Happenings is the log without the turns that only pass. A turn that begins a round stays.
func (s *Scene) Happenings() (events []*Event) {
	round := 0
	for _, event := range s.Log {
		beginsRound := event.Turn != nil && event.Turn.Round > round
		if beginsRound {
			round = event.Turn.Round
		}
		if event.Says != "" && (beginsRound || !event.IsOnlyATurn()) {
			events = append(events, event)
		}
	}
	return events
}

// Place is someone's place in the order.
type Place struct {
	Who        ID              `json:"who"`
	Initiative *int            `json:"initiative,omitzero"` // none if it was left out
	Haste      int             `json:"haste,omitzero"`      // what the rule has added to that, for this place
	Extra      character.Extra `json:",embed"`
}

// Turn is whose turn it is.
type Turn struct {
	Round  int             `json:"round"`
	Who    ID              `json:"who"`
	Passed []ID            `json:"passed,omitempty"` // those who were out when their place came, just before it
	Extra  character.Extra `json:",embed"`
}

// Deed is a move that has been made, as far as later turns need to know.
type Deed struct {
	Who    ID              `json:"who"`
	Action string          `json:"action,omitempty"` // as in a [fight.MoveID]
	With   string          `json:"with,omitempty"`
	On     []ID            `json:"on,omitempty"`
	Free   bool            `json:"free,omitzero"` // it has not taken the turn's action
	Extra  character.Extra `json:",embed"`
}

// Move tells which it was.
func (d *Deed) Move() fight.MoveID { return fight.MoveID{Action: d.Action, With: d.With} }

// Change is what an event does to one member.
type Change struct {
	Who       ID               `json:"who"`
	Lost      map[string]int   `json:"lost,omitempty"`      // by track; below 0 it is restored
	Temporary map[string]int   `json:"temporary,omitempty"` // by track: the temporary points gained, or below 0 lost
	Uses      *Uses            `json:"uses,omitzero"`
	Wields    string           `json:"wields,omitempty"` // the line that it defends with from now on
	Idle      bool             `json:"idle,omitzero"`    // the rule gives it no action in this turn
	Defended  bool             `json:"defended,omitzero"`
	Fell      *bool            `json:"fell,omitzero"`    // what the dice said, where they decide who is out
	Out       *bool            `json:"out,omitzero"`     // what the GM said, or a condition, or its morale
	Leaves    Fate             `json:"leaves,omitempty"` // how it is out then
	Gains     *fight.Condition `json:"gains,omitzero"`
	Loses     string           `json:"loses,omitempty"` // a condition, by its name
	Extra     character.Extra  `json:",embed"`
}

func (c Change) isEmpty() bool {
	if len(c.Temporary) == 0 {
		c.Temporary = nil
	}
	return reflect.DeepEqual(c, Change{Who: c.Who})
}

// Uses counts the uses of a move that has only so many.
type Uses struct {
	Action string          `json:"action"`
	With   string          `json:"with,omitempty"`
	Times  int             `json:"times"` // below 0 it has recharged
	Extra  character.Extra `json:",embed"`
}

func (u *Uses) move() fight.MoveID { return fight.MoveID{Action: u.Action, With: u.With} }

// Ending is what the end of a fight does to the campaign's characters.
type Ending struct {
	KeepsLosses bool            `json:"keeps-losses,omitzero"`
	Budget      string          `json:"budget,omitempty"` // that each of the party is awarded
	Amount      int             `json:"amount,omitzero"`
	Date        string          `json:"date,omitempty"`
	Reason      string          `json:"reason,omitempty"`
	Loot        []Taken         `json:"loot,omitempty"`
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
