package layout

import (
	"strconv"
	"strings"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// addTitle sets the title block and the contents.
func (b booklet) addTitle(isCover bool) {
	s := b.wide()
	above := 0.0
	size := 36.0
	padding := 16.0
	if isCover {
		above = b.textHeight() * 0.12
		size = 46
		padding = 44
	}
	s.grounds = []page.Shape{{Kind: page.Box, W: s.width, Fill: page.Shade}}
	centred := func(style page.Style, text string) {
		s.add(s.cells(cell{x: 20, width: s.width - 40, style: style, text: text, align: centre})...)
	}
	edge := func(heavy, light float64) strip {
		edge := strip{height: padding}
		edge.Line(0, heavy, s.width, 0, page.Accent, 2.4)
		edge.Line(0, light, s.width, 0, page.Accent, 0.5)
		return edge
	}
	title := s.Clean(words.Cut(s.book.Title, longestTitle))
	size = min(max(size*1.7*s.width/(sized(chapterStyle, size).Width(title)+1), size/2), size) // for two lines at most
	s.add(edge(0, 3.5), strip{height: 3})
	centred(sized(kickerStyle, 9), strings.ToUpper(words.Cut(s.book.Kicker, longestTitle)))
	centred(sized(chapterStyle, size), title)
	s.add(ornament(s.width/2, 70))
	centred(sized(runningStyle, 10.5), s.book.Summary)
	s.add(edge(padding, padding-3.5))
	b.y += above
	b.across(*s.set)

	b.skip(padding)
	if isCover {
		inset := s.width * 0.18
		b.across(b.wide().indented(inset, inset).contents(10.5))
		b.newPage()
	} else {
		s = b.wide()
		b.across(s.heading("Contents", s.width))
		b.skip(3)
		b.inColumns(b.column().contents(9.3))
	}
}

type contentsLine struct {
	title string
	at    page.Anchor
	isSub bool
}

// contentsOf names the headings within the chapters too, if there are few enough.
func contentsOf(b *book.Book) []contentsLine {
	const mostWithHeadings = 36
	var all, chapters []contentsLine
	add := func(line contentsLine) {
		all = append(all, line)
		if !line.isSub {
			chapters = append(chapters, line)
		}
	}
	for _, chapter := range b.Chapters {
		title := chapter.Title
		if chapter.Number != "" {
			title = "Scene " + chapter.Number + ": " + title
		}
		add(contentsLine{title: title, at: chapter.At})
		top := book.TopLevel(chapter.Blocks)
		for _, block := range chapter.Blocks {
			if heading, is := block.(*note.Heading); is && heading.Level == top && b.Places[heading] != 0 {
				add(contentsLine{heading.Text.String(), b.Places[heading], true})
			}
		}
	}
	if b.People != nil {
		add(contentsLine{title: peopleTitle, at: book.PeopleAt})
	}
	if b.StatBlocks != nil {
		add(contentsLine{title: statBlocksTitle, at: book.StatBlocksAt})
	}
	if b.Handouts != nil {
		add(contentsLine{title: handoutsTitle, at: book.HandoutsAt})
	}
	for _, handout := range b.Handouts {
		if handout.Title != "" {
			add(contentsLine{handout.Title, handout.At, true})
		}
	}
	if len(all) > mostWithHeadings {
		return chapters
	}
	return all
}

func (s setter) contents(size float64) []strip {
	const numberWidth = 20
	lines := contentsOf(s.book)
	for i, line := range lines {
		style := sized(labelStyle, size)
		x := s.x
		if line.isSub {
			style = sized(bodyStyle, size*0.96)
			x += size
		} else if i > 0 {
			s.add(space(2))
		}
		right := s.x + s.width
		title := style.Shorten(s.Bookmark(line.title), right-numberWidth-x)
		number := strconv.Itoa(s.pageOf[line.at])
		set := strip{height: size * proseLeading, glued: !line.isSub && i+1 < len(lines) && lines[i+1].isSub}
		set.Write(x, size, style, title)
		set.Write(right-style.Width(number), size, toned(style, page.Accent), number)
		for dot := right - numberWidth + 4; dot > x+style.Width(title)+4; dot -= 4 {
			set.Add(page.Shape{Kind: page.Box, X: dot, Y: size - 0.8, W: 0.8, H: 0.8, Fill: page.Muted})
		}
		set.Links = []page.Link{{X: x, W: right - x, H: set.height, To: line.at}}
		s.add(set)
	}
	return *s.set
}
