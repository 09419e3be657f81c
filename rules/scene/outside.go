package scene

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// Casting is a spell that has been cast outside any scene. Nothing has been taken from anyone yet.
type Casting struct {
	Dice, Says string
	Obstacle   string         // why the rules would not have allowed it, such as for want of energy
	Follows    string         // what it comes to, as sentences
	Caster     map[string]int // what it loses, as in [Scene.Cost]
	Target     map[string]int // likewise; nil if that is the caster, or nobody
}

// SpellOf finds the spell that one of a character's checks casts.
func SpellOf(caster *rules.Sheet, check string) (spell fight.Move, found bool) {
	moves := fight.AtRest(caster).Moves()
	at := slices.IndexFunc(moves, func(m fight.Move) bool { return m.Kind == fight.Spell && m.ID == check })
	if at < 0 {
		return spell, false
	}
	return moves[at], true
}

// Cast rolls a spell's check as it has been asked for, and resolves the rest as a scene would. The target may be the
// caster. If it is nil, only the cost counts.
func Cast(caster, target *rules.Sheet, spell fight.Move, attempt rules.Attempt, random *rand.Rand) (Casting, error) {
	const casterID, otherID = 1, 2
	other := Member{Side: 1, Sheet: cmp.Or(target, caster)}
	action := Action{By: casterID, Move: spell, Targets: []ID{otherID}, Modifier: attempt.Modifier - spell.Handicap}
	if spell.Helps() {
		other.Side = Party
	}
	if target == caster || spell.At == gamefile.AtSelf {
		action.Targets = []ID{casterID}
	}
	s, err := New(caster.Rules).Add(Member{Sheet: caster}, other)
	if err != nil {
		return Casting{}, err
	}
	attempt.Target = cmp.Or(attempt.Target, &spell.Default)
	source := &formula.DiceSource{Random: random}
	made, err := engine.Of(caster.Rules).Attempt(caster, attempt, source)
	if err != nil {
		return Casting{}, err
	}
	casting := Casting{Dice: made.Dice, Says: made.Says}
	changes := []Change{{Who: casterID, Lost: withoutZeros(made.Cost)}}
	if !spell.IsCheck() {
		casting.Obstacle = s.Obstacle(action)
		changes, err = s.afterCheck(action, made.Succeeds, source)
	}
	if target == nil {
		changes = slices.DeleteFunc(changes, func(c Change) bool { return c.Who != casterID })
	}
	after := s.Record(Event{Changes: changes})
	casting.Follows = s.Tell(changes)
	casting.Caster = withoutZeros(after.Cost(s.Members[0]))
	casting.Target = withoutZeros(after.Cost(s.Members[1]))
	return casting, err
}

// afterCheck resolves an action whose check has been rolled already, with some source's dice.
func (s *Scene) afterCheck(a Action, passes bool, rolled *formula.DiceSource) ([]Change, error) {
	source := &formula.DiceSource{Random: rolled.Random}
	for _, die := range rolled.Thrown {
		source.Typed = append(source.Typed, die.Face)
	}
	t, m, err := s.prepare(a, source)
	if err != nil {
		return nil, err
	}
	t.Passes = &passes
	t.Use(t.fighters[a.By], m, &inTurn{targets: []*combat.Fighter{t.fighters[a.Targets[0]]}}, a.Modifier)
	return t.changes, nil
}
