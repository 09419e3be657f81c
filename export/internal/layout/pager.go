package layout

import (
	"math"

	"traitsmith/export/internal/page"
)

const (
	bookMargin = 46.0
	bookTop    = 58.0 // below the running head
	bookFoot   = 50.0
	bookGutter = 20.0
)

// pager pours strips onto the pages of a booklet, across them or in two columns.
type pager struct {
	width, height float64
	pages         []*page.Page
	y             float64
	flaws         float64   // how badly the text has fallen on the pages so far
	waiting       [][]strip // large pictures, for the top of the next page
}

func newPager(width, height float64) *pager {
	p := &pager{width: width, height: height}
	p.newPage()
	return p
}

func (p *pager) textWidth() float64   { return p.width - 2*bookMargin }
func (p *pager) textHeight() float64  { return p.height - bookTop - bookFoot }
func (p *pager) columnWidth() float64 { return (p.textWidth() - bookGutter) / 2 }
func (p *pager) room() float64        { return p.height - bookFoot - p.y }
func (p *pager) page() *page.Page     { return p.pages[len(p.pages)-1] }
func (p *pager) isAtTop() bool        { return p.y == bookTop }

func (p *pager) newPage() {
	if p.pages != nil {
		p.flaws += flawOfGap(max(p.room(), 0))
	}
	p.pages = append(p.pages, &page.Page{Width: p.width, Height: p.height})
	p.y = bookTop
	for len(p.waiting) > 0 && (p.isAtTop() || heightOf(p.waiting[0]) <= p.room()) {
		p.y = p.put(p.waiting[0], bookMargin, 0)
		p.waiting = p.waiting[1:]
	}
}

// placeWaiting ends the text that some pictures are waiting behind.
func (p *pager) placeWaiting() {
	for len(p.waiting) > 0 {
		p.newPage()
	}
}

// skip leaves some space, but not at the top of a page.
func (p *pager) skip(height float64) {
	if !p.isAtTop() {
		p.y += height
	}
}

// take is how many strips go in a column. Where they are glued for longer than any column, it ignores the glue.
func (p *pager) take(strips []strip) int {
	count := fitWithoutGap(strips, p.room())
	if count > 0 || len(strips) == 0 || p.room() < 0.7*p.textHeight() {
		return count
	}
	for room := p.room() - heightOf(strips[0].resume); count < len(strips) && strips[count].height <= room; count++ {
		room -= strips[count].height
	}
	if p.isAtTop() {
		return max(count, 1)
	}
	return count
}

// put draws a column. It widens the gaps a little, if that brings the column's foot down to a height.
func (p *pager) put(strips []strip, x, height float64) (bottom float64) {
	const mostStretch = 4
	if len(strips) == 0 {
		return p.y
	}
	if height > 0 && strips[len(strips)-1].space {
		strips = strips[:len(strips)-1]
	}
	isGap := func(s *strip) bool { return s.space && len(s.Shapes) == 0 && s.height >= paragraphGap }
	gaps := 0.0
	for i := range strips {
		if isGap(&strips[i]) {
			gaps++
		}
	}
	stretch := min(max(height-columnHeight(strips), 0)/max(gaps, 1), mostStretch)
	d := &p.page().Drawing
	y := stack(d, strips[0].resume, x, p.y)
	for i := range strips {
		y = stack(d, strips[i:i+1], x, y)
		if isGap(&strips[i]) {
			y += stretch
		}
	}
	return y
}

func columnHeight(strips []strip) float64 {
	if len(strips) == 0 {
		return 0
	}
	return heightOf(strips[0].resume) + heightOf(strips)
}

// across adds strips of the page's whole width.
func (p *pager) across(strips []strip) {
	for strips = trimmed(strips); len(strips) > 0; {
		count := p.take(strips)
		p.y = p.put(strips[:count], bookMargin, 0)
		strips = trimmed(strips[count:])
		if len(strips) > 0 {
			p.newPage()
		}
	}
}

func (p *pager) putColumns(left, right []strip, height float64) {
	for _, column := range [][]strip{left, right} {
		if len(column) > 0 && column[len(column)-1].yields {
			p.flaws += brokenBox
		}
	}
	p.flaws += flawOfGap(math.Abs(columnHeight(left)-columnHeight(right))) / 2
	p.y = max(p.put(left, bookMargin, height), p.put(right, bookMargin+p.columnWidth()+bookGutter, height))
}

// fillPages fills pages with strips of a column's width, and gives back those that fit on the last.
func (p *pager) fillPages(strips []strip) []strip {
	for strips = trimmed(strips); ; {
		split := p.take(strips)
		rest := trimmed(strips[split:])
		count := p.take(rest)
		if count == len(rest) {
			return strips
		}
		p.putColumns(strips[:split], rest[:count], p.room())
		p.newPage()
		strips = trimmed(rest[count:])
	}
}

// balanced splits strips that fit on this page into the shortest two columns.
func (p *pager) balanced(strips []strip) (left, right []strip, height float64) {
	split := balance(strips, p.take(strips), p.room())
	left = strips[:split]
	right = trimmed(strips[split:])
	return left, right, max(columnHeight(left), columnHeight(right))
}

// inColumns adds strips of a column's width. On their last page the two columns are balanced.
func (p *pager) inColumns(strips []strip) {
	left, right, _ := p.balanced(p.fillPages(strips))
	p.putColumns(left, right, 0)
}

// pagesOfAnchors says on which page each anchor stands, from 1.
func pagesOfAnchors(pages []*page.Page) map[page.Anchor]int {
	numbers := map[page.Anchor]int{}
	for i, p := range pages {
		for _, place := range p.Places {
			numbers[place.Anchor] = i + 1
		}
	}
	return numbers
}
