package fight

import (
	"context"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/tactics"
)

// Tactic is a move, and on whom to make it. A fighter takes the first of its list that it can.
type Tactic struct {
	Action string          `json:"action,omitempty"` // as in a [MoveID]
	With   string          `json:"with,omitempty"`
	Aim    string          `json:"aim,omitempty"`
	Below  int             `json:"below,omitzero"`  // the per cent of a track at which someone is healed
	First  string          `json:"first,omitempty"` // the name of a foe to aim at before the strongest
	Extra  character.Extra `json:",embed"`
}

// Same reports whether two tactics do the same.
func (t Tactic) Same(other Tactic) bool { return t.compiled() == other.compiled() }

func (t Tactic) compiled() tactics.Tactic {
	move := engine.MoveID{Action: t.Action, With: t.With}
	return tactics.Tactic{Move: move, Aim: tactics.Aim(t.Aim), Below: t.Below, First: t.First}
}

func listOf(stored []Tactic) (list []tactics.Tactic) {
	for _, t := range stored {
		list = append(list, t.compiled())
	}
	return list
}

// Said is a tactic with its words.
type Said struct {
	Tactic
	Text   string
	Name   string // of its weapon, spell or action
	Helps  bool   // it is for the fighter or a friend
	IsFree bool   // it does not take the turn's action

	isBlow bool // it is a plain attack in melee
}

// Label is its text, and says whether it is free.
func (s Said) Label() string {
	if s.IsFree {
		return s.Text + " (free action)"
	}
	return s.Text
}

// Tactics is a fighter's list, with those that are free first.
type Tactics []Said

func said(profile *engine.Profile, list []tactics.Tactic) (all Tactics) {
	var free Tactics
	for _, t := range list {
		slot := profile.Slot(t.Move)
		if slot < 0 || profile.Wielding("").Move(slot) == nil {
			continue
		}
		m := profile.Wielding("").Move(slot)
		stored := Tactic{Action: t.Move.Action, With: t.Move.With, Aim: string(t.Aim), Below: t.Below, First: t.First}
		one := Said{Tactic: stored, Text: t.Say(m), IsFree: m.Action.Free, isBlow: m.IsStrike() && !m.Ranged}
		one.Name = strings.TrimPrefix(m.Name, "Cast ")
		one.Helps = m.Action.Helps
		if one.IsFree {
			free = append(free, one)
		} else {
			all = append(all, one)
		}
	}
	return append(free, all...)
}

// String is the list as one sentence, such as "Ward on self; Fire Bolt at the strongest foe."
func (list Tactics) String() string {
	var parts []string
	for i, t := range list {
		label := t.Label()
		if rest, isAttack := strings.CutPrefix(label, "Attack"); isAttack && i > 0 {
			label = "attack" + rest
		}
		switch isLast := i == len(list)-1; {
		case isLast && i > 0 && list[i-1].isBlow: // which has said when it is possible
			parts = append(parts, "otherwise "+label)
		case isLast && i > 0 && !list[i-1].IsFree:
			parts = append(parts, "when that is not possible, "+label)
		case !isLast && t.isBlow: // or it would seem that nothing after it is ever done
			parts = append(parts, label+" if a foe is in reach")
		default:
			parts = append(parts, label)
		}
	}
	if parts == nil {
		return ""
	}
	return strings.Join(parts, "; ") + "."
}

// MarshalText gives the sentence.
func (list Tactics) MarshalText() ([]byte, error) { return []byte(list.String()), nil }

// Stored gives the list without its words.
func (list Tactics) Stored() (stored []Tactic) {
	for _, t := range list {
		stored = append(stored, t.Tactic)
	}
	return stored
}

// Say puts a stored list into words, and passes over the moves that the character no longer has.
func Say(s *rules.Sheet, stored []Tactic) Tactics { return said(engine.NewProfile(s), listOf(stored)) }

// AllTactics lists all that a character's list could hold.
func AllTactics(s *rules.Sheet) Tactics {
	profile := engine.NewProfile(s)
	var all []tactics.Tactic
	for _, m := range profile.Wielding("").Moves() {
		all = slices.Concat(all, tactics.Options(m, true, true))
	}
	return said(profile, all)
}

// Tactics gives the lists that a simulation of the field uses, by side.
func (f Field) Tactics(ctx context.Context) ([][]Tactics, error) {
	crew, err := f.ReadyCrew(ctx)
	if err != nil {
		return nil, err
	}
	return f.tacticsOf(crew), nil
}

// ReadyCrew chooses everyone's tactics.
func (f Field) ReadyCrew(ctx context.Context) (*tactics.Crew, error) {
	crew, err := f.crew()
	if err != nil {
		return nil, err
	}
	effort := tactics.Thorough
	if f.IsRough {
		effort = tactics.Rough
	}
	crew.Choose(ctx, effort)
	return crew, ctx.Err()
}

func (f Field) tacticsOf(crew *tactics.Crew) [][]Tactics {
	return bySide(f, func(fighter int) Tactics {
		return said(crew.Players[0].Fighters[fighter].Profile, crew.Lists[fighter])
	})
}
