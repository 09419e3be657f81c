package notepage

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"traitsmith/rules/note"
	"traitsmith/ui/internal/kit"
)

// A long note is written a part at a time, since the time that Fyne's field takes for a key grows with the square of
// its text: 14 ms at 12 kB, and half a second at 72 kB.
const (
	mostBytesAtOnce  = 20_000
	mostBytesInAPart = 12_000
)

// part is some bytes of a note.
type part struct{ start, end int }

// partsOf cuts before a heading where it can, and else between paragraphs, lines or words.
func partsOf(text string) (parts []part) {
	start := 0
	for len(text) > mostBytesAtOnce && len(text)-start > mostBytesInAPart {
		end := start + cutIn(text[start:start+mostBytesInAPart+1])
		parts = append(parts, part{start, end})
		start = end
	}
	return append(parts, part{start, len(text)})
}

func cutIn(text string) int {
	cuts := []struct{ before, after string }{{"\n", "#"}, {"\n\n", ""}, {"\n\r\n", ""}, {"\n", ""}, {" ", ""}}
	for _, cut := range cuts {
		if at := strings.LastIndex(text[:len(text)-1], cut.before+cut.after); at > len(text)/4 {
			return at + len(cut.before)
		}
	}
	at := len(text) - 1
	for !utf8.RuneStart(text[at]) || text[at] == '\n' {
		at--
	}
	return at
}

// partAt is the place of the part that has a byte.
func partAt(parts []part, offset int) int {
	at := 0
	for at < len(parts)-1 && offset >= parts[at].end {
		at++
	}
	return at
}

func partOptions(text string, parts []part) (options []kit.OptionOf[int]) {
	for i, p := range parts {
		opening := note.New(text[p.start:p.end]).Opening()
		name := fmt.Sprintf("Part %d of %d: %s", i+1, len(parts), opening)
		options = append(options, kit.OptionOf[int]{ID: i, Name: name})
	}
	return options
}

// firstDifference is the length of what two texts begin with alike.
func firstDifference(a, b string) (at int) {
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return at
}
