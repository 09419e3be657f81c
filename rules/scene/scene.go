// Package scene is a cast in sides, and the log of their fight.
// Replaying the log gives the state of the fight, so undo, recovery and its record are one mechanism.
package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/note"
)

// The limits of a scene.
const (
	MostMembers = 200
	MostSides   = 8
)

// Party is the side that a scene is weighed for, and that is awarded.
const Party = 0

// ID tells a scene's members apart. It counts from 1.
type ID int

// Scene never changes once it is made; an edit gives a new one.
type Scene struct {
	Rules                 *rules.RuleSet // of all its members
	Title, Notes, Secrets string
	Treasure              string // as the GM typed it, with any dice and links that are still to be rolled
	Activity              Activity
	Sides                 []string
	Members               []Member
	EachRound             bool   // initiative is rolled anew
	Grouped               bool   // foes of one kind share one initiative
	Distance              int    // the rounds of shooting before the sides meet
	Morale                []bool // by side, as far as it goes: whether it may flee or give up
	Counters              []Counter
	Log                   []*Event
	FightID               string // tells this fight from any other in the characters' histories; none before it begins
	Extra                 character.Extra

	state state
}

// Member is one of the cast, as it was before the fight.
type Member struct {
	ID    ID
	Side  int
	Sheet *rules.Sheet
	Main  bool       // it is printed in full, and stays when the scene is made easier
	File  string     // of a campaign's character: its path from the scene's campaign, with forward slashes
	Kind  *cast.Kind // what it was generated as, if it was
	Tuned bool       // the GM has edited it
	Extra character.Extra

	IsHidden bool   // from the players' window
	Alias    string // its name there, if it has another

	fight.Position
	Tactics []fight.Tactic // the GM's; without any, they are chosen
}

// Name is the member's name.
func (m Member) Name() string { return m.Sheet.Build.Title() }

// Person gives what a GM needs to play the member: its manner, its want and the notes on it, as far as it has them.
func (m Member) Person() (facts []rules.Fact) {
	b := m.Sheet.Build
	for _, fact := range []rules.Fact{
		{Name: "Manner", Text: b.Details["manner"]},
		{Name: "Motivation", Text: b.Details["want"]},
		{Name: "GM's notes", Text: b.GMNotes},
		{Name: "Notes", Text: b.Notes},
	} {
		fact.Text = strings.TrimSpace(note.WithoutLinks(fact.Text))
		if fact.Text != "" {
			facts = append(facts, fact)
		}
	}
	return facts
}

// New starts an empty scene.
func New(rs *rules.RuleSet) *Scene {
	return (&Scene{Rules: rs}).Try(func(s *Scene) {
		s.Sides = []string{"The party", Fight.otherSide()}
		s.EachRound = ruleOf(rs).EachRound
	})
}

// Name is the title to show, even if the scene has none.
func (s *Scene) Name() string { return cmp.Or(strings.TrimSpace(s.Title), "Untitled scene") }

// SideName is a side's name to show, even if it has none.
func (s *Scene) SideName(side int) string {
	return cmp.Or(strings.TrimSpace(s.Sides[side]), "Side "+strconv.Itoa(side+1))
}

// Try gives the scene as it is after an edit. The edit may change the lists, but not the events or the sheets in them.
func (s *Scene) Try(edit func(*Scene)) *Scene {
	next := *s
	next.Sides = slices.Clone(s.Sides)
	next.Morale = slices.Clone(s.Morale)
	next.Members = slices.Clone(s.Members)
	next.Counters = slices.Clone(s.Counters)
	next.Log = slices.Clone(s.Log)
	edit(&next)
	next.state = replay(next.Members, next.Log)
	return &next
}

// Member finds one of the cast.
func (s *Scene) Member(id ID) (Member, bool) {
	if at, found := s.state.index[id]; found {
		return s.Members[at], true
	}
	return Member{}, false
}

// On lists the members of a side.
func (s *Scene) On(side int) []Member {
	return slices.DeleteFunc(slices.Clone(s.Members), func(m Member) bool { return m.Side != side })
}

// Builds lists the characters of the cast, as they are stored.
func (s *Scene) Builds() (builds []*character.Build) {
	for _, m := range s.Members {
		builds = append(builds, m.Sheet.Build)
	}
	return builds
}

// Under puts the scene and all its cast under other rules, of the same edition.
func (s *Scene) Under(rs *rules.RuleSet) *Scene {
	return s.Try(func(s *Scene) {
		s.Rules = rs
		for i := range s.Members {
			s.Members[i].Sheet = rs.Evaluate(s.Members[i].Sheet.Build)
		}
	})
}
