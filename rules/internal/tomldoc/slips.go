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
func (d *document) noteSlip(offset int, parsersWords string) {
	lineStart := strings.LastIndex(d.text[:offset], "\n") + 1
	line := d.text[lineStart:offset] + "‸" + d.text[offset:d.lineEnd(offset)]
	found := mistake.New(mistake.NotTOML, parsersWords)
	for _, slip := range slices.Backward(slips) {
		if slip.pattern.MatchString(line) {
			found = mistake.New(slip.code)
		}
	}
	section := d.sections[len(d.sections)-1]
	d.unread = span{min(d.lineEnd(section.end), lineStart), len(d.text)}
	if section.end == 0 {
		d.unread.start = 0
	}
	found = found.At(1 + strings.Count(d.text[:offset], "\n"))
	resumeAt := nextHeader
	if key := lineWithKey.FindStringSubmatch(d.text[d.unread.start:d.lineEnd(offset)]); key != nil {
		found.Path = slices.Concat(section.path, strings.Split(strings.ToLower(key[1]), "."))
		resumeAt = nextPart
	}
	if next := resumeAt.FindStringIndex(d.text[d.lineEnd(offset):]); next != nil {
		d.unread.end = d.lineEnd(offset) + next[0]
	}
	d.mistakes = append(d.mistakes, found)
}

// withoutUnread gives the text with the lines of its slip left empty.
func (d *document) withoutUnread() string {
	emptyLines := strings.Repeat("\n", strings.Count(d.text[d.unread.start:d.unread.end], "\n"))
	return d.text[:d.unread.start] + emptyLines + d.text[d.unread.end:]
}
