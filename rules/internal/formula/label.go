package formula

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules/words"
)

const (
	labelWord   = `[\pL\pM]+(?:['’-][\pL\pM]+)*\.?`
	labelPhrase = labelWord + `(?:[\s\pZ,/&]+` + labelWord + `)*`
	labelPart   = `(?:` + labelPhrase + `|\(\s*` + labelPhrase + `\s*\))`
)

var (
	labelPattern = words.Pattern(`^` + labelPart + `(?:[\s\pZ,]*` + labelPart + `)*$`)
	// labelStart has the letter or the bracket with which a label could begin. A bracket may touch a number, but
	// after a letter it is that of a function, or of the sides of a die.
	labelStart = words.Pattern(`[\s\pZ](\pL|\(\s*\pL)|\d(\(\s*\pL)`)

	// rollingWords would change a roll. A label with one of them would pass for an instruction that was followed.
	rollingWords = strings.Fields(`drop drops dropping dropped keep keeps keeping kept highest lowest best worst
		plus minus times divided per each half halved double doubled twice triple max maximum min minimum
		advantage disadvantage adv dis disadv reroll rerolls rerolling explode explodes exploding`)
	// loneWords do so only as whole words, since "two-handed" and "x-ray" are labels.
	loneWords = strings.Fields(`one two three four five six seven eight nine ten eleven twelve twenty hundred ones sixes
		d w df x k kh kl dh dl r ro`)
)

// Label is the words that followed the formula, such as the "fire" of "1d8+2 fire". Only [WithLabel] reads those.
func (f *Formula) Label() string { return f.label }

// WithLabel reads a formula that may end in a label, by way of a function that reads one without. As much of the text
// as can be a formula is one.
func WithLabel(text string, parse func(string) (*Formula, error)) (*Formula, error) {
	const mostWords = 12
	f, wholeErr := parse(text)
	if wholeErr == nil || utf8.RuneCountInString(text) > mostCharacters {
		return f, wholeErr
	}
	starts := labelStart().FindAllStringSubmatchIndex(text, -1)
	for _, start := range slices.Backward(starts[max(len(starts)-mostWords, 0):]) {
		at := max(start[2], start[4])
		f, err := parse(text[:at])
		if err != nil {
			continue
		}
		label := strings.Join(strings.Fields(text[at:]), " ")
		if first, _, _ := strings.Cut(label, " "); isLogic(first) { // the formula goes on, with a mistake
			break
		}
		if err := checkLabel(label); err != nil {
			return nil, err
		}
		labelled := *f
		labelled.label = withoutBrackets(label)
		return &labelled, nil
	}
	return nil, wholeErr
}

func checkLabel(label string) error {
	if !labelPattern().MatchString(label) {
		return fmt.Errorf("%.60q is not understood. A label comes last and has only words, as in 1d8+2 fire; "+
			"to name one part of a roll, write 1d8[fire] + 1d6[cold]", label)
	}
	for word := range strings.FieldsFuncSeq(label, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }) {
		if changesRoll(strings.ToLower(word)) {
			return fmt.Errorf("%.60q is not understood, since a label cannot change the roll. "+
				"Write that in the formula, as in 4d6d1, 2d20kh1, d20r1 or 2d6 + 3", label)
		}
	}
	return nil
}

func changesRoll(word string) bool {
	isRolling := func(part string) bool { return slices.Contains(rollingWords, part) }
	return slices.Contains(loneWords, word) || isRolling(strings.ReplaceAll(word, "-", "")) ||
		slices.ContainsFunc(strings.Split(word, "-"), isRolling)
}

func withoutBrackets(label string) string {
	if strings.HasPrefix(label, "(") && strings.Index(label, ")") == len(label)-1 {
		return strings.TrimSpace(label[1 : len(label)-1])
	}
	return label
}
