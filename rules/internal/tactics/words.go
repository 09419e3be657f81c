package tactics

import (
	"fmt"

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
	case t.Aim == TheHurt && isOwn:
		return fmt.Sprintf("%s when down to %s", m.Name, share)
	case t.Aim == TheHurt:
		return fmt.Sprintf("%s on anyone down to %s", m.Name, share)
	case isOwn:
		return m.Name
	case t.Aim == Itself:
		return m.Name + " on self"
	case t.Aim == TheStrongest && a.Helps:
		return m.Name + " on the strongest friend"
	case t.First != "":
		return fmt.Sprintf("%s at %s, then the strongest", m.Name, t.First)
	case t.Aim == TheStrongest:
		return m.Name + " at the strongest"
	case t.Aim == TheWeakest:
		return m.Name + " at the most hurt"
	case a.Helps:
		return m.Name + " on whoever needs it"
	}
	return m.Name
}
