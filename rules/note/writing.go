package note

import (
	"fmt"
	"strings"

	"traitsmith/rules/words"
)

var (
	signs        = words.Pattern("[\\\\`*_\\[\\]<>|~&%]")
	signsInFront = words.Pattern(`(?m)^(?:(\d+)([.)](?:\s|$))|([#+=-]))`)
)

// Escaped writes a text so that Markdown shows it as it is.
func Escaped(text string) string {
	return signsInFront().ReplaceAllString(signs().ReplaceAllString(text, `\$0`), `$1\$2$3`)
}

// Markdown writes some blocks as they would be typed. A link becomes the text that it shows, and a picture its
// description, so that the result can be sent to anyone who may see the blocks.
func Markdown(blocks []Block) string {
	var parts []string
	for _, block := range blocks {
		if part := markdownOf(block); part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, "\n\n")
}

func markdownOf(block Block) string {
	switch block := block.(type) {
	case *Heading:
		return strings.Repeat("#", block.Level) + " " + block.Text.oneLine()
	case *Paragraph:
		return block.Text.markdown()
	case *List:
		return block.markdown()
	case *Quote:
		title := &Paragraph{Text: block.Title}
		return indented("> ", "> ", Markdown(append([]Block{title}, block.Blocks...)))
	case *Table:
		return block.markdown()
	case *Picture:
		return Escaped(block.Description)
	case *Code:
		return indented("    ", "    ", block.Text)
	}
	return "---"
}

func indented(first, others, text string) string {
	return first + strings.ReplaceAll(text, "\n", "\n"+others)
}

func (l *List) markdown() string {
	var items []string
	for i, item := range l.Items {
		mark := "- "
		if l.Ordered {
			mark = fmt.Sprintf("%d. ", l.Start+i)
		}
		items = append(items, indented(mark, strings.Repeat(" ", len(mark)), Markdown(item.Blocks)))
	}
	return strings.Join(items, "\n")
}

func (t *Table) markdown() string {
	line := func(cells []Text) string {
		written := "|"
		for _, cell := range cells {
			written += " " + cell.oneLine() + " |"
		}
		return written
	}
	lines := []string{line(t.Head), "|" + strings.Repeat("---|", len(t.Head))}
	for _, row := range t.Rows {
		lines = append(lines, line(row))
	}
	return strings.Join(lines, "\n")
}

func (t Text) oneLine() string { return strings.ReplaceAll(t.markdown(), "\n", " ") }

func (t Text) markdown() string {
	var written strings.Builder
	for _, span := range t {
		text := Escaped(span.Text)
		core := strings.TrimSpace(text)
		if marks := span.marks(); core != "" { // a mark beside a space would not count
			text = strings.Replace(text, core, marks+core+marks, 1)
		}
		written.WriteString(text)
	}
	return written.String()
}

func (s Span) marks() string {
	switch {
	case s.Struck:
		return "~~"
	case s.Bold:
		return "**"
	case s.Italic:
		return "*"
	}
	return ""
}
