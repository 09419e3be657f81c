package scene

import (
	"maps"
	"slices"
	"sync/atomic"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/limit"
)

// marks is what the fight has done to one member. A change replaces it whole, so that states can share it.
type marks struct {
	rule       *engine.Fight
	lost       map[string]int
	temporary  map[string]int
	used       map[fight.MoveID]int
	conditions []held
	wields     string

	arrives          int // the round
	turns            int // that it has finished, or has missed by being out
	begunIn, endedIn int // the latest rounds in which its turn has, so that going back does nothing twice
	idleIn           int
	defended         int
	defendedIn       int // the round that this is counted for

	fell, saved bool  // by the dice
	ruled       *bool // out or up, by the GM or a condition
	leaves      Fate  // in what way it is out then

	down *atomic.Pointer[bool] // whether its wounds put it out, once that has been worked out
}

// held is a condition. It runs out with its bearer's turns, so going back a turn brings it back.
type held struct {
	fight.Condition
	until    int // so many turns are finished
	gainedIn int // the bearer's own turn, from 1, if it was gained in one
}

func freshMarks(m Member) *marks {
	rested := fight.AtRest(m.Sheet)
	fresh := &marks{rule: engine.Of(m.Sheet.Rules).Fight(), lost: rested.Lost, down: new(atomic.Pointer[bool])}
	fresh.arrives = m.Arrives
	for _, c := range rested.Conditions {
		fresh.gain(c, false)
	}
	return fresh
}

// change makes a change in some round, which may come in the member's own turn.
func (m *marks) change(change Change, round int, inOwnTurn bool) {
	for track, amount := range change.Lost {
		m.lose(track, amount)
	}
	for track, amount := range change.Temporary {
		m.temporary = plus(m.temporary, track, max(amount, -m.temporary[track]))
	}
	if uses := change.Uses; uses != nil {
		used := map[fight.MoveID]int{}
		maps.Copy(used, m.used)
		used[uses.move()] = max(used[uses.move()]+uses.Times, 0)
		m.used = used
	}
	if change.Wields != "" {
		m.wields = change.Wields
	}
	if change.Idle {
		m.idleIn = round
	}
	if change.Defended {
		m.defended = m.defencesIn(round) + 1
		m.defendedIn = round
	}
	if change.Fell != nil {
		m.fell = *change.Fell
		m.saved = !*change.Fell
	}
	if change.Out != nil {
		m.ruled = change.Out
		m.leaves = change.Leaves
	}
	if change.Loses != "" {
		isLifted := func(h held) bool { return h.Name == change.Loses }
		m.conditions = slices.DeleteFunc(slices.Clone(m.conditions), isLifted)
	}
	if change.Gains != nil {
		m.gain(*change.Gains, inOwnTurn)
	}
}

func (m *marks) lose(track string, amount int) {
	m.lost = plus(m.lost, track, min(max(amount, -m.lost[track]), limit.Number-m.lost[track]))
	if amount < 0 && m.leaves == Unconscious && m.isHarmed(track) { // healing may wake it
		m.ruled = nil
		m.leaves = ""
	}
	if amount <= 0 {
		return
	}
	if m.ruled != nil && !*m.ruled { // one whom the GM kept up is judged anew
		m.ruled = nil
	}
	if m.isHarmed(track) {
		m.saved = false
	}
}

func (m *marks) isHarmed(track string) bool {
	at := m.rule.Track(track)
	return at >= 0 && m.rule.Tracks[at].IsHarmed
}

// gain renews a condition in its place, since the order of conditions is that of their dice.
func (m *marks) gain(c fight.Condition, inOwnTurn bool) {
	gained := held{Condition: c, until: m.turns + c.Rounds}
	if inOwnTurn { // which does not count
		gained.until++
		gained.gainedIn = m.turns + 1
	}
	isSame := func(h held) bool { return h.Name == c.Name || c.ID != "" && h.ID == c.ID }
	m.conditions = slices.DeleteFunc(slices.Clone(m.conditions), func(h held) bool { return isSame(h) && m.isOver(h) })
	if at := slices.IndexFunc(m.conditions, isSame); at >= 0 {
		m.conditions[at] = gained
	} else {
		m.conditions = append(m.conditions, gained)
	}
}

func (m *marks) isOver(h held) bool { return h.Rounds > 0 && h.until <= m.turns }

// current lists the conditions that have not run out, with the rounds that are left of them.
func (m *marks) current() (conditions []fight.Condition) {
	for _, h := range m.conditions {
		if !m.isOver(h) {
			h.Rounds = min(h.Rounds, max(h.until-m.turns, 0))
			h.IsFresh = h.gainedIn == m.turns+1
			conditions = append(conditions, h.Condition)
		}
	}
	return conditions
}

func (m *marks) defencesIn(round int) int {
	if m.defendedIn != round {
		return 0
	}
	return m.defended
}
