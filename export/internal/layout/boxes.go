package layout

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// boxStyle is a ground, with rules above and below it or a bar at its left.
type boxStyle struct {
	fill, rules, bar page.Tone
	tallestWhole     float64
}

var (
	readAloudBox = boxStyle{fill: page.Shade, rules: page.Accent, tallestWhole: tallestWhole}
	asideBox     = boxStyle{fill: page.Mist, bar: page.Muted, tallestWhole: tallestWhole}
	quotationBox = boxStyle{bar: page.Faint}
	codeBox      = boxStyle{fill: page.Tint}
)

// boxed draws a box around what fill sets, a piece behind each strip, so that it may run over a column's end.
func (s setter) boxed(style boxStyle, fill func(inner setter)) {
	const side, padding, barWidth = 8, 5.5, 2
	inner := s.indented(side, side-2)
	if inner.x == s.x {
		fill(inner)
		return
	}
	s.gap(paragraphGap + 2)
	inner.grounds = slices.Clone(s.grounds)
	if style.fill != page.None {
		inner.grounds = append(inner.grounds, page.Shape{Kind: page.Box, X: s.x, W: s.width, Fill: style.fill})
	}
	if style.bar != page.None {
		inner.grounds = append(inner.grounds, page.Shape{Kind: page.Box, X: s.x, W: barWidth, Fill: style.bar})
	}
	top := strip{height: padding, glued: true}
	bottom := strip{height: padding}
	if style.rules != page.None {
		top.Line(s.x, 0, s.width, 0, style.rules, 1)
		bottom.Line(s.x, padding, s.width, 0, style.rules, 1)
	}
	first := len(*s.set)
	inner.add(top)
	fill(inner)
	s.holdOn()
	inner.add(bottom)
	s.keepWhole(first, style.tallestWhole)
	s.gap(paragraphGap + 3)
}

func (s setter) quote(quote *note.Quote) {
	style := asideBox
	title := quote.Title
	switch {
	case quote.Kind == book.SmallPrint:
		s.footnote(quote.Title.String())
		return
	case quote.Kind == "":
		style = quotationBox
		s.body.Font = page.Italic
	case quote.IsForPlayers():
		style = readAloudBox
	case len(title) == 0:
		title = plainText(words.Labelled(quote.Kind))
	}
	s.boxed(style, func(inner setter) {
		heading := page.Style{Font: page.Heading, Size: s.body.Size * 1.15, Tone: cmp.Or(style.rules, page.Ink)}
		glued(inner.add(inner.lines(title, inner.cell(heading))...))
		inner.blocks(quote.Blocks)
		if handout := s.book.Handed[quote]; handout != 0 {
			s.holdOn()
			inner.pointTo("Handout", handout, right)
		}
	})
}

// pointTo sets a small line that names something on another page.
func (s setter) pointTo(name string, anchor page.Anchor, align float64) {
	c := s.cell(sized(workingStyle, s.body.Size*0.86))
	c.align = align
	s.add(setLines(append(s.fragments(plainText(name), c.style), s.reference(anchor, c.style, true)), c)...)
}

// isLarge reports whether a picture is to take the page's whole width, as a map should.
func (s setter) isLarge(named *note.Picture) bool {
	const leastPixels = 700
	picture, found := s.book.Pictures[named]
	if !found {
		return false
	}
	isCalledMap := strings.Contains(strings.ToLower(path.Base(named.File)+named.Description), "map")
	return isCalledMap || picture.Bounds().Dx() >= leastPixels
}

// picture sets a picture with its caption, in at most a height.
func (s setter) picture(named *note.Picture, tallest float64) {
	caption := s.cell(sized(workingStyle, s.body.Size*0.88))
	caption.align = centre
	picture, found := s.book.Pictures[named]
	if !found {
		missing := "The picture “" + words.Cut(named.File, 200) + "” is missing."
		if s.forPlayers {
			missing = "A picture is missing here."
		}
		s.add(s.lines(plainText(missing), caption)...)
		return
	}
	var below []strip
	if !s.forPlayers {
		below = s.lines(plainText(named.Description), caption)
	}
	const gap, captionRoom, largestPixel = 3, 26, 1
	width, height := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
	scale := min(s.width/width, (tallest-2*gap-min(heightOf(below), captionRoom))/height)
	if !s.isLarge(named) {
		scale = min(scale, largestPixel)
	}
	width, height = width*scale, height*scale
	x := s.x + (s.width-width)/2
	set := strip{height: height + 2*gap, glued: below != nil}
	set.Pictures = []page.Picture{{X: x, Y: gap, W: width, H: height, Image: picture.Image, Key: picture.Path}}
	set.Add(page.Shape{Kind: page.Box, X: x, Y: gap, W: width, H: height, Stroke: page.Faint, Weight: 1})
	s.add(set)
	s.add(below...)
}
