package book

import (
	"errors"
	"iter"

	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
)

// mostText is the limit of a book's notes and scenes, as [page.Length] measures it. That is about 600 pages.
const mostText = 3_000_000

var errTooLong = errors.New("the text is too long for one PDF, whose limit is about 600 pages; print it in parts")

// Check refuses a book that would take too much memory to lay out.
func (b *Book) Check() error {
	left := mostText
	for _, chapter := range b.Chapters {
		left -= lengthOf(chapter.Blocks, left)
	}
	for _, handout := range b.Handouts {
		const wholePage = 1500
		left -= wholePage + lengthOf(handout.Blocks, left)
	}
	for _, person := range b.People {
		for _, fact := range person.Facts {
			left -= lengthOf([]note.Block{&note.Paragraph{Text: fact.Text}}, left)
		}
	}
	for _, block := range b.StatBlocks {
		left -= block.length
	}
	if left < 0 {
		return errTooLong
	}
	return nil
}

// lengthOf stops soon after it has passed a limit.
func lengthOf(blocks []note.Block, limit int) (total int) {
	const perLine, perPicture = 25, 1500
	for block := range note.All(blocks) {
		total += perLine
		switch block := block.(type) {
		case *note.List:
			total += perLine * len(block.Items)
		case *note.Picture:
			total += perPicture
		case *note.Table:
			total += perLine * len(block.Rows)
		}
		for text := range textsOf(block) {
			length, _ := page.Length(text.String(), 2*mostText)
			total += length + page.OutlinedLength
			if total > limit {
				return total
			}
		}
	}
	return total
}

// textsOf visits a block's own texts, and not those of the blocks within it.
func textsOf(block note.Block) iter.Seq[note.Text] {
	var rows [][]note.Text
	switch block := block.(type) {
	case *note.Heading:
		rows = [][]note.Text{{block.Text}}
	case *note.Paragraph:
		rows = [][]note.Text{{block.Text}}
	case *note.Quote:
		rows = [][]note.Text{{block.Title}}
	case *note.Code:
		rows = [][]note.Text{{{{Text: block.Text}}}}
	case *note.Table:
		rows = append([][]note.Text{block.Head}, block.Rows...)
	}
	return func(yield func(note.Text) bool) {
		for _, row := range rows {
			for _, text := range row {
				if !yield(text) {
					return
				}
			}
		}
	}
}
