package fight

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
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

	Action      MoveID // none for a check, whose effect the GM decides
	At          string // whom an action is for: [gamefile.AtEnemy] and so on
	Targets     int    // how many it can be made on, in all
	UsesLeft    *int   // in this fight, if it has only so many
	IsFree      bool   // it does not take the turn's action
	IsUntrained bool   // it is a check of a skill that the fighter does not hold
	IsForFights bool   // it is a check of a value that the fight rule reads, such as initiative
	IsStandIn   bool   // the numbers of its weapon are ours, and not the rulebook's
	Handicap    int    // the modifier of its check for what the fighter has lost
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
		move.IsUntrained = check.Subject != "" && !check.IsHeld
		move.IsForFights = slices.Contains(f.rule().Reads(), check.ID)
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
	move.IsFree = m.Action.Free
	if m.Parts != nil {
		move.Targets = len(m.Parts) * m.Times
	}
	if m.UsesLine() && !m.AlwaysHits {
		move.Modifier = "Attack modifier"
	} else if m.Action.Check != nil {
		move.Modifier = "Modifier"
	}
	if m.UsesLine() {
		row := m.LineRow()
		move.IsStandIn = row.StandIn
		figures := fmt.Sprintf("Attack %s (before any wounds or conditions), damage %s.", row.Cells[0], row.Cells[2])
		if row.Cells[0] == "" {
			figures = fmt.Sprintf("Damage %s.", row.Cells[2])
		}
		move.About = strings.TrimSpace(figures + " " + move.About)
		if m.IsStrike() {
			move.Kind = Strike
			move.Name = row.Label
		}
	}
	if isSpell(m) {
		move.Kind = Spell
	}
	if usesLeft != engine.Unlimited {
		move.UsesLeft = &usesLeft
	}
	return move
}

func isSpell(m *engine.Move) bool {
	return m.Action.Spends != nil || m.Action.Check != nil && m.Action.Check.Spends != nil
}
