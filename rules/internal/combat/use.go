package combat

import (
	"slices"

	"traitsmith/rules/internal/engine"
)

// Aim picks the targets of a move, anew for each time that it is made and for each of its parts.
type Aim interface {
	// Pick appends as many as the move can reach at once, or fewer.
	Pick(targets []*Fighter, by *Fighter, m *engine.Move) []*Fighter
}

// Use makes a move, and reports whether it found a target. It does not ask whether the fighter can make it.
// The modifier is added to the move's check.
func (b *Battle) Use(f *Fighter, m *engine.Move, aim Aim, modifier int) bool {
	if m.Parts != nil {
		return b.useParts(f, m, aim)
	}
	b.targets = aim.Pick(b.targets[:0], f, m)
	if len(b.targets) == 0 {
		return false
	}
	if m.IsStrike() && !m.IsInHand {
		b.TakeUp(f, m.ID.With)
	}
	if m.IsPlain {
		b.Strike(f, m, b.targets[0])
		return true
	}
	works := b.begin(f, m, b.targets[0], modifier)
	for time := 0; works && time < m.Times && f.Standing == Up; time++ {
		if time > 0 {
			b.targets = aim.Pick(b.targets[:0], f, m)
		}
		for i, target := range b.targets {
			if time > 0 || i > 0 { // the first has been faced for the cost, which may have rolled some steps
				b.face(f, m, target, i > 0)
			}
			b.resolve(f, m, target)
		}
	}
	if m.Reload > 0 && b.Rule.Reloading >= 0 && f.Standing == Up {
		b.give(f, b.Rule.Reloading, 1, m.Reload, nil)
	}
	return true
}

// Strike makes a move that is plain, with the line that the fighter holds.
func (b *Battle) Strike(f *Fighter, m *engine.Move, target *Fighter) {
	if b.Listen != nil {
		b.Listen(Change{Kind: Makes, Who: f, On: target, Move: m})
	}
	b.face(f, m, target, false)
	b.resolve(f, m, target)
}

// useParts makes each of a move's attacks that can be made, on a target of its own.
func (b *Battle) useParts(f *Fighter, m *engine.Move, aim Aim) bool {
	canBeMade := func(part *engine.Move) bool { return b.CanMake(f, part) }
	first := slices.IndexFunc(m.Parts, func(part *engine.Move) bool { return canBeMade(part) && b.hasTarget(f, part) })
	if first < 0 {
		return false
	}
	works := b.begin(f, m, f, 0)
	for range m.Times {
		for _, part := range m.Parts {
			if works && f.Standing == Up && canBeMade(part) {
				b.Use(f, part, aim, 0)
			}
		}
	}
	return true
}

func (b *Battle) hasTarget(f *Fighter, m *engine.Move) bool {
	return slices.ContainsFunc(b.Fighters, func(target *Fighter) bool { return b.Suits(f, m, target) })
}

// TakeUp has a fighter defend with one of its lines from now on.
func (b *Battle) TakeUp(f *Fighter, line string) {
	changes := line != "" && line != f.Profile.Wielding(f.Wields).Wields()
	f.Wield(line)
	f.refresh()
	if changes {
		b.tell(Change{Kind: Wields, Who: f})
	}
}

// face readies the bout for a move against one target.
func (b *Battle) face(f *Fighter, m *engine.Move, target *Fighter, keepsShared bool) *engine.Bout {
	b.parties = [2]*Fighter{f, target}
	b.action.Face(m, &f.State, target.Figures, &target.State, target.Index, keepsShared)
	if b.working != nil {
		b.working.Whose = ""
		if len(b.targets) > 1 {
			b.working.Whose = target.Name()
		}
	}
	return &b.action
}

// begin rolls a move's check and pays for it. It reports whether the move goes on.
func (b *Battle) begin(f *Fighter, m *engine.Move, first *Fighter, modifier int) (works bool) {
	a := m.Action
	b.tell(Change{Kind: Makes, Who: f, On: first, Move: m})
	b.face(f, m, first, false)
	if m.Uses != engine.Unlimited {
		b.countUses(f, m, 1)
	}
	works = a.Check == nil || b.rollCheck(f, m, modifier)
	if a.Check != nil && b.Passes != nil {
		works = *b.Passes
	}
	if a.Check != nil || a.Spends != nil {
		b.payFor(f, m, works)
	}
	if !works {
		b.tell(Change{Kind: FailsCheck, Who: f, Move: m})
	}
	return works
}

// countUses counts uses of a move, or gives some back, and does the same for the moves that share its uses.
func (b *Battle) countUses(f *Fighter, m *engine.Move, uses int) {
	for _, sharer := range m.Sharing() {
		f.AddUses(sharer.Slot, uses)
		b.tell(Change{Kind: CountsUses, Who: f, Move: sharer, Amount: uses})
	}
}

func (b *Battle) modifierOf(m *engine.Move) int {
	if m.Action.Modifier == nil {
		return 0
	}
	return bounded(b.action.Work(m.Action.Modifier))
}

func (b *Battle) rollCheck(f *Fighter, m *engine.Move, modifier int) bool {
	modifier += b.modifierOf(m)
	b.check.ReadyCheck(m, &f.State, modifier)
	if b.working == nil {
		return b.check.RollCheck(m)
	}
	source := b.Dice.Source
	before := len(source.Thrown)
	source.For = m.Name
	source.Whose = ""
	succeeds := b.check.RollCheck(m)
	var faces []int
	for _, die := range source.Thrown[before:] {
		faces = append(faces, die.Face)
	}
	b.working.Lines = append(b.working.Lines, m.ExplainCheck(&f.State, modifier, faces)...)
	return succeeds
}

// costs gives what a move spends: its own costs, or without any, those of its check.
func costs(a *engine.Action, works bool) (amounts []engine.Amount, areTheChecks bool) {
	amounts = a.Spends
	onFailure := a.SpendsOnFailure
	areTheChecks = amounts == nil && a.Check != nil
	if areTheChecks {
		amounts = a.Check.Spends
	}
	if !works && onFailure != nil {
		return onFailure, false
	}
	if !works && areTheChecks && a.Check.SpendsOnFailure != nil {
		return a.Check.SpendsOnFailure, true
	}
	return amounts, areTheChecks
}

func (b *Battle) payFor(f *Fighter, m *engine.Move, works bool) {
	amounts, areTheChecks := costs(m.Action, works)
	isHarm := false
	for _, cost := range amounts {
		if areTheChecks {
			b.spend(f, cost.Index, bounded(b.check.Work(cost.Term)))
		} else {
			b.spend(f, cost.Index, bounded(b.action.Work(cost.Term)))
		}
		isHarm = isHarm || b.Rule.Tracks[cost.Index].IsHarmed
	}
	if isHarm {
		b.settle(f)
	}
}
