package scene

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/character"
	"traitsmith/rules/edition"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
)

// ruleOf is empty for a game without one.
func ruleOf(rs *rules.RuleSet) fight.Rule {
	rule, _ := fight.RuleOf(rs)
	return rule
}

// Add gives some members their ids, and numbers those whose name is taken.
// They must be of the scene's game and edition.
func (s *Scene) Add(members ...Member) (*Scene, error) {
	if len(s.Members)+len(members) > MostMembers {
		return nil, fmt.Errorf("a scene can hold at most %d characters and creatures", MostMembers)
	}
	for _, m := range members {
		if err := s.Admits(m.Sheet); err != nil {
			return nil, err
		}
	}
	return s.Try(func(next *Scene) {
		id := s.highestID()
		for _, m := range members {
			id++
			m.ID = id
			m.Side = min(m.Side, len(s.Sides)-1)
			m.Sheet = s.Rules.Evaluate(m.Sheet.Build)
			if m.File == "" {
				m.Sheet = next.numbered(m.Sheet)
			}
			next.Members = append(next.Members, m)
		}
	}), nil
}

// Admits says why a character cannot be in the scene, if it cannot.
func (s *Scene) Admits(sheet *rules.Sheet) error {
	switch {
	case sheet.Build.System != s.Rules.ID:
		return fmt.Errorf("%s belongs to %s, but the scene's game "+
			"is %s", sheet.Build.Title(), sheet.Rules.Name, s.Rules.Name)
	case sheet.Rules.Edition != s.Rules.Edition:
		return fmt.Errorf("%s uses edition %d of the game, but the scene uses edition %d",
			sheet.Build.Title(), sheet.Rules.Edition, s.Rules.Edition)
	}
	return nil
}

// highestID counts those that only the log remembers, whose wounds a newcomer must not inherit.
func (s *Scene) highestID() (highest ID) {
	for _, m := range s.Members {
		highest = max(highest, m.ID)
	}
	for _, event := range s.Log {
		highest = max(highest, event.highestID())
	}
	return highest
}

var numberAtEnd = regexp.MustCompile(`\s+\d+$`)

func unnumbered(name string) string { return numberAtEnd.ReplaceAllString(strings.TrimSpace(name), "") }

func (s *Scene) numbered(sheet *rules.Sheet) *rules.Sheet {
	taken := map[string]bool{}
	for _, m := range s.Members {
		taken[m.Name()] = true
	}
	name := sheet.Build.Title()
	if !taken[name] {
		return sheet
	}
	stem := unnumbered(name)
	for number := 2; taken[name]; number++ {
		name = stem + " " + strconv.Itoa(number)
	}
	return sheet.Try(func(b *character.Build) { b.Name = name })
}

// Copy is another of a member, which belongs to the scene alone.
func (m Member) Copy() Member {
	m.File = ""
	m.Main = false
	m.Sheet = m.Sheet.Try(func(b *character.Build) {
		b.Identity = ""
		b.SentCopy = ""
		b.LastImport = ""
	})
	return m
}

// Edit changes one member.
func (s *Scene) Edit(id ID, edit func(*Member)) *Scene {
	at, found := s.state.index[id]
	if !found {
		return s
	}
	return s.Try(func(s *Scene) { edit(&s.Members[at]) })
}

// CheckReroll says why a member cannot be generated anew, if it cannot.
func (s *Scene) CheckReroll(id ID) error {
	switch m, found := s.Member(id); {
	case !found:
		return errors.New("that character is no longer in the scene")
	case m.File != "":
		return fmt.Errorf("%s is a character of the campaign", m.Name())
	case m.Kind == nil:
		return fmt.Errorf("%s was not generated", m.Name())
	case s.hasBeenHurt(m):
		return fmt.Errorf("%s has been hurt", m.Name())
	}
	return nil
}

// hasBeenHurt counts wounds that have healed too, since the log would replay them on whoever took the member's place.
func (s *Scene) hasBeenHurt(m Member) bool {
	hurts := func(change Change) bool { return change.Who == m.ID && anyLoss(change.Lost) }
	inLog := slices.ContainsFunc(s.Log, func(event *Event) bool { return slices.ContainsFunc(event.Changes, hurts) })
	return inLog || anyLoss(m.Sheet.Build.Lost) || s.IsOut(m.ID)
}

