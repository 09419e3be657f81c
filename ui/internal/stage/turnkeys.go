package stage

import (
	"fmt"
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// begin starts an action from the keyboard: it aims the usual move, and waits for real dice or for Enter.
func (t *turn) begin() {
	s := t.scene()
	switch m, _ := s.Member(t.actor); {
	case s.Rules.Contest != nil:
		t.conflictDialog()
	case t.moves == nil:
		const pattern = "%s gives %s no attack or check to roll. Type the damage or add a condition instead."
		kit.Tell("Nothing to roll", fmt.Sprintf(pattern, s.Rules.Name, m.Name()))
	default:
		t.chooseForMarked(t.usualMove())
		kit.Focus(t.dice.content)
	}
}

// search rolls any move, found by its name, on the marked one or on its likely target.
func (t *turn) search() {
	if t.moves == nil {
		t.begin() // which says so
		return
	}
	pickMove(t.inOfferedOrder(t.scene()), func(move fight.Move) {
		t.chooseForMarked(move)
		t.roll()
	})
}

// chooseForMarked lets those who are marked or ticked come before the target of the actor's tactics.
func (t *turn) chooseForMarked(move fight.Move) {
	if chosen := t.roster.chosen(); len(chosen) > 1 || chosen[0] != t.actor {
		t.aim = nil
	}
	t.choose(move)
}

func (t *turn) stepMove(by int) {
	moves := t.inOfferedOrder(t.scene())
	at := slices.IndexFunc(moves, func(m fight.Move) bool { return m.Name == t.aim.Move.Name })
	t.choose(moves[min(max(at+by, 0), len(moves)-1)])
}

// stepTarget goes round those who are of the right side for the move.
func (t *turn) stepTarget(by int) {
	a := t.aim
	var suited []scene.ID
	for _, place := range t.roster.list.Items() {
		if t.suits(a.Move, place.Who) {
			suited = append(suited, place.Who)
		}
	}
	if suited == nil || !needsTarget(a.Move) {
		return
	}
	at := slices.IndexFunc(suited, func(id scene.ID) bool { return slices.Contains(a.Targets, id) })
	a.Targets = []scene.ID{suited[(max(at, 0)+by+len(suited))%len(suited)]}
	a.hasOwnTargets = true
	t.reaim()
}

// focusDice reports whether the action has any.
func (t *turn) focusDice() bool {
	if t.proposal != nil {
		t.result.unfold(true)
		kit.LayOutAll(t.content)
		return kit.Focus(t.result.dice.Container)
	}
	return kit.Focus(t.dice.content)
}
