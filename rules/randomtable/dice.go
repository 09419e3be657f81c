package randomtable

import (
	"fmt"
	"strings"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// These only find where dice begin and end among words. The formula's own parser reads them.
const (
	wholeNumber = `(?:\d{1,3}(?:,\d{3})+\b|\d+)`
	diceTerm    = `\d*[dw](?:\d+|%)(?:!|(?:k[hl]?|d[hl]|ro?[<>=]*)\d+|[kd][hl]\b)*`
	diceSum     = `(?:\d+\s*[+×*]\s*)?` + diceTerm +
		`(?:\s*\+\s*(?:` + diceTerm + `|\d+)|[-−–](?:` + diceTerm + `|\d+)|\s+[-−]\s+\d+|` +
		`\s*[x×*]\s*` + wholeNumber + `)*`
)

// effort is enough for any dice that a table would have, and keeps a note of a thousand tables quick.
const effort formula.Effort = 3_000_000

var (
	diceInHeading = words.Pattern(`(?i)(?:^|[^\pL\d])(` + diceSum + `)(?:$|[^\pL\d])`)
	dicePrefix    = words.Pattern(`(?i)^dice\s*:\s*`)
	likeDice      = words.Pattern(`(?i)^[\d\s(]*(?:[dw]\s*[\d%]|\d[dw]\b|\ddf\b)[^\pL]*` +
		`(?:(?:[dk][hl]?|[wx]|ro?)[^\pL]*)*$`)
	tensAndOnes = words.Pattern(`(?i)^1?[dw]66$`)
	spaceInDie  = words.Pattern(`(?i)^(\d*)\s*([dw])\s*([\d%])`)
)

// diceIn finds the dice among a heading's words.
func diceIn(heading string) string {
	if found := diceInHeading().FindStringSubmatch(heading); found != nil {
		return found[1]
	}
	return ""
}

// isOnlyDice reports whether a heading is meant as dice, even if they have a mistake.
func isOnlyDice(heading string) bool {
	return dicePrefix().MatchString(heading) || likeDice().MatchString(heading)
}

func diceOfHeading(heading string) string {
	if !isOnlyDice(heading) {
		return diceIn(heading)
	}
	dice, _, _ := strings.Cut(dicePrefix().ReplaceAllString(heading, ""), "|") // Dice Roller's options follow a bar
	return spaceInDie().ReplaceAllString(strings.Trim(dice, ":. "), "$1$2$3")
}

func cannotRoll(dice string, err error) string {
	return fmt.Sprintf("The dice “%.60s” cannot be rolled: %s.", dice, strings.TrimSuffix(err.Error(), "."))
}

// parseDice reads dice as a table means them, so that d66 is two dice as tens and ones.
func parseDice(text string) (*formula.Formula, error) {
	if tensAndOnes().MatchString(text) {
		text = "d6 * 10 + d6"
	}
	text = thousands().ReplaceAllStringFunc(text, func(n string) string { return strings.ReplaceAll(n, ",", "") })
	return formula.Grammar{Dice: true}.Parse(timesSign().ReplaceAllString(text, "$1 * $2"))
}

var (
	thousands = words.Pattern(`\b\d{1,3}(?:,\d{3})+\b`)
	timesSign = words.Pattern(`([\d%)])\s*[xX]\s*(\d)`)
)
