package scene

import (
	"fmt"

	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Hurdle is why the rules do not allow an action: in a word or two, and in a sentence. It is empty if they do.
type Hurdle struct{ Brief, Why string }

// Obstacle says why the rules do not allow an action, or nothing if they do. The GM may go ahead all the same.
func (s *Scene) Obstacle(a Action) string { return s.hurdle(a).Why }

func (s *Scene) hurdle(a Action) Hurdle {
	if a.Move.Kind == fight.Test {
		return Hurdle{}
	}
	if s.IsOut(a.By) {
		return Hurdle{"Out of the fight", s.name(a.By) + " is out of the fight."}
	}
	if hindrance := s.Fighter(a.By).Hindrance(); hindrance != "" {
		return Hurdle{"Cannot act", hindrance}
	}
	if a.Move.IsCheck() {
		return Hurdle{}
	}
	t, m, err := s.prepare(a, &formula.DiceSource{})
	for i := 0; err == nil && i < len(a.Targets); i++ {
		by, target := t.fighters[a.By], t.fighters[a.Targets[i]]
		if obstacle := t.Obstacle(by, m, target); obstacle != combat.NoObstacle {
			return Hurdle{t.briefly(obstacle, by), t.explain(obstacle, by, m, target)}
		}
	}
	return Hurdle{}
}

func (t *table) briefly(obstacle combat.Obstacle, by *combat.Fighter) string {
	switch {
	case obstacle == combat.NoUsesLeft:
		return "No uses left"
	case obstacle == combat.WrongSide:
		return "No target"
	case obstacle == combat.TooCostly:
		return "Costs too much"
	case obstacle != combat.OutOfReach:
		return "Not possible now"
	case by.IsClosing():
		return "The enemy is too far away"
	case t.IsSheltered(by):
		return "Cannot reach from the back line"
	}
	return "Target is in the back line"
}

var meantFor = map[string]string{gamefile.AtEnemy: "a foe", gamefile.AtAlly: "an ally", gamefile.AtSelf: "its user"}

func (t *table) explain(obstacle combat.Obstacle, by *combat.Fighter, m *engine.Move, target *combat.Fighter) string {
	switch obstacle {
	case combat.NoUsesLeft:
		return fmt.Sprintf("%s has no uses of %s left.", by.Name(), m.Name)
	case combat.CheckBarred:
		return m.Obstacle(&by.State)
	case combat.WrongSide:
		if target == by && m.Action.NotSelf {
			return m.Name + " is meant for someone else."
		}
		return fmt.Sprintf("%s is meant for %s.", m.Name, meantFor[m.Action.At])
	case combat.TargetIsOut:
		return target.Name() + " is not in the fight."
	case combat.OutOfReach:
		return t.whyOutOfReach(by, target)
	case combat.NotNow:
		return fmt.Sprintf("By the rules, %s cannot be used on %s now.", m.Name, target.Name())
	case combat.TooCostly:
		return t.whyTooCostly(by, m, target)
	}
	return ""
}

func (t *table) whyOutOfReach(by, target *combat.Fighter) string {
	switch {
	case by.IsClosing():
		return by.Name() + " has not reached the enemy yet."
	case t.IsSheltered(by):
		return by.Name() + " is in the back line, and can only shoot or cast spells from there."
	}
	return target.Name() + " is in the back line, out of reach of melee attacks."
}

func (t *table) whyTooCostly(by *combat.Fighter, m *engine.Move, target *combat.Fighter) string {
	var lacking []string
	for _, cost := range t.LeastCosts(by, m, target) {
		if left := max(by.Left(cost.Track), 0); cost.Amount > left {
			track := t.Rule.Tracks[cost.Track].Name
			lacking = append(lacking, fmt.Sprintf("%d %s, with only %d left", cost.Amount, track, left))
		}
	}
	return fmt.Sprintf("%s costs %s.", m.Name, words.And(lacking))
}
