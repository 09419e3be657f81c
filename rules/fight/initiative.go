package fight

import (
	"math/rand/v2"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
)

// Rule is what a scene needs to know of a game's fight rule.
type Rule struct {
	BySide    bool     // a side rolls one initiative for all
	EachRound bool     // and rolls it anew
	Reads     []string // the values that it reads or harms
}

// RuleOf describes a game's rule. If it has none, the error says why.
func RuleOf(rs *rules.RuleSet) (Rule, error) {
	rule, err := ruleFor(rs, "this scene")
	if err != nil {
		return Rule{}, err
	}
	return Rule{rule.BySide, rule.EachRound, rule.Reads()}, nil
}

// RollInitiative gives the fighter's roll, and the number that settles a tie. Without a fight rule, both are 0.
func (f Fighter) RollInitiative(random *rand.Rand) (roll, tie int) {
	rule := f.rule()
	source := &formula.DiceSource{Random: random}
	if rule == nil {
		return 0, 0
	}
	status := f.status()
	roll = rule.Work(rule.Initiative, status, source).Number.Down()
	if rule.Ties != nil {
		tie = rule.Work(rule.Ties, status, source).Number.Down()
	}
	return roll, tie
}

// UsualInitiative gives what the fighter rolls, such as "d10+6", and the mean of that.
func (f Fighter) UsualInitiative() (dice string, mean float64) {
	rule := f.rule()
	if rule == nil {
		return "", 0
	}
	return rule.Plain(rule.Initiative, f.status()), rule.Mean(rule.Initiative, f.status(), false)
}
