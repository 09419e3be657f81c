// Package layout turns the blocks of a sheet into pages. It knows no game.
//
// Everything is first made into strips: pieces as wide as their column, which are never split.
// Text becomes one strip for each line, so that any amount of it can flow on.
package layout

import (
	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
)

// PageMaker lays pages out.
type PageMaker struct {
	page.Cleaner
	Width, Height float64 // of the paper
	Working       bool
	Blank         bool
	Enlarged      bool // for large print, so never reduced to save a page
	Ties          digest.Ties

	Warnings []string
	Cut      []string // the characters and scenes whose text was past the limits
}

var (
	nameStyle    = page.Style{Font: page.Heading, Size: 28, Tone: page.Ink}
	titleStyle   = page.Style{Font: page.Heading, Size: 12.5, Tone: page.Accent}
	figureStyle  = page.Style{Font: page.Bold, Size: 23, Tone: page.Ink}
	labelStyle   = page.Style{Font: page.Bold, Size: 9.5, Tone: page.Ink}
	bodyStyle    = page.Style{Font: page.Regular, Size: 9.5, Tone: page.Ink}
	effectStyle  = page.Style{Font: page.Regular, Size: 8.5, Tone: page.Ink}
	captionStyle = page.Style{Font: page.Bold, Size: 7.5, Tone: page.Muted}
	workingStyle = page.Style{Font: page.Italic, Size: 7.2, Tone: page.Muted}
)

func sized(style page.Style, size float64) page.Style {
	style.Size = size
	return style
}

func toned(style page.Style, tone page.Tone) page.Style {
	style.Tone = tone
	return style
}

type strip struct {
	page.Drawing
	height float64
	glued  bool    // to the next strip
	yields bool    // its glue gives way sooner than leave a large gap in a booklet
	space  bool    // dropped at the top of a column
	resume []strip // the heading to repeat if a column starts here
}

func space(height float64) strip { return strip{height: height, space: true} }

func heightOf(strips []strip) (total float64) {
	for i := range strips {
		total += strips[i].height
	}
	return total
}

// together keeps strips in one column, unless they are too many for that to be sure of fitting.
func together(strips ...strip) []strip {
	const tallest = 220
	if heightOf(strips) <= tallest {
		for i := range len(strips) - 1 {
			strips[i].glued = true
		}
	}
	return strips
}

func glued(strips []strip) []strip {
	strips = together(strips...)
	if len(strips) > 0 {
		strips[len(strips)-1].glued = true
	}
	return strips
}

func rule(width, height float64, tone page.Tone, weight float64) strip {
	s := strip{height: height}
	s.Line(0, height/2, width, 0, tone, weight)
	return s
}

// doubleRule stands under the name at the top of a first page.
func doubleRule(width float64) []strip {
	return []strip{rule(width, 3, page.Accent, 1.6), rule(width, 2, page.Accent, 0.4), space(5)}
}

// The share of a cell's spare width that stands before its text.
const (
	centre = 0.5
	right  = 1.0
)

type cell struct {
	x, width float64
	style    page.Style
	text     string
	align    float64
	indent   float64 // of the first line
}

const leading = 1.28

// cells sets texts side by side, each wrapped in its own width.
func (pm *PageMaker) cells(cells ...cell) []strip {
	size := 0.0
	for _, c := range cells {
		size = max(size, c.style.Size)
	}
	var strips []strip
	for _, c := range cells {
		text := pm.Clean(c.text)
		style := c.style.For(text)
		for i, line := range style.Wrap(text, c.width, c.indent) {
			if i == len(strips) {
				strips = append(strips, strip{height: size * leading})
			}
			x := c.x
			if i == 0 {
				x += c.indent
			}
			if c.align != 0 {
				x += c.align * (c.width - style.Width(line))
			}
			strips[i].Write(x, size*0.97, style, line)
		}
	}
	return strips
}

// line is cells that take one line even if they are empty.
func (pm *PageMaker) line(cells ...cell) []strip {
	if strips := pm.cells(cells...); strips != nil {
		return strips
	}
	return []strip{{height: cells[0].style.Size * leading}}
}

// writeFitted writes a short text on one line, smaller if need be.
func (pm *PageMaker) writeFitted(d *page.Drawing, c cell, baseline float64) {
	text := pm.Clean(c.text)
	style := c.style.For(text)
	if width := style.Width(text); width > c.width {
		style.Size = max(style.Size*c.width/width*0.99, style.Size*0.4)
	}
	text = style.Shorten(text, c.width)
	d.Write(c.x+c.align*(c.width-style.Width(text)), baseline, style, text)
}

// stack draws strips one below the other.
func stack(d *page.Drawing, strips []strip, x, y float64) (bottom float64) {
	for i := range strips {
		d.Insert(&strips[i].Drawing, x, y)
		y += strips[i].height
	}
	return y
}

// heading is the title of a block, with a rule that runs on to the column's end.
func (pm *PageMaker) heading(title string, width float64) []strip {
	strips := pm.line(cell{width: width, style: titleStyle, text: title})
	last := &strips[len(strips)-1]
	if len(last.Texts) > 0 {
		if end := last.Texts[0].Width(last.Texts[0].String) + 6; end < width {
			last.Line(end, 9, width-end, 0, page.Accent, 0.6)
		}
	}
	last.height += 1.5
	return glued(strips)
}

func (c cell) with(style page.Style, text string) cell {
	c.style = style
	c.text = text
	return c
}
