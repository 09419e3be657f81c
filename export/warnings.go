package export

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/display"
)

// mostNamed is how many characters or things a warning names, so that it stays readable for a crowd.
const mostNamed = 5

// warningsAbout says what no layout and no kind of file can show of some characters as they are.
func warningsAbout(sheets []*rules.Sheet) []string {
	warnings := unrecognised(sheets)
	if cut := namesWhere(sheets, hasCutText); cut != nil {
		const pattern = "Some text from the rules is too long to show for %s, so it is cut off at “…”."
		warnings = append(warnings, fmt.Sprintf(pattern, someOf(cut)))
	}
	return warnings
}

func hasCutText(s *rules.Sheet) bool {
	return slices.ContainsFunc(s.Problems, func(p rules.Problem) bool { return p.Code == "text-cut" })
}

// withheldWarnings says whose profile a player's copy shows only in part, which the GM may not expect.
func (o Options) withheldWarnings(sheets []*rules.Sheet) []string {
	names := namesWhere(sheets, func(s *rules.Sheet) bool {
		return o.PlayersCopy && len(model.PlayersCopy(s).Details) < len(s.Build.Details)
	})
	if names == nil {
		return nil
	}
	const pattern = "The profile of %s has details that are not part of the game. " +
		"They may be the GM's secrets, so a player's copy leaves them out."
	return []string{fmt.Sprintf(pattern, someOf(names))}
}

func namesWhere(sheets []*rules.Sheet, matches func(*rules.Sheet) bool) (names []string) {
	for _, s := range sheets {
		if matches(s) {
			names = append(names, s.Build.Title())
		}
	}
	return names
}

// unrecognised warns of the characters that hold something which their rules do not have.
func unrecognised(sheets []*rules.Sheet) (warnings []string) {
	more := 0
	for _, s := range sheets {
		block := display.Unrecognised(s)
		switch {
		case len(block.Rows) == 0:
		case len(warnings) == mostNamed:
			more++
		default:
			var labels []string
			for _, row := range block.Rows {
				labels = append(labels, row.Label)
			}
			const pattern = "%s has something that is not in the rules. It is printed under “%s”: %s."
			warnings = append(warnings, fmt.Sprintf(pattern, forMessage(s.Build.Title()), block.Title, someOf(labels)))
		}
	}
	if more > 0 {
		warnings = append(warnings, fmt.Sprintf("The same is true of %d more of the characters.", more))
	}
	return warnings
}

// warnings says what the pages so far could not show as it was.
func (j *job) warnings() []string {
	warnings := append(j.unknown, j.maker.Warnings...)
	if len(j.maker.Cut) > 0 {
		const pattern = "Some text of %s is too long for paper, so the printout cuts it short. " +
			"Your own file still has all of it."
		warnings = append(warnings, fmt.Sprintf(pattern, someOf(j.maker.Cut)))
	}
	if len(j.maker.Missing) > 0 {
		warnings = append(warnings, missingLetters(j.maker.Missing))
	}
	return warnings
}

func missingLetters(missing []rune) string {
	var letters []string
	for _, r := range missing {
		letters = append(letters, fmt.Sprintf("%c (%U)", r, r))
	}
	const pattern = "No font on this computer has %s, so %c is printed instead. Your own file is not changed."
	return fmt.Sprintf(pattern, strings.Join(letters, ", "), page.MissingLetter)
}

func someOf(names []string) string {
	var named []string
	for _, name := range names[:min(len(names), mostNamed)] {
		named = append(named, forMessage(name))
	}
	if more := len(names) - len(named); more > 0 {
		named = append(named, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(named, ", ")
}

// forMessage makes a user's text fit for a message: short, on one line, and with nothing that could steer a terminal.
func forMessage(text string) string {
	const mostLetters = 60
	start := fmt.Sprintf("%.*s", mostLetters, text)
	if len(start) < len(text) {
		start += "…"
	}
	return strings.Join(strings.FieldsFunc(start, func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}
