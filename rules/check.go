package rules

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// Check is a kind of roll.
type Check struct {
	ID, Name string
	With     []gamefile.Entry // skills that may be added
	Opposed  bool
	Modifier string // what a modifier is called; empty if the check takes none
	Target   string // what the target is called; empty if the check has none
	Default  int    // the target, unless one is given
	Item     int    // if it is made with an item, which of the build's that is, counted from 1
	ByDice   bool   // an opponent may be just a number of dice
}

// Attempt is a check in its circumstances.
type Attempt struct {
	Check       string
	With        string
	Target      *int
	Modifier    int
	Against     *Sheet
	AgainstDice int      // the opponent's pool, if it has no sheet
	Ticked      []string // the situations that apply, by id or by name

	Conditions map[string]int // in a scene: the level of each that the character has, by its id
	Passes     *bool          // in a scene: what it comes to, if the GM has said so
}

// Trial is an attempt worked out exactly.
type Trial struct {
	Chance     float64
	Outcome    string // what it is the chance of, such as "The flaw takes hold"
	Working    string
	Situations []Situation // those that could be ticked
	Others     []Odds      // other outcomes worth knowing
	Axis       string      // what varies along the curve
	Curve      []Odds
	Barred     bool // the character cannot attempt it at all, and Working says why

	// Roll rolls the dice, and says what they showed and what happened.
	Roll func(*rand.Rand) (dice, says string)
}

// BarredError refuses to roll a check that the character cannot attempt.
type BarredError struct{ Reason string }

func (e BarredError) Error() string { return e.Reason }

// Odds is a labelled chance.
type Odds struct {
	Label   string
	Chance  float64
	Current bool // the point of a curve that the attempt is at
}

// Checks lists what the character can attempt.
func (s *Sheet) Checks() []Check { return s.Rules.Engine.Checks(s) }

// Prepare works out an attempt by the character. An unknown check gets an error that lists the known ones.
func (s *Sheet) Prepare(attempt Attempt) (Trial, error) {
	checks := s.Checks()
	if len(checks) == 0 {
		return Trial{}, fmt.Errorf("%s rolls no dice, so it has no checks", s.Rules.Name)
	}
	attempt.Check = words.ID(attempt.Check)
	id := attempt.Check
	at := slices.IndexFunc(checks, func(c Check) bool { return c.ID == id })
	if at < 0 {
		var known []string
		for _, check := range checks {
			known = append(known, check.ID)
		}
		if suggestion := words.Suggest(id, known); len(known) > 30 && suggestion != "" {
			return Trial{}, fmt.Errorf("%s has no check %q.%s", s.Rules.Name, id, suggestion)
		}
		return Trial{}, fmt.Errorf("%s has no check %q; its checks are %s", s.Rules.Name, id, words.And(known))
	}
	check := checks[at]
	if err := check.admits(s, attempt); err != nil {
		return Trial{}, err
	}
	if attempt.Target == nil {
		attempt.Target = &check.Default
	}
	attempt.With = words.ID(attempt.With)
	return s.Rules.Engine.Prepare(s, attempt)
}

func (c Check) admits(s *Sheet, attempt Attempt) error {
	opposed := attempt.Against != nil || attempt.AgainstDice > 0 && (c.ByDice || !c.Opposed)
	beyond := func(n int) bool { return n < -limit.Number || n > limit.Number }
	switch {
	case attempt.With != "" && c.With == nil:
		return fmt.Errorf("no skill can be added to the check %s", c.ID)
	case attempt.Target != nil && c.Target == "":
		return fmt.Errorf("the check %s has no target; make it harder or easier with a modifier", c.ID)
	case attempt.Modifier != 0 && c.Modifier == "":
		return fmt.Errorf("the check %s takes no modifier", c.ID)
	case beyond(attempt.Modifier) || attempt.Target != nil && beyond(*attempt.Target):
		return fmt.Errorf("the target or the modifier is beyond the limit of ±1,000,000")
	case c.Opposed && !opposed:
		return fmt.Errorf("the check %s is rolled against an opponent; choose an opponent", c.ID)
	case opposed && !c.Opposed:
		return fmt.Errorf("the check %s is not rolled against an opponent; leave the opponent out", c.ID)
	case attempt.Against != nil && attempt.Against.Build.System != s.Build.System:
		return fmt.Errorf("the opponent is from %s; choose one from %s", attempt.Against.Rules.Name, s.Rules.Name)
	}
	return nil
}
