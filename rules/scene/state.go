package scene

import (
	"maps"
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
)

// state is what the log has come to.
type state struct {
	index map[ID]int // into the members
	marks []*marks   // by that index
	moment
	ending *Ending
}

// moment is a turn, with the way back to those before it.
type moment struct {
	Turn
	order  []Place
	before *moment
}

// marks is what the fight has done to one member. A change replaces it whole, so that states can share it.
type marks struct {
	lost       map[string]int
	conditions []held
	turns      int // that it has finished
	defended   int
	defendedIn int   // the round that this is counted for
	fell       bool  // by the dice
	ruled      *bool // out or up, by the GM
}

// held is a condition. It runs out with its bearer's turns, so going back a turn brings it back.
type held struct {
	fight.Condition
	until int // so many turns are finished
}

func replay(members []Member, log []*Event) state {
	st := state{index: make(map[ID]int, len(members))}
	for i, m := range members {
		st.index[m.ID] = i
		st.marks = append(st.marks, &marks{lost: m.Sheet.Build.Lost})
	}
	for _, event := range log {
		st.apply(event)
	}
	return st
}

// Record gives the scene with one more event. It does not replay the others.
func (s *Scene) Record(event Event) *Scene {
	next := *s
	next.Log = append(slices.Clip(s.Log), &event)
	next.state.marks = slices.Clone(s.state.marks)
	next.state.apply(&event)
	return &next
}

func (st *state) apply(event *Event) {
	switch {
	case event.Turn != nil:
		st.mark(st.Who, func(m *marks) { m.turns++ })
		st.moment = moment{*event.Turn, st.order, new(st.moment)}
	case event.Back && st.before != nil:
		st.moment = *st.before
		st.mark(st.Who, func(m *marks) { m.turns-- })
	}
	if event.Order != nil {
		st.order = event.Order
	}
	if event.Ending != nil {
		st.ending = event.Ending
	}
	for _, change := range event.Changes {
		st.mark(change.Who, func(m *marks) { st.change(m, change) })
	}
}

func (st *state) mark(who ID, change func(*marks)) {
	if at, found := st.index[who]; found {
		changed := *st.marks[at]
		change(&changed)
		st.marks[at] = &changed
	}
}

func (st *state) change(m *marks, change Change) {
	for track, amount := range change.Lost {
		lost := map[string]int{}
		maps.Copy(lost, m.lost)
		lost[track] = min(max(lost[track]+amount, 0), limit.Number)
		m.lost = lost
		if amount > 0 && m.ruled != nil && !*m.ruled { // one whom the GM kept up is judged anew
			m.ruled = nil
		}
	}
	if change.Defended {
		m.defended = m.defencesIn(st.Round) + 1
		m.defendedIn = st.Round
	}
	if change.Fell != nil {
		m.fell = *change.Fell
	}
	if change.Out != nil {
		m.ruled = change.Out
	}
	if change.Loses != "" {
		m.conditions = without(m.conditions, change.Loses)
	}
	if gained := change.Gains; gained != nil {
		until := m.turns + gained.Rounds
		if change.Who == st.Who { // the turn that is under way does not count
			until++
		}
		m.conditions = append(without(m.conditions, gained.Name), held{*gained, until})
	}
}

func without(conditions []held, name string) []held {
	return slices.DeleteFunc(slices.Clone(conditions), func(h held) bool { return h.Name == name })
}

func (m *marks) defencesIn(round int) int {
	if m.defendedIn != round {
		return 0
	}
	return m.defended
}

// Round counts from 1, and is 0 before the fight begins.
func (s *Scene) Round() int { return s.state.Round }

// Acting is whose turn it is, or 0.
func (s *Scene) Acting() ID { return s.state.Who }

// Ended reports whether the GM has ended the fight.
func (s *Scene) Ended() bool { return s.state.ending != nil }

// Fighter is a member as it now stands. Its conditions have the rounds that are left of them.
func (s *Scene) Fighter(id ID) fight.Fighter {
	at := s.state.index[id]
	m := s.state.marks[at]
	f := fight.Fighter{Sheet: s.Members[at].Sheet, Lost: m.lost, Round: s.Round(), Defended: m.defencesIn(s.Round())}
	for _, h := range m.conditions {
		if left := h.until - m.turns; h.Rounds == 0 || left > 0 {
			h.Rounds = min(h.Rounds, max(left, 0))
			f.Conditions = append(f.Conditions, h.Condition)
		}
	}
	if at := placeOf(s.state.order, id); at >= 0 && s.state.order[at].Initiative != nil {
		f.Initiative = *s.state.order[at].Initiative
	}
	return f
}

// IsOut reports whether a member is out of the fight: by the GM's word, or else by the rule.
func (s *Scene) IsOut(id ID) bool {
	m := s.state.marks[s.state.index[id]]
	if m.ruled != nil {
		return *m.ruled
	}
	chance := s.Fighter(id).ChanceToFall()
	return isCertain(chance) || chance > 0 && m.fell
}

func isCertain(chance float64) bool { return chance > 1-1e-9 }

// Standing lists the sides that have anyone left in the fight.
func (s *Scene) Standing() (sides []int) {
	for _, m := range s.Members {
		if !slices.Contains(sides, m.Side) && !s.IsOut(m.ID) {
			sides = append(sides, m.Side)
		}
	}
	return sides
}
