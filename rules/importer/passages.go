package importer

import (
	"strings"

	"traitsmith/rules/internal/source"
	"traitsmith/rules/words"
)

// passage is a paragraph of a stat block, under the heading of its section.
type passage struct {
	source.Passage // without a title, it is a loose line, or a heading
	section        string
	label          string // the bold words that a loose line begins with
}

func (p passage) String() string {
	if p.Title == "" {
		return p.Text
	}
	return strings.TrimSpace(p.Title + ". " + p.Text)
}

var titled = words.Pattern(`^([^.:()]{1,60}(?:\([^()]*\) ?)*)\.(?: |$)`)

// titleOf gives the title that a line begins with, such as "Bite" or "Breath (Recharge 6)", or nothing.
func titleOf(line source.Line) string {
	if title, ends := strings.CutSuffix(line.Bold, "."); ends {
		return title
	}
	if found := titled().FindStringSubmatch(line.Text); found != nil && (isTitle(found[1]) || found[1] == line.Bold) {
		return strings.TrimSpace(found[1])
	}
	return ""
}

// passagesOf joins the lines of a stat block into its paragraphs.
func (r *reader) passagesOf(lines []source.Line, section string) (all []passage) {
	for _, line := range lines {
		last := &passage{}
		if all != nil {
			last = &all[len(all)-1]
		}
		title := titleOf(line)
		if title == "" && section != "" && line.Bold != line.Text && line.Bold != "Hit:" {
			title = strings.TrimSuffix(line.Bold, ":")
		}
		isInMidSentence := !line.BeginsABlock && line.Bold == "" && last.Title != "" && endsOpen(last.Text)
		switch {
		case r.isSection(line, isInMidSentence):
			section = strings.TrimSuffix(line.Text, ":")
			all = append(all, passage{Passage: source.Passage{Text: line.Text}, section: section})
		case title != "" && !isInMidSentence:
			text := strings.TrimLeft(strings.TrimPrefix(line.Text, title), " .:")
			all = append(all, passage{Passage: source.Passage{Title: title, Text: text}, section: section})
		case last.Title != "" && line.BeginsABlock && !endsOpen(last.Text):
			last.Text += "\n" + line.Text
		case last.Title != "" || all != nil && goesOn(line, last.Text):
			last.Text += " " + line.Text
		default:
			all = append(all, passage{source.Passage{Text: line.Text}, section, line.Bold})
		}
	}
	return all
}

func goesOn(line source.Line, before string) bool {
	return !line.BeginsABlock && (beginsSmall(line.Text) || strings.HasSuffix(before, ","))
}

// endsOpen reports whether a text stops in the middle of a sentence.
func endsOpen(text string) bool {
	return text != "" && !strings.ContainsAny(text[len(text)-1:], ".:!?)")
}

// isSection reports whether a line heads a part of a stat block, as "Actions" does.
func (r *reader) isSection(line source.Line, isInMidSentence bool) bool {
	const mostWords = 3
	text := strings.TrimSuffix(line.Text, ":")
	isBare := len(strings.Fields(text)) <= mostWords && !strings.ContainsAny(text, ".,:;(0123456789—–") && isTitle(text)
	standsAlone := line.Bold == line.Text || !isInMidSentence && !strings.Contains(text, " ") && line.Table == nil
	return line.Heading > 0 || isBare && (standsAlone || r.isKnownSection(text))
}

// passagesIn gives those of a record's list, whose texts may be in Markdown, and may hold further titled paragraphs.
func (r *reader) passagesIn(cell cell) []passage {
	all := []passage{{Passage: source.Passage{Text: cell.sectionName()}, section: cell.sectionName()}}
	for _, own := range cell.Passages {
		lines := []source.Line{{Text: own.Title + ". " + own.Text, Bold: own.Title + "."}}
		if page, err := source.Markdown(own.Text); err == nil && page.Lines != nil {
			lines = page.Lines
			lines[0] = source.Line{Text: own.Title + ". " + lines[0].Text, Bold: own.Title + ".", BeginsABlock: true}
		}
		found := r.passagesOf(lines, cell.sectionName())
		found[0].Facts = own.Facts
		all = append(all, found...)
	}
	return all
}

func (c cell) sectionName() string { return labelOf(c.Heading) }
