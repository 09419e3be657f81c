package tomldoc

import (
	"regexp"
	"strings"
)

// slips are what people most often type, as patterns for the line of a mistake, with a caret where the parser stopped.
var slips = []struct {
	pattern *regexp.Regexp
	remedy  string
}{
	{regexp.MustCompile(`‸\s*\x{a0}`), "it has a no-break space, as text from a web page often does; type a plain one"},
	{regexp.MustCompile(`‸\s*[“”„‘’]`), `it has curly quotes; type straight ones, as in name = "Grit"`},
	{regexp.MustCompile(`^\s*\[[\w.-]+ +‸\w`), "an id has no spaces; write it with hyphens, as in [value.hit-points]"},
	{regexp.MustCompile(`[=\[,]\s*(‸[\pL(]|\d*‸\s*[\pL+*/-]|\d+ +‸[-+*/])`),
		`a text or a formula stands in quotes, as in "might + 2"; without them, a value is a number, true or false`},
}

// commonSlip says the mistake at an offset in plainer words than the parser's, or gives "".
func commonSlip(text string, offset int) string {
	rest, _, _ := strings.Cut(text[offset:], "\n")
	line := text[strings.LastIndex(text[:offset], "\n")+1:offset] + "‸" + rest
	for _, slip := range slips {
		if slip.pattern.MatchString(line) {
			return slip.remedy
		}
	}
	return ""
}
