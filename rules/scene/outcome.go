package scene

import (
	"maps"
	"math/rand/v2"
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/formula"
)

// Outcome is what came of an action, or of something that the GM has typed.
// It is only a proposal, which the GM may change.
type Outcome struct {
	Succeeds bool
	Says     string
	Working  []string
	Dice     []fight.Die
	Changes  []Change
}

func (t *table) outcome() Outcome {
	return Outcome{Working: t.working.Lines, Dice: t.dice(), Changes: t.changes}
}

// Propose gives all that follows from some changes by the rules: harm overflows, saves are rolled, sleepers wake.
// It takes the faces of real dice first.
func (s *Scene) Propose(changes []Change, faces []int, random *rand.Rand) (Outcome, error) {
	var seated []ID
	for _, change := range changes {
		seated = append(seated, change.Who)
	}
	t := s.table(&formula.DiceSource{Typed: faces, Random: random}, seated...)
	for _, change := range changes {
		t.make(change)
	}
	return t.outcome(), t.source.Err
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
func (o Outcome) Lost(who ID) map[string]int {
	lost := map[string]int{}
	for _, change := range o.Changes {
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

// Ruling is an outcome as the GM has it.
type Ruling struct {
	Succeeds bool
	Lost     map[ID]map[string]int // for each member that the GM was asked about
	Spared   []*fight.Condition    // those of the outcome's changes that are not gained after all
}

// Overrule gives an outcome as the GM has it. Its working says so, if that differs from the rules.
// For a member whose amounts have changed, what follows from them is resolved anew.
func (s *Scene) Overrule(o Outcome, ruling Ruling, random *rand.Rand) Outcome {
	var anew []Change
	for _, who := range slices.Sorted(maps.Keys(ruling.Lost)) {
		if lost := withoutZeros(ruling.Lost[who]); !maps.Equal(lost, o.Lost(who)) {
			anew = append(anew, Change{Who: who, Lost: lost})
		}
	}
	if anew == nil && ruling.Spared == nil && ruling.Succeeds == o.Succeeds {
		return o
	}
	var kept []Change
	for _, change := range o.Changes {
		change = change.overruled(ruling, slices.ContainsFunc(anew, func(c Change) bool { return c.Who == change.Who }))
		if !change.isEmpty() {
			kept = append(kept, change)
		}
	}
	follows, _ := s.Record(Event{Changes: kept}).Propose(anew, nil, random) // no die is typed, so none is refused
	o.Changes = append(kept, follows.Changes...)
	o.Working = slices.Concat(o.Working, []string{"The GM has changed the result."}, follows.Working)
	if ruling.Succeeds && !o.Succeeds {
		o.Says = "It succeeds, by the GM's word."
	} else if o.Succeeds && !ruling.Succeeds {
		o.Says = "It fails, by the GM's word."
	}
	o.Succeeds = ruling.Succeeds
	return o
}

// overruled is a change without the condition that the GM has spared its member, and without any amounts that are
// being resolved anew.
func (c Change) overruled(ruling Ruling, hasNewAmounts bool) Change {
	isSpared := c.Gains != nil && slices.Contains(ruling.Spared, c.Gains)
	if isSpared || hasNewAmounts && c.Gains == nil {
		c.Out = nil
		c.Leaves = ""
	}
	if isSpared {
		c.Gains = nil
	}
	if hasNewAmounts {
		c.Lost = nil
		c.Fell = nil
		c.Temporary = maps.Clone(c.Temporary)
		maps.DeleteFunc(c.Temporary, func(_ string, amount int) bool { return amount < 0 })
	}
	return c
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
