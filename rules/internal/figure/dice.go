package figure

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"traitsmith/rules/internal/formula"
)

// Dice reads a cell in a column of dice: "d6 + 4", "1W+4", a range such as "2-8", or a bare number. A label may follow,
// as in "1d8 slashing". The formula's HasDice tells dice from a number, and its Label gives the label.
func Dice(text string) (f *formula.Formula, ok bool) {
	f, err := formula.WithLabel(text, func(text string) (*formula.Formula, error) { return plain(rangeAsDice(text)) })
	return f, err == nil
}

// Amount reads dice or a number outside a column of dice. It takes no label, and "8-2" and "2-8" both subtract.
func Amount(text string) (f *formula.Formula, ok bool) {
	f, err := plain(text)
	return f, err == nil
}

var (
	// sixSided is a die without its sides, as in the German "W+4".
	sixSided = regexp.MustCompile(`(?i)(^|[^\pL\d])(\d*[dw])($|[^\pL\d(%])`)
	span     = regexp.MustCompile(`^(\d{1,7}) ?[-−–—] ?(\d{1,7})$`)

	errNotPlain = errors.New("the dice must only be added, taken away or multiplied")
)

func plain(text string) (*formula.Formula, error) {
	f, err := formula.Grammar{Dice: true}.Parse(sixSided.ReplaceAllString(singleSpaced(text), "${1}${2}6${3}"))
	if err == nil && !f.IsPlain() {
		return nil, errNotPlain
	}
	return f, err
}

// rangeAsDice writes "2-8" as 2d4, and "2-7" as d6+1. Any other text stays as it is.
func rangeAsDice(text string) string {
	found := span.FindStringSubmatch(singleSpaced(text))
	if found == nil {
		return text
	}
	low, _ := strconv.Atoi(found[1])
	high, _ := strconv.Atoi(found[2])
	switch {
	case low >= high:
		return text
	case low > 0 && low <= formula.MostDice && high%low == 0:
		return fmt.Sprintf("%dd%d", low, high/low)
	}
	return fmt.Sprintf("d%d%+d", high-low+1, low-1)
}
