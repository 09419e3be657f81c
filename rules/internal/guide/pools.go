package guide

import (
	"maps"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// Pool lists a group's scores with the rolls that they now have.
func Pool(rs *rules.RuleSet, made *character.Build, group string) rules.Pool {
	pool := rules.Pool{Name: rs.Groups.Get(group).Plural}
	for _, def := range rs.Scores.All() {
		if def.Group == group {
			pool.Scores = append(pool.Scores, def.ID)
			pool.Rolls = append(pool.Rolls, made.Scores[def.ID])
		}
	}
	return pool
}

// Deal gives a group's scores the rolls, in order.
func Deal(rs *rules.RuleSet, made *character.Build, group string, rolls []int) {
	for i, id := range Pool(rs, made, group).Scores {
		made.Scores[id] = rolls[i]
	}
}

// Assign applies an assignment, and says what it was.
func Assign(rs *rules.RuleSet, made *character.Build, scores map[string]int) string {
	maps.Copy(made.Scores, scores)
	parts := make([]string, 0, len(scores))
	for _, def := range rs.Scores.All() {
		if number, assigned := scores[def.ID]; assigned {
			parts = append(parts, def.Name+" "+words.Number(number))
		}
	}
	return "Assigned " + words.And(parts) + "."
}
