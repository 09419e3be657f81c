package stage

import (
	"slices"

	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// ShowPlayers opens the players' window on this scene.
func (st *Stage) ShowPlayers() { st.Players.Follow(st.document) }

// playersActions are the ways to change what the players' window shows of a member. Hiding goes for several at once.
func (st *Stage) playersActions(m scene.Member, members []scene.ID) []kit.Answer {
	hiding := kit.Answer{Label: "Leave out of the players' window", Action: func() { st.hide(members, !m.IsHidden) }}
	if m.IsHidden {
		hiding.Label = "Show in the players' window"
	}
	return []kit.Answer{hiding, {Label: "Use another name in the players' window…", Action: func() { st.askAlias(m) }}}
}

func (st *Stage) hide(members []scene.ID, isHidden bool) {
	st.edit(func(s *scene.Scene) {
		for i, m := range s.Members {
			if slices.Contains(members, m.ID) {
				s.Members[i].IsHidden = isHidden
			}
		}
	})
}

func (st *Stage) askAlias(m scene.Member) {
	const hint = "The players' window shows this name instead of the real one, and hides the portrait. " +
		"Leave it empty to show the real name."
	kit.Prompt("What do the players call "+shortName(m)+"?", hint, m.Alias, "OK", func(alias string) error {
		st.document.Replace(st.scene().Edit(m.ID, func(m *scene.Member) { m.Alias = alias }))
		return nil
	})
}
