package stage

import (
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// showButtons keeps what comes next on the main button, so that the hand can stay there.
func (t *turn) showButtons(s *scene.Scene) {
	main := kit.Answer{Label: nextLabel(s), Action: t.goOn}
	var others []kit.Answer
	accept := kit.Answer{Label: "Accept", Action: func() { t.acceptAny() }}
	cancel := kit.Answer{Label: "Cancel", Action: t.cancel}
	again := kit.Answer{Label: "Roll again", Action: t.roll}
	switch {
	case t.proposal != nil && t.endsTurn(s):
		main.Label = "Accept and next turn"
		accept.Label = "Accept and act again"
		others = []kit.Answer{cancel, again, accept}
	case t.proposal != nil:
		main = accept
		others = []kit.Answer{cancel, again}
	case t.aim != nil:
		main = kit.Answer{Label: "Roll", Action: t.roll}
		if t.aim.isChosen {
			others = []kit.Answer{cancel}
		}
	case s.IsDecided() && !s.Ended():
		main = kit.Answer{Label: "End the fight…", Action: t.endDialog}
	case t.stepsIn != 0:
		main = cancel
	case t.awaitsAChoice(s):
		main = kit.Answer{} // an action comes first
	}
	if !t.isUnderWay() && t.advice.canPlay(s) {
		others = append(others, kit.Answer{Label: "Auto-play foes' turns", Action: t.advice.playFoes})
	}
	t.buttons.Set(others)
	t.main.Label.Set(main.Label)
	t.mainDo = main.Action
	t.main.SetEnabled(t.proposal != nil || t.aim == nil || t.mayRoll())
	kit.SetVisible(t.main, main.Action != nil && (s.IsFight() && !s.Ended() || t.aim != nil))
}

// awaitsAChoice reports whether it is the turn of someone who could act, and nothing has been chosen for them.
func (t *turn) awaitsAChoice(s *scene.Scene) bool {
	isTheirTurn := s.Round() > 0 && t.actor == s.Acting() && !s.Ended() && !s.IsDecided()
	return isTheirTurn && t.aim == nil && !s.HasActed() && s.Fighter(t.actor).Hindrance() == ""
}

func (t *turn) promptText(s *scene.Scene) string {
	isBeforeTheFight := s.IsFight() && s.Round() == 0 && t.aim == nil && !s.Ended()
	if !t.awaitsAChoice(s) && !isBeforeTheFight || len(t.tiles.shown) == 0 {
		return ""
	}
	prompt := "Click a weapon, a spell or another action above."
	if isBeforeTheFight {
		prompt = "The fight has not begun."
	}
	if first := t.tiles.shown[0]; first.Kind == fight.Strike {
		if action := t.likelyAction(first); action.Targets != nil && s.Obstacle(action) == "" {
			return prompt + " The chances shown are against " + t.namesOf(action.Targets) + "."
		}
	}
	return prompt
}

// endsTurn reports whether the acting member would have nothing more to do, in a fight that goes on.
func (t *turn) endsTurn(s *scene.Scene) bool {
	if t.actor != s.Acting() || t.aim.Move.IsFree {
		return false
	}
	after := s.Accept(t.proposal.outcome)
	return after.ActionsLeft() == 0 && !after.IsDecided()
}
