package tomldoc

import (
	"fmt"
	"strings"
	"unicode"
)

// Write gives a text of assignments, with a table for each entry.
func Write(assignments []Assignment) string {
	var top strings.Builder
	var headers []string
	tables := map[string]string{}
	for _, a := range assignments {
		depth := entryDepth(a.Path)
		if len(a.Path) <= depth {
			top.WriteString(a.String() + "\n")
			continue
		}
		header := Key(a.Path[:depth])
		if tables[header] == "" {
			headers = append(headers, header)
		}
		tables[header] += Key(a.Path[depth:]) + " = " + a.Value + "\n"
	}
	for _, header := range headers {
		top.WriteString("\n[" + header + "]\n" + tables[header])
	}
	return top.String()
}

// Key writes a dotted key.
func Key(path []string) string {
	const usualLength = 40
	var key strings.Builder
	key.Grow(usualLength)
	for i, part := range path {
		if i > 0 {
			key.WriteByte('.')
		}
		if part == "" || strings.ContainsFunc(part, needsQuotes) {
			part = Quote(part)
		}
		key.WriteString(part)
	}
	return key.String()
}

func needsQuotes(r rune) bool {
	return !('a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '_' || r == '-')
}

// Quote writes a TOML string.
func Quote(text string) string {
	var quoted strings.Builder
	quoted.Grow(len(text))
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
