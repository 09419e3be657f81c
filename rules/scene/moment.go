package scene

import "slices"

// moment is a turn, with the way back to those before it.
type moment struct {
	Turn
	order  []Place
	before *moment

	followsDelay bool    // the turn before was put off
	aged         []ID    // whose conditions lost a round as it began
	deeds        []*Deed // of the one whose turn it is
}

// passTurn begins an event's turn. A round that ends counts against the conditions of those who had no turn in it.
func (st *state) passTurn(event *Event) {
	var aged []ID
	if !event.Delays {
		aged = append(aged, st.Who)
		st.mark(st.Who, func(m *marks) { m.endedIn = max(m.endedIn, st.Round) })
	}
	if event.Turn.Round > st.Round && st.Round > 0 {
		aged = append(aged, st.withoutTurn()...)
	}
	for _, id := range aged {
		st.mark(id, func(m *marks) { m.turns++ })
	}
	before := st.moment
	st.moment = moment{Turn: *event.Turn, order: st.order, before: &before, followsDelay: event.Delays, aged: aged}
	st.mark(st.Who, func(m *marks) { m.begunIn = max(m.begunIn, st.Round) })
}

func (st *state) goBack() {
	for _, id := range st.aged {
		st.mark(id, func(m *marks) { m.turns-- })
	}
	st.moment = *st.before
}

// thisRound lists those who have had their turn in this round or are having it, and those who were passed over.
func (m *moment) thisRound() (acted, passed []ID) {
	wasPutOff := false
	for at := m; at != nil && at.Round == m.Round; at = at.before {
		if !wasPutOff {
			acted = append(acted, at.Who)
		}
		passed = append(passed, at.Passed...)
		wasPutOff = at.followsDelay
	}
	return acted, passed
}

// withoutTurn lists those who have been in the fight, and have had no turn in this round.
func (st *state) withoutTurn() (ids []ID) {
	acted, _ := st.thisRound()
	for id, at := range st.index {
		m := st.marks[at]
		hasEntered := m.arrives <= st.Round && (m.begunIn > 0 || placeOf(st.order, id) >= 0)
		if hasEntered && !slices.Contains(acted, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
