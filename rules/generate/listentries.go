package generate

import (
	"slices"
	"strings"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// entriesIn gives the entries of a list or a table. To-dos and the lists within a list are passed over.
func (l *list) entriesIn(block note.Block) (entries []string) {
	switch block := block.(type) {
	case *note.List:
		for _, item := range block.Items {
			if len(item.Blocks) == 0 || item.Box != nil {
				continue
			}
			if paragraph, isText := item.Blocks[0].(*note.Paragraph); isText {
				entries = append(entries, l.entryOf(paragraph.Text))
			}
		}
	case *note.Table:
		for _, column := range l.columnsOf(block) {
			for _, row := range block.Rows {
				entries = append(entries, l.entryOf(row[column]))
			}
		}
	}
	return entries
}

var (
	onlyNumbers = words.Pattern(`^[\d\s.,+–—-]*$`)
	explanation = words.Pattern(`(?s)(:|;|,| [–—-] |—| \(|\n).*`)
)

// columnsOf gives the columns that are headed as the list is, or else the first that holds more than a die's numbers.
func (l *list) columnsOf(table *note.Table) (columns []int) {
	for i, head := range table.Head {
		if l.isHeading(head.String()) || words.IDFor(head.String()) == "name" {
			columns = append(columns, i)
		}
	}
	for i := 0; columns == nil && i < len(table.Head); i++ {
		hasWords := func(row []note.Text) bool { return !onlyNumbers().MatchString(row[i].String()) }
		if slices.ContainsFunc(table.Rows, hasWords) {
			columns = []int{i}
		}
	}
	return columns
}

// entryOf gives the name in "Red Stone: potters of middling rank", or the whole text for a long detail.
func (l *list) entryOf(text note.Text) string {
	plain := text.String()
	if !l.isLong() {
		plain = strings.TrimSuffix(explanation().ReplaceAllString(leadOf(text), ""), ".")
	}
	return words.Cut(strings.Join(strings.Fields(plain), " "), words.LongestSentence)
}

// leadOf gives the bold words that a text begins with, or else all of it.
func leadOf(text note.Text) string {
	if end := slices.IndexFunc(text, func(s note.Span) bool { return !s.Bold }); end > 0 {
		return text[:end].String()
	}
	return text.String()
}
