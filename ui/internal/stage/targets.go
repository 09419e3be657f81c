package stage

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// needsTarget reports whether a move cannot be rolled until the GM has said on whom.
func needsTarget(move fight.Move) bool {
	return move.Opposed || !move.IsCheck() && move.At != gamefile.AtSelf
}

func (t *turn) isTarget(id scene.ID) bool {
	return t.aim != nil && t.aim.Move.At != gamefile.AtSelf && slices.Contains(t.aim.Targets, id)
}

// isAwaitingTarget reports whether a press anywhere on a member's row makes it a target.
func (t *turn) isAwaitingTarget() bool {
	return t.aim != nil && t.aim.isChosen && needsTarget(t.aim.Move) && t.proposal == nil
}

// suits reports whether a member is on the right side for a move of the actor's.
func (t *turn) suits(move fight.Move, id scene.ID) bool {
	return id == t.actor && move.Helps() || t.scene().LikelyTarget(t.actor, move, id) == id
}

// pressed makes a member the target, or one of them. It rolls nothing, so that the GM can compare the chances.
func (t *turn) pressed(id scene.ID) {
	a := t.aim
	if a == nil || a.Move.At == gamefile.AtSelf {
		return
	}
	if !a.isChosen && t.scene().LikelyTarget(a.By, a.Move, id) != id { // the GM only wants to look at it
		return
	}
	at := slices.Index(a.Targets, id)
	switch {
	case !a.hasOwnTargets || a.Move.Targets == 1:
		a.Targets = []scene.ID{id}
	case at < 0:
		a.Targets = append(a.Targets[:min(len(a.Targets), a.Move.Targets-1)], id)
	case len(a.Targets) > 1:
		a.Targets = slices.Delete(a.Targets, at, at+1)
	}
	a.hasOwnTargets = true
	if t.proposal != nil {
		t.proposal.ruling = scene.Ruling{}
	}
	t.reaim()
}

// rollOn makes a member a target of the chosen move, and rolls it.
func (t *turn) rollOn(id scene.ID) {
	if !t.aim.hasOwnTargets || !t.isTarget(id) {
		t.pressed(id)
	}
	t.roll()
}

// targeting is what the roster shows of an aim.
type targeting struct {
	targets   []scene.ID
	isAwaited bool // so that everyone else whom the move suits has a button
}

func (t *turn) currentTargeting() targeting {
	if t.aim == nil {
		return targeting{}
	}
	return targeting{slices.Clone(t.aim.Targets), t.isAwaitingTarget()}
}

// showTargeting redraws the roster only if it would look different.
func (t *turn) showTargeting() {
	now := t.currentTargeting()
	if now.isAwaited != t.targeting.isAwaited || !slices.Equal(now.targets, t.targeting.targets) {
		t.targeting = now
		t.roster.redraw()
	}
}

// targetMarks is a row's Target tag, or the button that makes its member the target and rolls in one click.
func (r *roster) targetMarks() (kit.Object, func(scene.ID)) {
	var shown scene.ID
	label := kit.Strong("Target").Sized(0.8).Colored(theme.ColorNameForegroundOnPrimary)
	tag := kit.NewBox(theme.ColorNamePrimary, kit.Pad(0.35, 0.05, label))
	roll := r.refocused(func() { r.turn.rollOn(shown) })
	// It takes two lines, so that a narrow window has room for the name.
	verbs := kit.Column(-0.25, kit.Body("Target").Sized(0.75).Centered(), kit.Body("and roll").Sized(0.75).Centered())
	button := kit.NewPressable(kit.Pad(0.35, 0, verbs), roll)
	button.Resting(theme.ColorNameButton, theme.ColorNameInputBorder)
	marks := kit.Pad(0.15, 0, kit.Row(0, tag, button))
	marks.Hidden = true
	return marks, func(id scene.ID) {
		shown = id
		isTarget := r.turn.isTarget(id)
		isOffered := !isTarget && r.turn.isAwaitingTarget() && r.turn.suits(r.turn.aim.Move, id)
		kit.SetVisible(tag, isTarget)
		kit.SetVisible(button, isOffered)
		kit.SetVisible(marks, isTarget || isOffered)
	}
}
