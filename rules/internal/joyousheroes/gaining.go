package joyousheroes

import (
	"slices"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/words"
)

// holdings is what Wealthy's die gives, from 1 up.
var holdings = []string{
	"a lesser house in another city",
	"a private enterprise",
	"a rural villa",
	"a farm or a merchant ship",
	"a villa in another city",
}

func holds(b *character.Build, id string) bool {
	return slices.Contains(b.Roles, id) || slices.ContainsFunc(b.Traits, func(t character.Trait) bool {
		return t.ID == id
	})
}

func (m *machine) holds(id string) bool { return holds(m.made, id) || slices.Contains(m.unearned, id) }

// obstacle says why the character may not gain a trait.
func (m *machine) obstacle(def *gamefile.Trait) string {
	switch {
	case def.Banned:
		return "The house rules ban it."
	case holds(m.made, def.ID):
		return "The character already has it."
	case len(def.Needs) > 0 && !slices.ContainsFunc(def.Needs, m.holds):
		return "It needs " + words.Or(audit.Names(m.rs, def.Needs)) + "."
	}
	if at := slices.IndexFunc(def.Excludes, m.holds); at >= 0 {
		return "It contradicts " + m.rs.NameOf(def.Excludes[at]) + "."
	}
	held := slices.Clone(m.unearned)
	for _, t := range m.made.Traits {
		held = append(held, t.ID)
	}
	for _, id := range held {
		other := m.rs.Traits.Get(id)
		if other != nil && (slices.Contains(other.Excludes, def.ID) || other.Pair == def.ID) {
			return "It contradicts " + other.Name + "."
		}
	}
	return ""
}

// available reports whether any trait of a group can still be chosen, or rolled.
func (m *machine) available(group string, byRolling bool) bool {
	return slices.ContainsFunc(m.rs.Traits.All(), func(def *gamefile.Trait) bool {
		if def.Group != group {
			return false
		}
		return (!byRolling || len(def.Roll) > 0 && m.result(group, def.Roll) == def) && m.obstacle(def) == ""
	})
}

// result looks up a category, a row and, if given, the die for a split row.
// The last match wins, so that a house rule's trait takes the place of the book's.
func (m *machine) result(group string, dice []int) *gamefile.Trait {
	for _, def := range slices.Backward(m.rs.Traits.All()) {
		if def.Group == group && len(def.Roll) > 0 && def.Roll[0] == dice[0] && def.Roll[1] == dice[1] &&
			(len(def.Roll) == 2 || len(dice) == 2 || def.Roll[2] <= dice[2] && dice[2] <= def.Roll[3]) {
			return def
		}
	}
	return nil
}

func (m *machine) applyGaining(move character.Move) string {
	switch {
	case m.at == rollLevel:
		_, def := m.newest()
		return m.setLevel(def.LevelRoll[move.Dice[0]-1])
	case m.at == pickLevel:
		level, _ := strconv.Atoi(move.Choice)
		return m.setLevel(level)
	case m.at == rollHolding:
		return m.addHolding(move.Dice[0])
	case m.at == rollSplit:
		return m.take(m.result(m.rolling, []int{m.category, m.row, move.Dice[0]}))
	case move.Choice == rules.Finish:
		return "Finished."
	case move.Choice == forgo:
		m.talents = 0
		m.flaws = 0
		m.goToWhatIsOwed()
		return "Nothing was left to take."
	case move.Choice != roll:
		m.mustRoll = m.mustRoll || m.at == extraPair
		return "Chose " + m.gain(m.rs.Traits.Get(move.Choice)) + "."
	case m.at == extraPair:
		m.rolling = flaw
	case m.at == extraTalent:
		m.rolling = talent
	}
	m.category = move.Dice[0]
	m.row = move.Dice[1]
	def := m.result(m.rolling, move.Dice)
	if def != nil && len(def.Roll) > 2 {
		m.at = rollSplit
		return "The row is split."
	}
	return m.take(def)
}

// take gains a rolled trait, or says why it is rolled again.
func (m *machine) take(def *gamefile.Trait) string {
	m.at = rollTable
	if def == nil {
		return "The table has nothing there, so it is rolled again."
	}
	if why := m.obstacle(def); why != "" {
		return def.Name + " is rolled again. " + why
	}
	m.rolled = append(m.rolled, def.ID)
	return "Rolled " + m.gain(def) + "."
}

func (m *machine) gain(def *gamefile.Trait) string {
	m.made.Traits = append(m.made.Traits, character.Trait{ID: def.ID, Level: 1})
	m.unearned = without(m.unearned, def.ID)
	switch {
	case def.Group == talent:
		m.talents--
	case m.flaws > 0:
		m.flaws--
	default:
		m.talents++
	}
	switch {
	case len(def.LevelRoll) > 0:
		m.at = rollLevel
	case len(def.Levels) > 1:
		m.at = pickLevel
	case def.ID == "wealthy":
		m.at = rollHolding
	default:
		m.goToWhatIsOwed()
	}
	return "the " + m.rs.Groups.Name(def.Group) + " " + def.Name
}

func (m *machine) setLevel(level int) string {
	t, def := m.newest()
	t.Level = level
	m.talents += countsAs(*t) - 1
	m.goToWhatIsOwed()
	return def.Name + " is at level " + strconv.Itoa(level) + ". " + def.Levels.At(level)
}

func (m *machine) addHolding(die int) string {
	t, _ := m.newest()
	holding := "no further holding"
	if die <= len(holdings) && die <= m.made.Scores["intellect"] {
		holding = holdings[die-1]
		switch {
		case !m.secondHome:
			t.Detail = "Also " + holding
		case die == len(holdings):
			t.Detail = "Also two villas in other cities"
		default:
			t.Detail += " and " + holding
		}
	}
	if !m.secondHome && holding == holdings[len(holdings)-1] {
		m.secondHome = true
		return "Wealthy gives " + holding + ", and one more roll."
	}
	m.goToWhatIsOwed()
	return "Wealthy gives " + holding + "."
}

// goToWhatIsOwed moves to the step for whatever is still owed.
func (m *machine) goToWhatIsOwed() {
	switch {
	case m.talents <= 0 && m.flaws == 0:
		m.at = extraPair
		m.inPairs = true
		m.mustRoll = false
		m.talents = 0
	case m.inPairs && m.flaws == 0:
		m.at = extraTalent
	default:
		m.at = chooseBase
	}
}
