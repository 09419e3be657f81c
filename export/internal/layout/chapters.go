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
	const above, leastText = 20, 80
	room := b.room() - above - heightOf(head)
	text = trimmed(text)
	if !b.isAtTop() && (room < leastText || len(text) > 0 && fitWithoutGap(text, room) == 0) {
		b.newPage()
	}
	b.skip(above)
	b.across(head)
}

// addChapter sets its text in columns, which a large picture or a wide table interrupts.
func (b booklet) addChapter(chapter *book.Chapter) {
	b.setter.topLevel = book.TopLevel(chapter.Blocks)
	head := b.wide().chapterHead(chapter.At, chapter.Kicker, chapter.Title)
	if chapter.IsWide {
		wide := b.wide()
		wide.blocks(chapter.Blocks)
		wide.keepWhole(0, b.textHeight()/3)
		b.begin(head, *wide.set)
		b.across(*wide.set)
		return
	}
	column := b.column()
	begin := func(text []strip) {
		if head != nil {
			b.begin(head, text)
			head = nil
		}
	}
	for rest := chapter.Blocks; len(rest) > 0; {
		leadIn := rest[:countLeadIn(rest, len(rest) == len(chapter.Blocks))]
		block := rest[len(leadIn)]
		rest = rest[len(leadIn)+1:]
		if picture, isPicture := block.(*note.Picture); isPicture && column.isLarge(picture) {
			begin(*column.set)
			b.addLargePicture(column, leadIn, picture)
		} else if table, isTable := block.(*note.Table); isTable && column.isCramped(table) {
			wide := b.wide()
			wide.leadIn(leadIn)
			wide.block(table)
			if len(*column.set) == 0 {
				begin(*wide.set)
			}
			begin(*column.set)
			b.interrupt(column, *wide.set)
		} else {
			column.leadIn(leadIn)
			column.block(block)
		}
	}
	column.keepEnd()
	begin(*column.set)
	firstPage := len(b.pages)
	b.inColumns(*column.set)
	if chapter.Number != "" && len(b.pages) > firstPage {
		b.flaws += 200 // since a scene is best run from one page
	}
}

// countLeadIn counts the blocks that stay with the one after them: headings, and under those or at a chapter's start, a
// sentence or two that introduce a table or a picture.
func countLeadIn(blocks []note.Block, isStart bool) (count int) {
	const longestIntroduction = 240
	for _, block := range blocks[:len(blocks)-1] {
		if _, isHeading := block.(*note.Heading); !isHeading {
			break
		}
		count++
	}
	paragraph, isParagraph := blocks[count].(*note.Paragraph)
	if !isParagraph || count == 0 && !isStart || count == len(blocks)-1 {
		return count
	}
	text := paragraph.Text.String()
	switch blocks[count+1].(type) {
	case *note.Table, *note.Picture:
		if len(text) <= longestIntroduction && !strings.Contains(text, "\n") {
			count++
		}
	}
	return count
}

// leadIn sets blocks that are to stay with what follows.
func (s setter) leadIn(blocks []note.Block) {
	s.blocks(blocks)
	if len(blocks) > 0 && len(*s.set) > 0 {
		gap := s.dropGap()
		s.holdOn()
		s.add(strip{height: gap, glued: true})
	}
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
func (b booklet) addLargePicture(column setter, leadIn []note.Block, picture *note.Picture) {
	const leastShare = 0.72
	whole := b.wide()
	whole.picture(picture, b.textHeight()-2*aroundWide)
	wide := b.wide()
	wide.leadIn(leadIn)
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
	column.leadIn(leadIn)
	pointer := "See the picture: " + words.Cut(picture.Description, longestTitle)
	column.pointTo(strings.TrimSuffix(pointer, ": "), anchor, 0)
	column.gap(paragraphGap)
}
