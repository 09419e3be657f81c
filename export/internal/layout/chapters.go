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

// chapterFlow sets a chapter's text in columns, which a large picture or a wide table interrupts.
type chapterFlow struct {
	booklet
	head []strip // until it is on a page
	text setter  // with what is not yet on a page

	last       []note.Block // that were set in a column, with their lead-in
	lastStrips int
}

func (b booklet) addChapter(chapter *book.Chapter) {
	b.setter.topLevel = book.TopLevel(chapter.Blocks)
	c := &chapterFlow{booklet: b, text: b.column()}
	c.head = b.wide().chapterHead(chapter.At, chapter.Kicker, chapter.Title)
	if chapter.IsWide {
		c.addAcross(chapter.Blocks)
		return
	}
	for _, passage := range passagesOf(chapter.Blocks) {
		c.add(passage)
	}
	c.text.keepEnd()
	c.placeHead(*c.text.set)
	firstPage := len(b.pages)
	c.endColumns()
	if chapter.Number != "" && len(b.pages) > firstPage {
		b.flaws += splitScene
	}
}

func (c *chapterFlow) placeHead(text []strip) {
	if c.head != nil {
		c.begin(c.head, text)
		c.head = nil
	}
}

func (c *chapterFlow) add(passage []note.Block) {
	switch block := passage[len(passage)-1].(type) {
	case *note.Picture:
		if c.text.isLarge(block) {
			c.addLargePicture(passage[:len(passage)-1], block)
			return
		}
	case *note.Table:
		if c.text.isCramped(block) {
			c.addAcross(passage)
			return
		}
	}
	from := len(*c.text.set)
	c.text.passage(passage)
	c.last = passage
	c.lastStrips = len(trimmed((*c.text.set)[min(from, len(*c.text.set)):]))
}

// endColumns balances the columns. If all that is left is one box or table, it takes the page's whole width.
func (c *chapterFlow) endColumns() {
	rest := c.fillPages(*c.text.set)
	left, right, _ := c.balanced(rest)
	isLastPassage := len(rest) == c.lastStrips || len(rest) == c.lastStrips-1 // with its gap, or without
	if len(left) > 0 && len(right) == 0 && isLastPassage && c.last != nil {
		wide := c.wide()
		wide.passage(c.last)
		wide.dropGap()
		c.across(*wide.set)
	} else {
		c.inColumns(rest)
	}
	*c.text.set = nil
	c.last = nil
}

const aroundWide = 8.0

func (c *chapterFlow) addAcross(blocks []note.Block) {
	wide := c.wide()
	wide.passage(blocks)
	c.interrupt(*wide.set)
}

// interrupt ends the columns so far, and sets some strips across the page.
func (c *chapterFlow) interrupt(wide []strip) {
	if len(*c.text.set) > 0 {
		c.placeHead(*c.text.set)
		c.endColumns()
		c.skip(aroundWide)
	}
	c.placeHead(wide)
	c.across(wide)
	c.skip(aroundWide / 2)
}

// addLargePicture makes a picture a little smaller if it then fits on this page. Otherwise it waits for the next page,
// and the text goes on with a line that points to it.
func (c *chapterFlow) addLargePicture(leadIn []note.Block, picture *note.Picture) {
	const leastShare = 0.72
	c.placeHead(*c.text.set)
	whole := c.wide()
	whole.picture(picture, c.textHeight()-2*aroundWide)
	wide := c.wide()
	wide.leadIn(leadIn)
	*c.text.set = c.fillPages(*c.text.set)
	_, _, above := c.balanced(*c.text.set)
	room := c.room() - above - aroundWide - heightOf(*wide.set) - 1
	if len(c.waiting) == 0 && room >= leastShare*heightOf(*whole.set) {
		wide.picture(picture, room)
		c.interrupt(*wide.set)
		return
	}
	anchor := c.setter.book.Pictures[picture].At
	(*whole.set)[0].Places = []page.Place{{Anchor: anchor}}
	c.waiting = append(c.waiting, append(*whole.set, strip{height: aroundWide}))
	c.flaws += movedPicture
	c.text.leadIn(leadIn)
	pointer := "See the picture: " + words.Cut(picture.Description, longestTitle)
	c.text.pointTo(strings.TrimSuffix(pointer, ": "), anchor, 0)
	c.text.gap(paragraphGap)
	c.last = nil
}
