package layout

import (
	"slices"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
)

// setter turns the blocks of a note into strips. A copy with less width sets what is within a list or a box.
type setter struct {
	*PageMaker
	book   *book.Book
	pageOf map[page.Anchor]int // empty until the book has been laid out once

	x, width float64
	tallest  float64 // that a picture may be
	body     page.Style
	topLevel int          // of the headings
	isNested bool         // so its headings have no bookmarks
	grounds  []page.Shape // of the boxes around it, which are drawn behind each strip
	set      *[]strip

	forPlayers bool // so it names no file, and gives no caption
}

const (
	paragraphGap = 5.0
	leastWidth   = 110.0 // below which nothing is indented any further
	tallestWhole = 200.0 // of a box or a table that is kept in one column
)

// in gives a setter that starts afresh in a width.
func (s setter) in(width float64) setter {
	s.width = width
	s.set = new([]strip)
	return s
}

func (s setter) indented(left, right float64) setter {
	s.isNested = true
	if s.width-left-right >= leastWidth {
		s.x += left
		s.width -= left + right
	}
	return s
}

func (s setter) cell(style page.Style) cell { return cell{x: s.x, width: s.width, style: style} }

// add appends strips, and gives them as they now stand in the list.
func (s setter) add(strips ...strip) []strip {
	const overlap = 0.3 // or a viewer shows a seam
	for _, added := range strips {
		grounds := slices.Clone(s.grounds)
		for i := range grounds {
			grounds[i].H = added.height + overlap
		}
		added.Shapes = append(grounds, added.Shapes...)
		*s.set = append(*s.set, added)
	}
	return (*s.set)[len(*s.set)-len(strips):]
}

// gap makes sure of so much space, unless what is above has its own and is glued to what follows.
func (s setter) gap(height float64) {
	if last := len(*s.set) - 1; last >= 0 && !(*s.set)[last].glued {
		s.add(space(max(height, s.dropGap())))
	}
}

func (s setter) dropGap() (height float64) {
	if last := len(*s.set) - 1; last >= 0 && (*s.set)[last].space {
		height = (*s.set)[last].height
		*s.set = (*s.set)[:last]
	}
	return height
}

// holdOn keeps what has been set with whatever comes next.
func (s setter) holdOn() {
	s.dropGap()
	if last := len(*s.set) - 1; last >= 0 {
		(*s.set)[last].glued = true
		(*s.set)[last].yields = false
	}
}

// footnote sets a remark of the program's in small print, under what it is about.
func (s setter) footnote(text string) {
	s.holdOn()
	s.add(strip{height: 3, glued: true})
	together(s.add(s.lines(plainText(text), s.cell(sized(workingStyle, s.body.Size*0.8)))...)...)
}

// keepWhole keeps what has been set since a strip in one column, unless it is taller than a height, or unless that
// would leave a large gap.
func (s setter) keepWhole(from int, tallest float64) {
	strips := (*s.set)[from:]
	if len(strips) < int(tallest) && heightOf(strips) <= tallest {
		for i := range len(strips) - 1 {
			strips[i].yields = strips[i].yields || !strips[i].glued
			strips[i].glued = true
		}
	}
}

func (s setter) blocks(blocks []note.Block) {
	for _, block := range blocks {
		s.block(block)
	}
}

// keepEnd glues the last few lines of a chapter together, so that none is left over for the next page.
func (s setter) keepEnd() {
	const least = 75
	s.dropGap()
	strips := *s.set
	height := 0.0
	for i := len(strips) - 1; i > 0 && height+strips[i].height < least; i-- {
		height += strips[i].height
		strips[i-1].glued = true
		strips[i-1].yields = false
	}
}

func (s setter) block(block note.Block) {
	switch block := block.(type) {
	case *note.Heading:
		s.subheading(block)
	case *note.Paragraph:
		s.paragraph(block.Text, s.body)
	case *note.List:
		s.list(block)
	case *note.Quote:
		s.quote(block)
	case *note.Table:
		s.table(block)
	case *note.Picture:
		s.picture(block, s.tallest)
	case *note.Code:
		s.boxed(codeBox, func(inner setter) { inner.paragraph(plainText(block.Text), sized(s.body, s.body.Size*0.9)) })
	case *note.Rule:
		s.add(ornament(s.x+s.width/2, min(s.width/2, 60)))
	}
	s.gap(paragraphGap)
}

// paragraph leaves no line alone at the top or the foot of a column.
func (s setter) paragraph(text note.Text, style page.Style) {
	if lines := s.add(s.lines(text, s.cell(style))...); len(lines) > 1 {
		lines[0].glued = true
		lines[len(lines)-2].glued = true
	}
}

var subheadingStyles = []page.Style{
	{Font: page.Heading, Size: 1.5, Tone: page.Accent}, // times the body's size
	{Font: page.Heading, Size: 1.22, Tone: page.Ink},
	{Font: page.Bold, Size: 1, Tone: page.Accent},
}

func (s setter) subheading(heading *note.Heading) {
	rank := min(max(heading.Level-s.topLevel, 0), len(subheadingStyles)-1)
	style := subheadingStyles[rank]
	style.Size *= s.body.Size
	lines := s.lines(heading.Text, s.cell(style))
	if lines == nil {
		lines = []strip{{}}
	}
	place := page.Place{Anchor: s.book.Places[heading], Level: 1}
	if rank == 0 {
		line := strip{height: 4.5}
		line.Line(s.x, 0.5, s.width, 0, page.Faint, 0.6)
		lines = append(lines, line)
	}
	if rank == 0 && !s.isNested && place.Anchor != 0 {
		place.Title = s.Bookmark(heading.Text.String())
	}
	lines[0].Places = []page.Place{place}
	s.gap(style.Size * 0.75)
	glued(s.add(lines...))
}

// ornament is a short rule with a dot in its middle.
func ornament(middle, reach float64) strip {
	const dot = 3.4
	s := strip{height: 12}
	s.Line(middle-reach, 6, reach-dot*1.6, 0, page.Faint, 0.6)
	s.Line(middle+dot*1.6, 6, reach-dot*1.6, 0, page.Faint, 0.6)
	s.Mark(page.Circle, middle-dot/2, 6-dot/2, dot, page.None, page.Accent)
	return s
}
