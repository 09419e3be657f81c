package layout

import (
	"fmt"
	"slices"

	"traitsmith/export/internal/page"
)

const (
	margin   = 38.0
	gutter   = 20.0
	footRoom = 8.0
	headRoom = 22.0 // for the name on further pages
)

// flow pours strips onto as many pages as they need. It starts a page only when it has something to put there.
type flow struct {
	*PageMaker
	width, height float64
	title         string
	pages         []*page.Page
	y             float64
	isEmptyPage   bool    // nothing is on the page yet
	zoom          float64 // by which the pages are scaled once they are finished
}

func (pm *PageMaker) newFlow(title string, width, height float64) *flow {
	f := &flow{PageMaker: pm, title: pm.Bookmark(title), width: width, height: height, zoom: 1}
	f.newPage()
	return f
}

// zoomedFlow starts upright pages under a bookmark. Above 1, the zoom makes the print larger.
func (pm *PageMaker) zoomedFlow(title string, zoom float64) *flow {
	f := pm.newFlow(title, pm.Width/zoom, pm.Height/zoom)
	f.zoom = zoom
	f.page().Bookmarks = []string{f.title}
	return f
}

func (f *flow) textWidth() float64   { return f.width - 2*margin }
func (f *flow) columnWidth() float64 { return (f.textWidth() - gutter) / 2 }
func (f *flow) room() float64        { return f.height - margin - footRoom - f.y }
func (f *flow) page() *page.Page     { return f.pages[len(f.pages)-1] }

func (f *flow) newPage() {
	f.pages = append(f.pages, &page.Page{Width: f.width, Height: f.height})
	f.y = margin
	f.isEmptyPage = true
	if len(f.pages) > 1 {
		title := cell{x: margin, width: f.textWidth(), style: toned(titleStyle, page.Ink), text: f.title}
		f.writeFitted(&f.page().Drawing, title, margin+8)
		f.page().Line(margin, margin+13, f.textWidth(), 0, page.Accent, 1)
		f.y += headRoom
	}
}

func trimmed(strips []strip) []strip {
	for len(strips) > 0 && strips[0].space {
		strips = strips[1:]
	}
	return strips
}

// fit is how many strips go in a height, with the heading that is repeated above them.
func fit(strips []strip, room float64) (count int) {
	for i := range strips {
		if i == 0 {
			room -= heightOf(strips[0].resume)
		}
		room -= strips[i].height
		if room < 0 && !strips[i].space {
			break
		}
		if !strips[i].glued || i == len(strips)-1 {
			count = i + 1
		}
	}
	return count
}

// take is fit, but on an empty page it takes at least one strip, so that the flow always moves on.
func (f *flow) take(strips []strip) int {
	if count := fit(strips, f.room()); count > 0 || !f.isEmptyPage {
		return count
	}
	return min(len(strips), 1)
}

func (f *flow) put(strips []strip, x float64) (bottom float64) {
	if len(strips) == 0 {
		return f.y
	}
	d := &f.page().Drawing
	return stack(d, strips, x, stack(d, strips[0].resume, x, f.y))
}

// addFullWidth adds strips of the page's whole width.
func (f *flow) addFullWidth(strips []strip) {
	for len(strips) > 0 {
		count := f.take(strips)
		f.y = f.put(strips[:count], margin)
		f.isEmptyPage = f.isEmptyPage && count == 0
		strips = trimmed(strips[count:])
		if len(strips) > 0 {
			f.newPage()
		}
	}
}

// addInColumns adds strips of a column's width. On their last page the two columns are balanced.
func (f *flow) addInColumns(strips []strip) {
	for strips = trimmed(strips); len(strips) > 0; {
		split := f.take(strips)
		if rest := trimmed(strips[split:]); fit(rest, f.room()) == len(rest) {
			split = balance(strips, split, f.room())
		}
		rest := trimmed(strips[split:])
		count := fit(rest, f.room())
		f.y = max(f.put(strips[:split], margin), f.put(rest[:count], margin+f.columnWidth()+gutter))
		f.isEmptyPage = false
		strips = trimmed(rest[count:])
		if len(strips) > 0 {
			f.newPage()
		}
	}
}

// balance finds the split, no later than most, that gives the shortest columns. It prefers one between blocks.
func balance(strips []strip, most int, room float64) int {
	const insideBlock = 70 // the extra height that is worth keeping a block whole
	best := most
	bestCost := 2*room + insideBlock
	for split := most; split > 0; split-- {
		rest := trimmed(strips[split:])
		if strips[split-1].glued || fit(rest, room) < len(rest) {
			continue
		}
		cost := max(heightOf(strips[:split]), heightOf(rest))
		if len(rest) > 0 && rest[0].resume != nil {
			cost += insideBlock
		}
		if cost < bestCost {
			best = split
			bestCost = cost
		}
	}
	return best
}

// pencilLines gives ruled lines for the rest of the page, or nil if not one fits.
func (f *flow) pencilLines() []strip {
	if lines := int((f.room() - pencilHeading) / writingLine); lines > 0 {
		return f.titled("Notes from play", f.textWidth(), nil, ruledLines(lines, f.textWidth()))
	}
	return nil
}

// finish writes the footers, and scales the pages.
func (f *flow) finish(note string) []*page.Page {
	for i, p := range f.pages {
		style := sized(workingStyle, 7)
		baseline := f.height - margin + 8
		f.writeFitted(&p.Drawing, cell{x: margin, width: f.textWidth() - 80, style: style, text: note}, baseline)
		if len(f.pages) > 1 {
			f.writeFitted(&p.Drawing, cell{x: f.width - margin - 75, width: 75, style: style, align: right,
				text: fmt.Sprintf("Page %d of %d", i+1, len(f.pages))}, baseline)
		}
		p.Scale(f.zoom)
	}
	return f.pages
}

// titled puts a heading, and any labels of columns, above rows, and has them repeated in a further column.
func (pm *PageMaker) titled(title string, width float64, labels, rows []strip) []strip {
	const tallestRepeated = 60
	resume := append(pm.heading(titleStyle.Shorten(pm.Clean(title), width-80)+", continued", width), labels...)
	if heightOf(resume) > tallestRepeated {
		resume = resume[:1]
	}
	for i := range rows {
		rows[i].resume = resume
	}
	if heightOf(rows) < tallestRepeated {
		rows = together(rows...)
	}
	return slices.Concat(pm.heading(title, width), glued(labels), rows, []strip{space(8)})
}
