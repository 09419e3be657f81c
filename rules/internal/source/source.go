// Package source takes apart the texts that GMs have: tables, JSON, YAML, Markdown and plain text. It knows no game.
package source

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"traitsmith/rules/words"
)

// Table is some rows of cells. Unless it says that its first row has the headings, that is still to be found out.
type Table struct {
	Title       string // the heading above it
	Rows        [][]Cell
	HasHeadings bool
	HasPoints   bool // its format writes every decimal with a point
}

// Cell is one text of a table.
type Cell struct {
	Text     string
	Passages []Passage // if it is a list of things that each have a name and a description
}

// Passage is a titled paragraph, such as one attack of a creature.
type Passage struct {
	Title, Text string
	Facts       string // what else a record says of it, as "key: value, key: value"
}

// plainForms has the ends of lines, and the ligatures that come with text from a PDF.
var plainForms = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\f", "\n",
	"ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl")

// Cleaned gives a text with plain line ends and composed letters, unless it is beyond a limit.
func Cleaned(text string) (string, error) {
	if len(text) > MostBytes {
		return "", errors.New("the text is larger than the limit of 16 MiB")
	}
	text = plainForms.Replace(text)
	if strings.Count(text, "\n") > mostLines {
		return "", fmt.Errorf("the text has more lines than the limit of %s", words.Thousands(mostLines))
	}
	return unfenced(norm.NFC.String(strings.Map(plainLetter, strings.ToValidUTF8(text, "\uFFFD")))), nil
}

// unfenced takes a text out of the block of code that a chat or a wiki has put around all of it.
func unfenced(text string) string {
	const fence = "```"
	opening, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	inner, isClosed := strings.CutSuffix(rest, fence)
	isOneBlock := strings.HasPrefix(opening, fence) && isClosed && !strings.Contains(inner, fence)
	if !isOneBlock || strings.Contains(opening, "statblock") {
		return text
	}
	return "\n" + inner // so that its lines keep their numbers
}

// plainLetter drops what cannot be seen, as text that is copied from a PDF or a web page often has.
func plainLetter(r rune) rune {
	switch {
	case r == '\n' || r == '\t':
		return r
	case r == '\ufeff' || r == '\u200b' || r == '\u00ad' || unicode.IsControl(r):
		return -1
	case unicode.IsSpace(r):
		return ' '
	case '\uff10' <= r && r <= '\uff19' || strings.ContainsRune("\uff0e\uff0b\uff0d", r): // wide digits and their signs
		return width.LookupRune(r).Narrow()
	}
	return r
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
