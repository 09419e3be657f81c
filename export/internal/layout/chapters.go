package layout

import (
	"strings"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// begin puts a chapter's head on this page if the start of its text fits below it, and else on the next.
func (b booklet) begin(head, text []strip) {
	const above, leastText = 20, 70
	room := b.room() - above - heightOf(head)
	text = trimmed(text)
	if !b.isAtTop() && (room < leastText || len(text) > 0 && fit(text, room) == 0) {
		b.newPage()
	}
	b.skip(above)
	b.across(head)
}

// addChapter sets its text in columns, which a large picture or a wide table interrupts.
func (b booklet) addChapter(chapter *book.Chapter) {
	b.setter.topLevel = book.TopLevel(chapter.Blocks)
	head := b.wide().chapterHead(chapter.At, chapter.Kicker, chapter.Title)
	column := b.column()
	begin := func(text []strip) {
		if head != nil {
			b.begin(head, text)
			head = nil
		}
	}
	for rest := chapter.Blocks; len(rest) > 0; {
		headings := rest[:countHeadings(rest[:len(rest)-1])]
		block := rest[len(headings)]
		rest = rest[len(headings)+1:]
		if picture, isPicture := block.(*note.Picture); isPicture && column.isLarge(picture) {
			begin(*column.set)
			b.addLargePicture(column, headings, picture)
		} else if table, isTable := block.(*note.Table); isTable && column.isCramped(table) {
			wide := b.wide()
			wide.blocks(headings)
			wide.block(table)
			if len(*column.set) == 0 {
				begin(*wide.set)
			}
			begin(*column.set)
			b.interrupt(column, *wide.set)
		} else {
			column.blocks(headings)
			column.block(block)
		}
	}
	begin(*column.set)
	b.inColumns(*column.set)
}

func countHeadings(blocks []note.Block) (count int) {
	for _, block := range blocks {
		if _, isHeading := block.(*note.Heading); !isHeading {
			break
		}
		count++
	}
	return count
}

const aroundWide = 8.0

// interrupt ends the columns so far, and sets some strips across the page.
func (b booklet) interrupt(column setter, wide []strip) {
	if len(*column.set) > 0 {
		b.inColumns(*column.set)
		b.skip(aroundWide)
	}
	*column.set = nil
	b.across(wide)
	b.skip(aroundWide / 2)
}

// addLargePicture makes a picture a little smaller if it then fits on this page. Otherwise it waits for the next page,
// and the text goes on with a line that points to it.
func (b booklet) addLargePicture(column setter, headings []note.Block, picture *note.Picture) {
	const leastShare = 0.72
	whole := b.wide()
	whole.picture(picture, b.textHeight()-2*aroundWide)
	wide := b.wide()
	wide.blocks(headings)
	*column.set = b.fillPages(*column.set)
	_, _, text := b.balanced(*column.set)
	room := b.room() - text - aroundWide - heightOf(*wide.set) - 1
	if len(b.waiting) == 0 && room >= leastShare*heightOf(*whole.set) {
		wide.picture(picture, room)
		b.interrupt(column, *wide.set)
		return
	}
	anchor := b.setter.book.Pictures[picture].At
	(*whole.set)[0].Places = []page.Place{{Anchor: anchor}}
	b.waiting = append(b.waiting, append(*whole.set, strip{height: aroundWide}))
	column.blocks(headings)
	pointer := "See the picture: " + words.Cut(picture.Description, longestTitle)
	column.pointTo(strings.TrimSuffix(pointer, ": "), anchor, 0)
	column.gap(paragraphGap)
}
