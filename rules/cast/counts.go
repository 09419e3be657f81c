package cast

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strconv"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
)

// These only find where a rolled count ends and a name begins. The formula's own parser reads the count.
const (
	diceTerm = `(?:(?:\d+|\b)[dw](?:\d+|%)|\d+[dw]\b)(?:!|(?:k[hl]?|d[hl]?|ro?[<>=]*)\d+|[kd][hl]\b)*`
	diceSum  = diceTerm + `(?:\s*[-+−–]\s*(?:` + diceTerm + `|\d+)|\s*[x×*/]\s*\d+)*`
	// rolledCount may have a number before its dice, as 1+1d4 does.
	rolledCount = `(?:\d+\s*\+\s*)?` + diceSum
)

var (
	beginsWithDice = regexp.MustCompile(`(?i)^\s*` + rolledCount)

	errCountRange = errors.New("the count must be from 1 to 1,000,000")
)

// countOf reads a number, or rolls dice. Only dice may come to nobody.
func countOf(text string, random *rand.Rand) (int, error) {
	if !beginsWithDice.MatchString(text) {
		n, _ := strconv.Atoi(text) // any other is out of range too
		if n < 1 || n > limit.Number {
			return 0, errCountRange
		}
		return n, nil
	}
	rolls, err := formula.RollEach(text, 1, random)
	switch {
	case err != nil:
		return 0, err
	case rolls[0] > limit.Number:
		return 0, errCountRange
	}
	return max(rolls[0], 0), nil
}
