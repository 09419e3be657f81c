package layout

import (
	"cmp"
	"math"
	"strconv"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
	"traitsmith/rules/words"
)

const (
	handoutPadding = 26.0
	cutRoom        = 36.0 // between two handouts on one page
)

// Handouts lays out a book's handouts, and reads nothing else of it but their pictures.
func (pm *PageMaker) Handouts(b *book.Book) []*page.Page { return pm.handoutPages(b, 0) }

// handoutPages gives each handout a page. Only short passages without a title share one, with lines to cut along.
func (pm *PageMaker) handoutPages(b *book.Book, bookmarkLevel int) []*page.Page {
	p := newPager(pm.Width, pm.Height)
	mayShare := false
	for i, handout := range b.Handouts {
		strips := pm.largestHandout(b, p, handout)
		title := pm.Bookmark(handoutName(handout, i))
		strips[0].Places = append(strips[0].Places, page.Place{Anchor: handout.At, Title: title, Level: bookmarkLevel})
		isPassage := handout.Title == "" && heightOf(strips) < p.textHeight()/2
		if isPassage && mayShare && cutRoom+heightOf(strips) <= p.room() {
			p.across([]strip{cutLine(p.textWidth())})
		} else if i > 0 {
			p.newPage()
		}
		p.across(strips)
		mayShare = isPassage
	}
	return p.pages
}

// handoutName is the title of a handout, or else its number.
func handoutName(handout book.Handout, index int) string {
	return cmp.Or(handout.Title, "Handout "+strconv.Itoa(index+1))
}

// largestHandout prints a short handout large, so that it can be read across a table. The frame of one with a title
// takes the whole page.
func (pm *PageMaker) largestHandout(b *book.Book, p *pager, handout book.Handout) (strips []strip) {
	const usual = 17
	sizes := []float64{23, 20, usual, 14, 12, 10.5}
	if handout.Title == "" {
		sizes = sizes[3:]
	}
	var s setter
	for _, size := range sizes {
		s = pm.newSetter(b, p)
		s.body.Size = size
		s.forPlayers = true
		s.tallest = p.textHeight() * min(size/usual, 1) * 0.8
		s.topLevel = book.TopLevel(handout.Blocks) - 1
		strips = s.handout(handout, 0)
		share := min(math.Pow(usual/size, 2), 1) // of the page, since the largest print is for few words
		if heightOf(strips) <= share*p.textHeight() {
			break
		}
	}
	if spare := p.textHeight() - heightOf(strips) - 1; spare > 0 && handout.Title != "" {
		return s.in(s.width).handout(handout, spare)
	}
	return strips
}

// handout shares some spare height between the top and the foot of its frame.
func (s setter) handout(handout book.Handout, spare float64) []strip {
	edges := []page.Shape{
		{Kind: page.Box, W: 0.8, Fill: page.Accent},
		{Kind: page.Box, X: s.width - 0.8, W: 0.8, Fill: page.Accent},
	}
	top := strip{height: handoutPadding + 0.38*spare, glued: true}
	top.Line(0, 0, s.width, 0, page.Accent, 0.8)
	bottom := strip{height: handoutPadding + 0.62*spare}
	bottom.Line(0, bottom.height, s.width, 0, page.Accent, 0.8)
	s.grounds = edges
	s = s.indented(handoutPadding, handoutPadding)
	s.add(top)
	if handout.Title != "" {
		title := s.cell(sized(chapterStyle, s.body.Size*1.7))
		title.align = centre
		glued(s.add(s.lines(plainText(words.Cut(handout.Title, longestName)), title)...))
		glued(s.add(ornament(s.x+s.width/2, 70), strip{height: 10}))
	}
	for _, block := range handout.Blocks {
		s.block(block)
		s.gap(s.body.Size * 0.7)
	}
	s.holdOn()
	s.add(bottom)
	return *s.set
}

func cutLine(width float64) strip {
	const dash = 5
	s := strip{height: cutRoom}
	for x := -bookMargin / 2; x < width+bookMargin/2; x += 2 * dash {
		s.Line(x, cutRoom/2, dash, 0, page.Faint, 0.6)
	}
	return s
}
