// Package plain writes characters as text, Markdown and CSV.
package plain

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"traitsmith/export/internal/digest"
	"traitsmith/rules"
	"traitsmith/rules/display"
)

// Writer writes a character as text or Markdown.
type Writer struct {
	Markdown bool
	Brief    bool // a stat block, one line to a block
	Working  bool
	Ties     digest.Ties
}

// printable drops the control characters that could steer a terminal, and keeps line breaks.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return -1
		}
		return r
	}, text)
}

// escape keeps a user's text from being read as Markdown, at the start of a line as well as inside it.
func (w Writer) escape(text string) string {
	lines := strings.Split(strings.TrimSpace(printable(text)), "\n")
	if !w.Markdown {
		return strings.Join(lines, "\n  ")
	}
	for i, line := range lines {
		line = inlineMarkup.ReplaceAllString(strings.TrimSpace(line), `\$0`)
		lines[i] = lineMarkup.ReplaceAllString(line, `$1\$2`)
	}
	return strings.Join(lines, "\\\n  ")
}

func (w Writer) oneLine(text string) string { return w.escape(strings.Join(strings.Fields(text), " ")) }

var (
	inlineMarkup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$]")
	lineMarkup   = regexp.MustCompile(`^(\d*)([-+=.)])`)
)

// Write gives the character's text.
func (w Writer) Write(s *rules.Sheet) string {
	var out strings.Builder
	title := "%s\n%s\n"
	if w.Markdown {
		title = "# %s\n\n*%s*\n"
	}
	fmt.Fprintf(&out, title, w.oneLine(s.Build.Title()), w.oneLine(s.Summary()))
	if w.Brief {
		w.brief(&out, s)
		return out.String()
	}
	blocks := digest.Blocks(s, w.Ties)
	display.MarkStandIns(s, blocks)
	for _, block := range blocks {
		if block.Style != rules.Tracks {
			w.block(&out, block)
		}
	}
	return out.String()
}

func (w Writer) brief(out *strings.Builder, s *rules.Sheet) {
	pattern := "%s: %s\n"
	if w.Markdown {
		pattern = "\n**%s:** %s\n"
	}
	for _, block := range digest.EssentialsOf(digest.Blocks(s, w.Ties)) {
		if block.Style != rules.Tracks {
			fmt.Fprintf(out, pattern, w.escape(block.Title), w.escape(digest.Line(block, false)))
		}
	}
}

func (w Writer) block(out *strings.Builder, block rules.Block) {
	heading := "\n%s\n"
	item := "  "
	if w.Markdown {
		heading = "\n## %s\n\n"
		item = "- "
		if block.Style == rules.Prose {
			item = ""
		}
	}
	begun := false
	for _, row := range digest.Rows(block) {
		if block.Style == rules.Profile && strings.TrimSpace(row.Text) == "" {
			continue
		}
		if !begun {
			fmt.Fprintf(out, heading, w.escape(block.Title))
			begun = true
		}
		line := digest.Phrase(block, row)
		if effect := digest.Effect(block, row); effect != "" {
			line += ": " + effect
		}
		if w.Working && row.Working != "" && row.Working != row.Figure {
			line += " — " + row.Working
		}
		out.WriteString(item + w.escape(line) + "\n")
	}
}
