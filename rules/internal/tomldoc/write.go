package tomldoc

import (
	"fmt"
	"slices"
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
	parts := slices.Clone(path)
	for i, part := range parts {
		if part == "" || strings.TrimLeft(part, "abcdefghijklmnopqrstuvwxyz0123456789_-") != "" {
			parts[i] = Quote(part)
		}
	}
	return strings.Join(parts, ".")
}

// Quote writes a TOML string.
func Quote(text string) string {
	var quoted strings.Builder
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
