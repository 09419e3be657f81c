package model

import (
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// Table is a scene as the players see it while it is run.
type Table struct {
	Round    int // 0 unless a fight is under way
	Seats    []Seat
	Counters []Tally
}

// Seat is someone whom the players can see.
type Seat struct {
	Name       string
	Portrait   []byte
	IsActing   bool
	IsOfParty  bool
	IsOut      bool
	State      string        // in a word or two; for a player's character, only that it is out
	Tracks     []fight.Track // only of a player's character
	Conditions []string
}

// Tally is a counter or a clock that the GM shows.
type Tally struct {
	Name            string
	Count, Segments int
}

// PlayersTable has nobody but the players' own characters until a fight begins, since anyone else may lie in wait.
func PlayersTable(s *scene.Scene) (table Table) {
	if !s.Ended() {
		table.Round = s.Round()
	}
	for _, place := range s.Order() {
		m, _ := s.Member(place.Who)
		isPlayers := m.Side == scene.Party && IsPlayersMember(m)
		hasAppeared := s.HasEntered(m.ID) && s.FateOf(m.ID) != scene.Aside
		if !m.IsHidden && (isPlayers || hasAppeared) {
			table.Seats = append(table.Seats, playersSeat(s, m, isPlayers))
		}
	}
	for _, c := range s.Counters {
		if c.IsShown {
			table.Counters = append(table.Counters, Tally{c.Name, s.Counted(c), c.Segments})
		}
	}
	return table
}

func playersSeat(s *scene.Scene, m scene.Member, isPlayers bool) Seat {
	f := s.Fighter(m.ID)
	seat := Seat{Name: m.Alias, IsOfParty: m.Side == scene.Party, IsOut: s.IsOut(m.ID), State: s.FateOf(m.ID).Title()}
	seat.IsActing = m.ID == s.Acting() && !s.Ended()
	if words.IsBlank(m.Alias) { // a face would give away whoever goes by another name
		seat.Name = m.Name()
		seat.Portrait = m.Sheet.Build.Portrait
	}
	if isPlayers {
		seat.Tracks = f.Tracks()
	} else if !seat.IsOut {
		seat.State = stateInWords(f.ShareLeft())
	}
	for _, c := range f.Conditions {
		if isPlayers {
			seat.Conditions = append(seat.Conditions, c.Brief())
		} else {
			seat.Conditions = append(seat.Conditions, c.Name)
		}
	}
	return seat
}

func stateInWords(shareLeft float64) string {
	switch {
	case shareLeft >= 1:
		return "Unhurt"
	case shareLeft > 0.5:
		return "Hurt"
	case shareLeft > 0.25:
		return "Badly hurt"
	}
	return "Barely standing"
}
