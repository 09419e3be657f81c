package layout

import (
	"strconv"
	"strings"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
	"traitsmith/rules/words"
)

var (
	kickerStyle  = page.Style{Font: page.Bold, Size: 7.8, Tone: page.Accent}
	chapterStyle = page.Style{Font: page.Heading, Size: 23, Tone: page.Ink}
	runningStyle = page.Style{Font: page.Italic, Size: 8, Tone: page.Muted}
)

func (pm *PageMaker) newSetter(b *book.Book, p *pager) setter {
	return setter{PageMaker: pm, book: b, body: bodyStyle, tallest: p.textHeight() * 0.45}.in(p.textWidth())
}

// chapterHead has the chapter's anchor and its bookmark.
func (s setter) chapterHead(at page.Anchor, kicker, title string) []strip {
	title = words.Cut(title, longestTitle)
	strips := s.cells(cell{width: s.width, style: kickerStyle, text: strings.ToUpper(kicker)})
	strips = append(strips, s.line(cell{width: s.width, style: chapterStyle, text: title})...)
	strips[0].Places = []page.Place{{Anchor: at, Title: s.Bookmark(title)}}
	return append(strips, append(doubleRule(s.width), strip{height: 4})...)
}

const longestTitle = 150

// Note lays out a book's one chapter in a single column.
func (pm *PageMaker) Note(b *book.Book) []*page.Page {
	const zoom = 1.15
	chapter := b.Chapters[0]
	p := newPager(pm.Width/zoom, pm.Height/zoom)
	s := pm.newSetter(b, p)
	s.topLevel = book.TopLevel(chapter.Blocks)
	s.tallest = p.textHeight() * 0.8
	p.across(s.chapterHead(chapter.At, "", chapter.Title))
	for _, passage := range passagesOf(chapter.Blocks) {
		s.passage(passage)
	}
	s.keepEnd()
	p.across(*s.set)
	for i, finished := range p.pages {
		if i > 0 {
			pm.runningHead(finished, chapter.Title, "")
		}
		if len(p.pages) > 1 {
			pm.folio(finished, i+1)
		}
		finished.Scale(zoom)
	}
	return p.pages
}

func (pm *PageMaker) runningHead(p *page.Page, left, right string) {
	const baseline = bookTop - 22
	half := cell{x: bookMargin, width: (p.Width-2*bookMargin)/2 - 5, style: runningStyle}
	for i, text := range []string{left, right} {
		half.text = half.style.Shorten(pm.Bookmark(text), half.width)
		half.align = float64(i)
		pm.writeFitted(&p.Drawing, half, baseline)
		half.x += half.width + 10
	}
	p.Line(bookMargin, baseline+5, p.Width-2*bookMargin, 0, page.Faint, 0.5)
}

// folio writes a page's number between two short rules.
func (pm *PageMaker) folio(p *page.Page, number int) {
	const reach, clear = 34, 13
	baseline := p.Height - bookFoot + 24
	style := page.Style{Font: page.Bold, Size: 9, Tone: page.Accent}
	pm.writeFitted(&p.Drawing, cell{width: p.Width, style: style, text: strconv.Itoa(number), align: centre}, baseline)
	p.Line(p.Width/2-reach, baseline-3, reach-clear, 0, page.Faint, 0.6)
	p.Line(p.Width/2+clear, baseline-3, reach-clear, 0, page.Faint, 0.6)
}
