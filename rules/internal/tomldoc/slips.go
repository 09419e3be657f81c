package tomldoc

import (
	"regexp"
	"slices"
	"strings"

	"traitsmith/rules/mistake"
)

// slips are what people most often type, as patterns for the line of a mistake, with a caret where the parser stopped.
var slips = []struct {
	pattern *regexp.Regexp
	code    mistake.Code
}{
	{regexp.MustCompile(`‸\s*\x{a0}`), mistake.NoBreakSpace},
	{regexp.MustCompile(`‸\s*[“”„‘’]`), mistake.CurlyQuotes},
	{regexp.MustCompile(`^\s*\[[\w.-]+ +‸\w`), mistake.SpaceInID},
	{regexp.MustCompile(`[=\[,]\s*(‸[\pL(]|\d*‸\s*[\pL+*/-]|\d+ +‸[-+*/])`), mistake.MissingQuotes},
}

var (
	lineWithKey = regexp.MustCompile(`(?m)^[ \t]*([\w.-]+)[ \t]*=`)
	nextPart    = regexp.MustCompile(`(?m)^[ \t]*([\w.-]+[ \t]*=|\[[\w.-]+\])`)
	nextHeader  = regexp.MustCompile(`(?m)^[ \t]*\[[\w.-]+\]`)
)

// noteSlip records a place that is no TOML, in plainer words than the parser's if it can.
// It also finds the lines to pass over, so that reading can go on after them.
func (r *reader) noteSlip(offset int, parsersWords string) {
	start := lineStart(r.text, offset)
	line := r.text[start:offset] + "‸" + r.text[offset:lineEnd(r.text, offset)]
	found := mistake.New(mistake.NotTOML, parsersWords)
	for _, slip := range slices.Backward(slips) {
		if slip.pattern.MatchString(line) {
			found = mistake.New(slip.code)
		}
	}
	r.unread = span{min(lineEnd(r.text, r.section.end), start), len(r.text)}
	if r.section.end == 0 {
		r.unread.start = 0
	}
	found = found.At(1 + strings.Count(r.text[:offset], "\n"))
	resumeAt := nextHeader
	if key := lineWithKey.FindStringSubmatch(r.text[r.unread.start:lineEnd(r.text, offset)]); key != nil {
		found.Path = slices.Concat(r.section.path, strings.Split(strings.ToLower(key[1]), "."))
		resumeAt = nextPart
	}
	if next := resumeAt.FindStringIndex(r.text[lineEnd(r.text, offset):]); next != nil {
		r.unread.end = lineEnd(r.text, offset) + next[0]
	}
	r.mistakes = append(r.mistakes, found)
}

// withoutUnread gives the text with the lines of its slip left empty.
func (r *reader) withoutUnread() string {
	emptyLines := strings.Repeat("\n", strings.Count(r.text[r.unread.start:r.unread.end], "\n"))
	return r.text[:r.unread.start] + emptyLines + r.text[r.unread.end:]
}