func anyLoss(lost map[string]int) bool {
	for _, amount := range lost {
		if amount > 0 {
			return true
		}
	}
	return false
}

// Reroll generates a member anew, as the same kind.
func (s *Scene) Reroll(id ID, seed uint64) (*Scene, error) {
	if err := s.CheckReroll(id); err != nil {
		return nil, err
	}
	old, _ := s.Member(id)
	sheet, err := generate.Seeded(s.Rules, seed).Make(old.Kind.Archetype, old.Kind.Power)
	if err != nil {
		return nil, err
	}
	if sheet.Build.StatBlock {
		sheet = sheet.Try(func(b *character.Build) { b.Name = old.Sheet.Build.Name })
	} else {
		sheet = s.numbered(sheet)
	}
	return s.Edit(id, func(m *Member) {
		m.Sheet = sheet
		m.Tuned = false
		m.Tactics = nil
	}), nil
}

// Remove takes a member out of the cast. If it was acting, the turn passes.
func (s *Scene) Remove(id ID, random *rand.Rand) *Scene {
	s = s.Try(func(s *Scene) { s.Members = slices.DeleteFunc(s.Members, func(m Member) bool { return m.ID == id }) })
	if s.Acting() == id && !s.Ended() {
		return s.Next(random)
	}
	return s
}

// RemoveSide takes a side away. Anyone on it joins the one before it.
func (s *Scene) RemoveSide(side int) *Scene {
	return s.Try(func(s *Scene) {
		s.Sides = slices.Delete(s.Sides, side, side+1)
		if side < len(s.Morale) {
			s.Morale = slices.Delete(s.Morale, side, side+1)
		}
		for i, m := range s.Members {
			if m.Side >= side {
				s.Members[i].Side = max(m.Side-1, 0)
			}
		}
	})
}

// MoveTo moves the scene, its house rules and its cast to a newer edition.
func (s *Scene) MoveTo(newer int) (*Scene, error) {
	blank, _, err := edition.Character(s.Rules.NewCharacter(), newer, edition.KeepHouseRules)
	if err != nil {
		return nil, err
	}
	members := slices.Clone(s.Members)
	for i, m := range members {
		members[i].Sheet, _, err = edition.Character(m.Sheet, newer, edition.KeepHouseRules)
		if err != nil {
			return nil, err
		}
	}
	return s.Try(func(s *Scene) {
		s.Members = members
		s.EachRound = ruleOf(blank.Rules).EachRound
	}).Under(blank.Rules), nil
}

// group is those of a side that are alike.
type group struct {
	side int
	name string
}

func (s *Scene) groupOf(m Member) group {
	if m.Kind != nil && m.File == "" {
		return group{m.Side, m.Kind.Name(s.Rules)}
	}
	return group{m.Side, unnumbered(m.Name())}
}

// Kind says in a few words what a member is, or nothing if its name says so.
func (s *Scene) Kind(m Member) string {
	kind := m.Sheet.Kind()
	if m.Kind != nil && m.Kind.Archetype != "" {
		kind = m.Kind.Name(s.Rules)
	}
	if kind == unnumbered(m.Name()) {
		return ""
	}
	return kind
}

// About is a member's side and kind.
func (s *Scene) About(m Member) string {
	return strings.TrimSuffix(s.SideName(m.Side)+" · "+s.Kind(m), " · ")
}

// List writes some members as in "Sarn, 2 × Thief".
func (s *Scene) List(members []Member) string {
	var names, parts []string
	counts := map[string]int{}
	generated := map[string]bool{}
	for _, m := range members {
		name := s.groupOf(m).name
		if counts[name] == 0 {
			names = append(names, name)
		}
		counts[name]++
		generated[name] = m.Kind != nil && m.File == ""
	}
	for _, name := range names {
		if counts[name] > 1 || generated[name] {
			name = cast.Times(counts[name], name)
		}
		parts = append(parts, name)
	}
	return strings.Join(parts, ", ")
}
