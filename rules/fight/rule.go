package fight

import (
	"fmt"

	"traitsmith/rules"
	"traitsmith/rules/internal/engine"
)

// Rule is what a scene needs to know of a game's fight rule.
type Rule struct {
	BySide    bool     // a side rolls one initiative for all
	EachRound bool     // and rolls it anew
	HasMorale bool     // it says when a fighter flees or gives up
	Reads     []string // the values that it reads or harms
}

// RuleOf describes a game's rule. If it has none, the error says why.
func RuleOf(rs *rules.RuleSet) (Rule, error) {
	rule, err := ruleFor(rs, "this scene")
	if err != nil {
		return Rule{}, err
	}
	hasMorale := rule.Flees != nil || rule.GivesUp != nil
	return Rule{rule.Rule.BySide, rule.Rule.EachRound, hasMorale, rule.Reads()}, nil
}

func ruleIn(rs *rules.RuleSet) *engine.Fight { return engine.Of(rs).Fight() }

// ruleFor says what its subject can do about a rule that is missing.
func ruleFor(rs *rules.RuleSet, subject string) (*engine.Fight, error) {
	if rule := ruleIn(rs); rule.Rule != nil {
		return rule, nil
	}
	if newest := rs.Newest(); ruleIn(newest).Rule != nil && newest.Edition != rs.Edition {
		return nil, fmt.Errorf("%s uses edition %d of the game, which has no rules for fights; move it to edition %d",
			subject, rs.Edition, newest.Edition)
	}
	return nil, fmt.Errorf("%s has no rules for fights", rs.Name)
}
