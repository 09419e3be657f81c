package engine

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/npc"
	"traitsmith/rules/internal/rolled"
	"traitsmith/rules/limit"
)

// compileCreation prepares the two ways to make a character that need no procedure: with dice, and by the generator.
func (g *Game) compileCreation() error {
	var groups []rolled.Group
	env := &formula.Env{Effort: formula.Second}
	for _, group := range g.rs.Groups.All() {
		s, said := g.site("group", group.ID), g.stack.Groups.Get(group.ID)
		if said.Target != "" {
			s.refs("target", []string{said.Target}, func(id string) bool { return g.rs.Targets.Get(id) != nil }, g.rs.Targets.IDs)
		}
		if said.Roll.Given() {
			groups = append(groups, rolled.Group{ID: group.ID, Roll: said.Roll.Text, InOrder: said.InOrder, Results: s.results(said.Roll.Text, env)})
		}
		if s.err != nil {
			return s.err
		}
		if !said.Fixed {
			g.plan.Groups = append(g.plan.Groups, npc.Group{GroupDef: group, Budget: g.page([]string{group.ID}).Budget, Rolled: said.Roll.Given()})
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
	return nil
}

// results lists what a group's roll can give.
func (s *site) results(roll string, env *formula.Env) (results []int) {
	group := s.rs.Groups.Get(s.entry.ID)
	switch {
	case group.Of != "score" || !slices.ContainsFunc(s.rs.Scores.Entries(), func(e *rules.Entry) bool { return e.Group == group.ID }):
		s.fail("roll", "only a group with scores can be rolled")
	case s.procedure.Name != "":
		s.fail("roll", "%s has a creation of its own, to which no roll can be added", s.rs.Name)
	}
	f, err := formula.Grammar{Dice: true}.Parse(roll)
	var odds formula.Odds
	if err == nil {
		odds, err = f.Odds(env)
	}
	if err != nil {
		s.fail("roll", "in roll, which holds only dice and numbers, %s", strings.TrimSuffix(err.Error(), "."))
	}
	for _, outcome := range odds.Outcomes {
		if outcome.Number < -limit.Number || outcome.Number > limit.Number {
			s.fail("roll", "it can give %d, beyond the limit of ±1,000,000", outcome.Number)
		}
		results = append(results, outcome.Number)
	}
	return results
}
