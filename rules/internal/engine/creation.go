package engine

import (
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/npc"
	"traitsmith/rules/internal/rolled"
	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// compileCreation prepares the two ways to make a character that need no procedure: with dice, and by the generator.
func (g *Game) compileCreation() {
	var groups []rolled.Group
	env := &formula.Env{Effort: formula.Second}
	for _, group := range g.rs.Groups.All() {
		results := g.site("group", group.ID).results(group, env)
		if results != nil {
			groups = append(groups, rolled.Group{ID: group.ID, Roll: group.Roll.Text, InOrder: group.InOrder, Results: results})
		}
		if !group.Fixed {
			g.plan.Groups = append(g.plan.Groups, npc.Group{Group: group, Budget: g.page([]string{group.ID}).Budget, Rolled: results != nil})
		}
	}
	if groups != nil {
		g.creation = rolled.Creation(groups)
	}
	g.plan.Creation, g.plan.Stock = g.creation, g.Stock
	// Scores are settled first, since the amounts of the other budgets mostly follow from them.
	for _, first := range []bool{true, false} {
		for _, group := range g.plan.Groups {
			if group.Budget != "" && (group.Of == "score") == first && !slices.Contains(g.plan.Budgets, group.Budget) {
				g.plan.Budgets = append(g.plan.Budgets, group.Budget)
			}
		}
	}
}

// results lists what a group's roll can give. It is nil if the group has no roll, or a mistaken one.
func (s *site) results(group *gamefile.Group, env *formula.Env) (results []int) {
	if !group.Roll.Given() {
		return nil
	}
	f, err := formula.Grammar{Dice: true}.Parse(group.Roll.Text)
	var odds formula.Odds
	if err == nil {
		odds, err = f.Odds(env)
	}
	isInGroup := func(score *gamefile.Score) bool { return score.Group == group.ID }
	switch {
	case !slices.ContainsFunc(s.rs.Scores.All(), isInGroup):
		s.fail("roll", mistake.OnlyScoresRoll)
	case s.procedure.Name != "":
		s.fail("roll", mistake.HasOwnCreation, s.rs.Name)
	case err != nil:
		s.fail("roll", mistake.OnlyDice, strings.TrimSuffix(err.Error(), "."))
	}
	for _, outcome := range odds.Outcomes {
		if outcome.Number < -limit.Number || outcome.Number > limit.Number {
			s.fail("roll", mistake.BeyondLimit, words.Number(outcome.Number))
		}
		results = append(results, outcome.Number)
	}
	if s.failed {
		return nil
	}
	return results
}
