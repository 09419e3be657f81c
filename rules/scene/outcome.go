package scene

import (
	"maps"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/words"
)

// Outcome is what came of an action, or of something that the GM has typed.
// It is only a proposal, which the GM may change with a [Ruling].
type Outcome struct {
	Succeeds bool
	Says     string
	Working  []string
	Dice     []fight.Die
	Changes  []Change

	deed *Deed
}

// Propose gives all that follows from some changes by the rules: harm overflows, saves are rolled, sleepers wake.
func (s *Scene) Propose(changes []Change, ruling Ruling, dice Dice) (Outcome, error) {
	var seated []ID
	for _, change := range changes {
		seated = append(seated, change.Who)
	}
	t := s.table(dice.source(), seated...)
	t.follow(ruling)
	for _, change := range changes {
		t.make(change)
	}
	outcome := t.outcome()
	outcome.Says = s.Tell(outcome.Changes)
	if names := s.unharmed(changes); names != nil && outcome.Says == "" {
		outcome.Says = "0 damage to " + words.And(names) + "."
	}
	return outcome, t.source.Err
}

// unharmed names those for whom a wound was typed that came to nothing.
func (s *Scene) unharmed(changes []Change) (names []string) {
	for _, change := range changes {
		if len(change.Lost) > 0 && withoutZeros(change.Lost) == nil {
			names = append(names, s.name(change.Who))
		}
	}
	return names
}

// make has the battle resolve a change's amounts and its condition, and records the rest as it is.
func (t *table) make(change Change) {
	f := t.fighters[change.Who]
	var losses []combat.Loss
	for track, rule := range t.Rule.Tracks {
		if amount := change.Lost[rule.ID]; amount != 0 {
			losses = append(losses, combat.Loss{Track: track, Amount: amount})
		}
	}
	gains := change.Gains
	change.Lost = nil
	change.Gains = nil
	if !change.isEmpty() {
		t.changes = append(t.changes, change)
	}
	t.Suffer(f, losses)
	if gains == nil {
		return
	}
	held := gains.HeldUnder(t.Rule, len(t.Sides))
	if gains.Side == 0 && f.OwnSide == Party {
		held.ForSide = min(Party+1, len(t.Sides)-1)
	}
	if held.Condition.Disarms && held.Weapon == "" {
		held.Weapon = f.Figures.Wields()
	}
	t.Impose(f, held)
}

// Lost gives what the outcome takes from a member, by track. Temporary points count too.
func (o Outcome) Lost(who ID) map[string]int { return lostIn(o.Changes, who) }

func lostIn(changes []Change, who ID) map[string]int {
	lost := map[string]int{}
	for _, change := range changes {
		if change.Who != who {
			continue
		}
		for track, amount := range change.Lost {
			lost[track] += amount
		}
		for track, amount := range change.Temporary {
			lost[track] -= min(amount, 0)
		}
	}
	return withoutZeros(lost)
}

// withoutZeros gives nil if nothing is left.
func withoutZeros(amounts map[string]int) map[string]int {
	amounts = maps.Clone(amounts)
	maps.DeleteFunc(amounts, func(_ string, amount int) bool { return amount == 0 })
	if len(amounts) == 0 {
		return nil
	}
	return amounts
}
