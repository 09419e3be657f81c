package scene

import (
	"slices"
	"sync/atomic"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
)

// state is what the log has come to.
type state struct {
	index map[ID]int // into the members
	marks []*marks   // by that index
	moment
	ending    *Ending
	hasTurned bool // into a fight
}

func replay(members []Member, log []*Event) state {
	st := state{index: make(map[ID]int, len(members))}
	for i, m := range members {
		st.index[m.ID] = i
		st.marks = append(st.marks, freshMarks(m))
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
		st.passTurn(event)
	case event.Back && st.before != nil:
		st.goBack()
	}
	if event.Order != nil {
		st.order = event.Order
	}
	st.hasTurned = st.hasTurned || event.Fight
	if event.Deed != nil && event.Deed.Who == st.Who {
		st.deeds = append(slices.Clip(st.deeds), event.Deed)
	}
	if event.Ending != nil {
		st.ending = event.Ending
	}
	for _, change := range event.Changes {
		inOwnTurn := change.Who == st.Who && event.Turn == nil
		st.mark(change.Who, func(m *marks) { m.change(change, st.Round, inOwnTurn) })
	}
}

func (st *state) mark(who ID, change func(*marks)) {
	if at, found := st.index[who]; found {
		changed := *st.marks[at]
		changed.down = new(atomic.Pointer[bool])
		change(&changed)
		st.marks[at] = &changed
	}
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
	f := fight.Fighter{
		Sheet:      s.Members[at].Sheet,
		Lost:       m.lost,
		Temporary:  m.temporary,
		Conditions: m.current(),
		Used:       m.used,
		Wields:     m.wields,
		Round:      s.Round(),
		Defended:   m.defencesIn(s.Round()),
		Saved:      m.saved,
		Idle:       m.idleIn > 0 && m.idleIn == s.Round() && id == s.Acting(),
	}
	if at := placeOf(s.state.order, id); at >= 0 && s.state.order[at].Initiative != nil {
		f.Initiative = *s.state.order[at].Initiative
		f.Haste = s.state.order[at].Haste
	}
	return f
}

func (s *Scene) isDown(at int) bool {
	m := s.state.marks[at]
	if m.down.Load() == nil {
		chance := s.Fighter(s.Members[at].ID).ChanceToFall()
		m.down.Store(new(combat.IsCertain(chance) && !m.saved || chance > 0 && m.fell))
	}
	return *m.down.Load()
}
