package stage

import (
	"traitsmith/model"
	"traitsmith/rules/scene"
)

func (st *Stage) toggleMain(m scene.Member) {
	st.document.Replace(st.scene().Edit(m.ID, func(m *scene.Member) { m.Main = !m.Main }))
}

func isHero(m scene.Member) bool { return m.Side == scene.Party && model.IsPlayersMember(m) }

// mainLabel says what toggleMain does. For a player's character, that is only a matter of printing.
func mainLabel(m scene.Member) string {
	switch {
	case isHero(m) && m.Main:
		return "Do not print their full sheet with the scene"
	case isHero(m):
		return "Print their full sheet with the scene"
	case m.Main:
		return "Unmark as an important NPC"
	}
	return "Mark as an important NPC, whose full sheet is printed"
}

func mainMark(m scene.Member) string {
	switch {
	case !m.Main:
		return ""
	case isHero(m):
		return "Full sheet is printed"
	}
	return "Important NPC"
}
