package stage

import (
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// hasGround reports whether the scene is a fight by the game's rule, so that places and tactics matter.
func (st *Stage) hasGround() bool { return st.scene().IsFight() && st.scene().HasRule() }

// distanceRow asks how far apart the sides begin.
func (st *Stage) distanceRow() (kit.Object, func(*scene.Scene)) {
	rounds := kit.NewStepper(0, scene.MostDistance, 0, func(rounds int) {
		st.document.Type("distance", st.scene().Try(func(s *scene.Scene) { s.Distance = rounds }))
	})
	row := kit.Row(0.5, kit.Body("Rounds of shooting before melee begins"), rounds.Box)
	return row, func(s *scene.Scene) {
		rounds.Set(s.Distance)
		kit.SetVisible(row, st.hasGround())
	}
}

// sideGround has what can be said of a whole side.
func (st *Stage) sideGround(side int) (kit.Object, func(*scene.Scene)) {
	surprised := kit.NewCheck(kit.Small("Surprised"), func(on bool) {
		st.edit(func(s *scene.Scene) {
			for i, m := range s.Members {
				if m.Side == side {
					s.Members[i].Surprised = on
				}
			}
		})
	})
	steadfast := kit.NewCheck(kit.Small("Never flees"), func(on bool) {
		st.document.Replace(st.scene().WithMorale(side, !on))
	})
	row := kit.Row(0.3, surprised.Pressable, steadfast.Pressable)
	return row, func(s *scene.Scene) {
		rule, err := fight.RuleOf(s.Rules)
		members := s.On(side)
		surprised.Set(!slices.ContainsFunc(members, func(m scene.Member) bool { return !m.Surprised }))
		steadfast.Set(!s.HasMorale(side))
		kit.SetVisible(steadfast.Pressable, rule.HasMorale)
		kit.SetVisible(row, err == nil && s.IsFight() && len(members) > 0)
	}
}

func (st *Stage) place(m scene.Member, edit func(*fight.Position)) {
	st.document.Replace(st.scene().Edit(m.ID, func(m *scene.Member) { edit(&m.Position) }))
}

// groundActions lists the ways to change where and when a member enters the fight.
func (st *Stage) groundActions(m scene.Member) []kit.Answer {
	line := "Move to the back line"
	if m.Behind {
		line = "Move to the front line"
	}
	surprise := "Mark as surprised"
	if m.Surprised {
		surprise = "Mark as not surprised"
	}
	actions := []kit.Answer{
		{Label: "Tactics…", Action: func() { st.askTactics(m) }},
		{Label: line, Action: func() { st.place(m, func(p *fight.Position) { p.Behind = !p.Behind }) }},
	}
	if st.scene().Round() > 0 { // the rest is about how the fight begins
		return actions
	}
	toggleSurprise := func() { st.place(m, func(p *fight.Position) { p.Surprised = !p.Surprised }) }
	return append(actions,
		kit.Answer{Label: surprise, Action: toggleSurprise},
		kit.Answer{Label: "Arrive in a later round…", Action: func() { st.askArrival(m) }})
}

func (st *Stage) askArrival(m scene.Member) {
	const hint = "Type the round in which they join the fight. Type 1 if they are there from the start."
	title := "When does " + m.Name() + " arrive?"
	kit.Prompt(title, hint, words.Number(max(m.Arrives, 1)), "OK", func(text string) error {
		round, err := kit.ParseNumber(text, 1, scene.LatestRound)
		if round == 1 {
			round = 0 // which is how the first is stored
		}
		if err == nil {
			st.place(m, func(p *fight.Position) { p.Arrives = round })
		}
		return err
	})
}

// groundText says what is out of the ordinary about a member's entry, and then its tactics if they are known.
func groundText(m scene.Member, tactics fight.Tactics) string {
	var parts []string
	if m.Surprised {
		parts = append(parts, "Surprised")
	}
	if m.Arrives > 1 {
		parts = append(parts, "Arrives in round "+words.Number(m.Arrives))
	}
	if m.Tactics != nil {
		parts = append(parts, "Your tactics: "+firstChoice(fight.Say(m.Sheet, m.Tactics)))
	} else if tactics != nil {
		parts = append(parts, "Tactics: "+firstChoice(tactics))
	}
	return strings.Join(parts, " · ")
}

// firstChoice sums up some tactics in a line that has no room for the whole list.
func firstChoice(tactics fight.Tactics) string {
	at := slices.IndexFunc(tactics, func(t fight.Said) bool { return !t.IsFree && !t.Helps })
	if at < 0 {
		return tactics.String()
	}
	return "attacks with " + tactics[at].Name
}

// placed puts newcomers who cast or shoot behind the front line.
func placed(members []scene.Member) []scene.Member {
	for i, m := range members {
		members[i] = m.Placed()
	}
	return members
}
