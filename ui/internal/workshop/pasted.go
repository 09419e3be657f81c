package workshop

import (
	"regexp"
	"slices"
	"strings"

	"traitsmith/rules/draft"
	"traitsmith/rules/words"
)

// line is one of a list that is typed or pasted in.
type line struct {
	name  string
	rest  string   // after "=", or the next cell of a spreadsheet
	cells []string // the same, in parts
}

var bullet = regexp.MustCompile(`^([-*\x{2022}\x{2013}]|\d+[.)])\s+`)

func readLines(text string) (lines []line) {
	for _, typed := range linesOf(text) {
		typed = bullet.ReplaceAllString(typed, "")
		name, rest, _ := strings.Cut(typed, "=")
		between := ","
		if strings.Contains(name, "\t") {
			name, rest, _ = strings.Cut(typed, "\t")
			between = "\t"
		}
		if name := strings.Join(strings.Fields(name), " "); name != "" {
			lines = append(lines, line{name, strings.Join(strings.Fields(rest), " "), strings.Split(rest, between)})
		}
	}
	return lines
}

var bracketed = regexp.MustCompile(`^(.+?) ?\((.+)\)$`)

// rolledWith reads a skill as books list it: "Stealth (Agility)". The score is empty if the brackets hold none.
func rolledWith(d *draft.Draft, typed string) (name, score string) {
	found := bracketed.FindStringSubmatch(typed)
	if found == nil {
		return typed, ""
	}
	for _, id := range d.IDs("score") {
		names := []string{words.Fold(d.Name("score", id)), words.Fold(d.Text(draft.Path{"score", id, "short"}))}
		if slices.Contains(names, words.Fold(found[2])) {
			return found[1], id
		}
	}
	return typed, ""
}
