package engine

import (
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/guide"
	"traitsmith/rules/internal/rolled"
	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// compileCreation prepares the creation of a game whose scores are rolled.
func (g *Game) compileCreation() {
	var groups []rolled.Group
	env := &formula.Env{Effort: formula.Second}
	for _, group := range g.rs.Groups.All() {
		results := g.site("group", group.ID).results(group, env)
		if results != nil {
			groups = append(groups, rolled.Group{
				ID:      group.ID,
				Roll:    group.Roll.Text,
				InOrder: group.InOrder,
				Results: results,
			})
		}
	}
	if groups != nil {
		g.creation = rolled.Creation(groups)
	}
}

// RolledCreation is the creation of a game whose scores are rolled, or nil.
func (g *Game) RolledCreation() guide.Game { return g.creation }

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
