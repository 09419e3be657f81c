package importer

import (
	"strconv"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/words"
)

// Decimal is the mark that a table has before its decimals. The other one then stands between thousands.
type Decimal string

// A table that has neither mark in any number is read with the point.
const (
	Undecided Decimal = ""
	Point     Decimal = "."
	Comma     Decimal = ","
)

// Other is the mark that is not this one.
func (d Decimal) Other() Decimal {
	if d == Comma {
		return Point
	}
	return Comma
}

const spacedDigits = `\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?`

var (
	// numberInText parts a cell into a sign, the digits with their marks, and what follows, such as a unit.
	numberInText = words.Pattern(`^([x×]? ?[-+−–]? ?)(` + spacedDigits + `|\d[\d.,]*\d|\d|[.,]\d+)(.*)$`)
	eitherWay    = words.Pattern(`^[1-9]\d{0,2}[.,]\d{3}$`)
	wellGrouped  = words.Pattern(`^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$`) // with the point for decimals
	withExponent = words.Pattern(`^-?\d([.,]\d+)?[eE][-+]\d\d?$`)
	unitAtEnd    = words.Pattern(`^[^\pL]*[\d¼½¾] ?(\pL+)\.?$`)
)

// shownBy gives the decimal mark that some digits must have been written with, if they tell.
func shownBy(digits string) Decimal {
	at := strings.LastIndexAny(digits, ".,")
	if at < 0 || eitherWay().MatchString(digits) {
		return Undecided
	}
	last := Decimal(digits[at : at+1])
	if strings.Count(digits, string(last)) > 1 {
		return last.Other()
	}
	return last
}

// settleNumbers finds one convention for all the tables, from the numbers that can only be meant one way.
func (r *reader) settleNumbers(chosen Decimal) {
	shown := map[Decimal]bool{Point: r.hasPoints}
	doubt := ""
	for _, column := range r.Columns {
		isWhole := column.Field.holds == theQuantity || column.Field.isFigure()
		kind := r.Rules.Column(column.Field.ID).Kind
		isRead := isWhole || column.Field.holds == aColumn && kind == gamefile.NumberColumn
		for _, text := range column.texts {
			found := numberInText().FindStringSubmatch(text)
			switch {
			case withExponent().MatchString(text):
			case found == nil || !isRead && (found[3] != "" && !unitAtEnd().MatchString(text) || !isNumeral(found[2])):
			case isWhole && eitherWay().MatchString(found[2]):
				shown[shownBy(found[2]+"0").Other()] = true
			case isRead && doubt == "" && eitherWay().MatchString(found[2]):
				doubt = found[2]
			default:
				shown[shownBy(found[2])] = true
			}
		}
	}
	r.decimal = Point
	switch {
	case chosen != Undecided:
		r.decimal = chosen
	case shown[Point] == shown[Comma]:
		r.Doubt = doubt
	case shown[Comma]:
		r.decimal = Comma
	}
}

// isNumeral tells a number from a date or a version.
func isNumeral(digits string) bool {
	_, ok := plainDigits(digits, Point)
	return ok
}

// plainDigits writes a number without marks between its thousands, and with a point before its decimals.
func plainDigits(digits string, usual Decimal) (string, bool) {
	decimal := shownBy(digits)
	if decimal == Undecided {
		decimal = usual
	}
	digits = strings.NewReplacer(" ", "", "'", "", "’", "", string(decimal), ".", string(decimal.Other()), ",").
		Replace(digits)
	return strings.ReplaceAll(digits, ",", ""), wellGrouped().MatchString(digits)
}

// plainNumber rewrites the number that a text begins with, by the tables' convention.
func (r *reader) plainNumber(text string) string {
	if withExponent().MatchString(text) {
		number, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // the pattern has checked it
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	found := numberInText().FindStringSubmatch(text)
	if found == nil {
		return text
	}
	digits, ok := plainDigits(found[2], r.decimal)
	if !ok {
		return text
	}
	if strings.Contains(digits, ".") {
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	if digits == "" || digits[0] == '.' {
		digits = "0" + digits
	}
	return found[1] + digits + found[3]
}

// sharedUnit is the word that follows every number among some texts, if there is one.
func sharedUnit(texts []string) (unit string) {
	for _, text := range texts {
		found := unitAtEnd().FindStringSubmatch(text)
		switch {
		case figure.IsBlank(text):
		case found == nil || unit != "" && unit != unitOf(found):
			return ""
		default:
			unit = unitOf(found)
		}
	}
	return unit
}

func unitOf(found []string) string { return strings.TrimSuffix(strings.ToLower(found[1]), "s") }
