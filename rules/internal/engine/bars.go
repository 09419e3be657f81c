package engine

import (
	"cmp"
	"math/rand/v2"

	"traitsmith/rules"
)

// compileBars reads what can rule a check out before any die is rolled.
func (s *site) compileBars(c *check) {
	c.needs.holds = s.optional("needs", c.Needs)
	c.needs.says = s.template("otherwise", c.Otherwise)
}

// barred says why the character cannot make the attempt. It is empty if nothing is in the way.
func (e *evaluation) barred() string {
	if denial := e.denial(e.attempt.Fact); denial != "" {
		return denial
	}
	if needs := e.attempt.needs; needs.holds != nil && !needs.holds.Holds(&e.env) {
		return cmp.Or(needs.says.fill(e), "The character cannot attempt this.")
	}
	return ""
}

// barredTrial is an attempt that no roll and no modifier can make succeed.
func (e *evaluation) barredTrial(reason string) rules.Trial {
	return rules.Trial{
		Outcome: e.attempt.outcome.fill(e),
		Working: reason,
		Barred:  true,
		Roll:    func(*rand.Rand) (dice, says string) { return "nothing", reason },
	}
}
