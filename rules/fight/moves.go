package fight

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// MoveID tells a fighter's attacks and actions apart.
type MoveID struct {
	Action string // the action's id; none for a plain attack
	With   string // the name of the weapon or the spell, if the action is for each of some
}

// MoveKind sorts what a fighter can do.
type MoveKind int

const (
	Strike MoveKind = iota // a plain attack under the fight rule
	Feat                   // an action of the game's that costs nothing from a track
	Spell                  // an action or a check that does
	Test                   // any other check
)

// Move is something that a fighter can attempt.
type Move struct {
	rules.Check // for an attack or an action, only its Name and Modifier, and the ID of any check that it rolls
	Kind        MoveKind
	About       string

	Action   MoveID // none for a check, whose effect the GM decides
	At       string // whom an action is for: [gamefile.AtEnemy] and so on
	Targets  int    // how many it can be made on, in all
	Handicap int    // the modifier of its check for what the fighter has lost
}

// IsCheck reports whether it is only a check.
func (m Move) IsCheck() bool { return m.Action == MoveID{} }

// Helps reports whether it is for its user or a friend.
func (m Move) Helps() bool { return m.At == gamefile.AtSelf || m.At == gamefile.AtAlly }

// Moves lists a fighter's attacks, then its actions and spells, and then its other checks.
func (f Fighter) Moves() (moves []Move) {
	_, own := f.alone()
	for _, m := range own.Figures.Moves() {
		moves = append(moves, moveOf(m, own.UsesLeft(m)))
	}
	actions := len(moves)
	for _, check := range own.Figures.Checks(f.Affected()) {
		rollsIt := func(m Move) bool { return m.Action == MoveID(check.Move) }
		if at := slices.IndexFunc(moves[:actions], rollsIt); at >= 0 {
			moves[at].ID = check.ID
			moves[at].Handicap = check.Handicap
			continue
		}
		move := Move{Check: check.Check, Kind: Test, About: check.About, Targets: 1, Handicap: check.Handicap}
		if check.Spends {
			move.Kind = Spell
		}
		moves = append(moves, move)
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return int(a.Kind - b.Kind) })
	return moves
}

func moveOf(m *engine.Move, usesLeft int) Move {
	move := Move{Kind: Feat, About: m.About(), Action: MoveID(m.ID), At: m.Action.At, Targets: m.Targets * m.Times}
	move.Name = m.Name
	if m.Parts != nil {
		move.Targets = len(m.Parts) * m.Times
	}
	if m.UsesLine() || m.Action.Check != nil {
		move.Modifier = "Modifier"
	}
	if m.UsesLine() {
		row := m.LineRow()
		move.About = strings.TrimSpace(fmt.Sprintf("Attack %s, damage %s. %s", row.Cells[0], row.Cells[2], move.About))
		if m.IsStrike() {
			move.Kind = Strike
			move.Name = row.Label
		}
	}
	if isSpell(m) {
		move.Kind = Spell
	}
	if usesLeft != engine.Unlimited {
		move.About = strings.TrimSpace(move.About + " " + words.Labelled(words.Count(usesLeft, "use")) + " left.")
	}
	return move
}

func isSpell(m *engine.Move) bool {
	return m.Action.Spends != nil || m.Action.Check != nil && m.Action.Check.Spends != nil
}

// Die is one that a move has asked for. With no Name, it is the margin of a contest.
type Die struct {
	For, Name string
	Face      int
}

// DiceText names some dice in their order, as "attack d20, damage 2d6" does.
func DiceText(dice []Die) string {
	var parts []string
	for len(dice) > 0 {
		first := dice[0]
		count := 1
		for count < len(dice) && dice[count].For == first.For && dice[count].Name == first.Name {
			count++
		}
		name := first.Name
		if name == "" {
			name = "(of the whole contest, below 0 if it is lost)"
		} else if count > 1 {
			name = strconv.Itoa(count) + name
		}
		parts = append(parts, strings.TrimSpace(first.For+" "+name))
		dice = dice[count:]
	}
	return strings.Join(parts, ", ")
}
