package tactics

import (
	"fmt"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
)

var shares = map[int]string{25: "a quarter", 50: "half", 75: "three quarters"}

// Say puts a tactic into plain words, for the move that it names.
func (t Tactic) Say(m *engine.Move) string {
	a := m.Action
	share, isNamed := shares[t.Below]
	if !isNamed {
		share = fmt.Sprintf("%d%%", t.Below)
	}
	switch isOwn := a.At == gamefile.AtSelf; {
	case m.IsStrike() && m.Name == "Attack": // as a creature's only attack is often called
		return strings.TrimSpace("Attack " + t.foe())
	case m.IsStrike():
		return strings.TrimSpace("Attack "+t.foe()) + " with " + m.Name
	case t.Aim == TheHurt && isOwn:
		return fmt.Sprintf("%s when down to %s of full health or less", m.Name, share)
	case t.Aim == TheHurt:
		return fmt.Sprintf("%s on any ally who is down to %s of full health or less", m.Name, share)
	case isOwn:
		return m.Name
	case t.Aim == Itself:
		return m.Name + " on self"
	case t.Aim == TheStrongest && a.Helps:
		return m.Name + " on the strongest ally"
	case t.foe() != "":
		return m.Name + " at " + t.foe()
	case a.Helps:
		return m.Name + " on whoever needs it"
	}
	return m.Name
}

// foe is empty for a tactic that takes whoever is in front of the fighter.
func (t Tactic) foe() string {
	switch {
	case t.First != "":
		return t.First + " first, and then the strongest foe"
	case t.Aim == TheStrongest:
		return "the strongest foe"
	case t.Aim == TheWeakest:
		return "the most wounded foe"
	}
	return ""
}
