// Package prose lays out formatted text, for the manual and for notes.
package prose

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// Span is some text in one style.
type Span struct {
	Text   string
	Style  fyne.TextStyle
	Color  fyne.ThemeColorName // if it is not the usual one
	Follow func()              // if it is a link
}

func (s Span) label(text string) *kit.Text {
	label := kit.Body(text).Styled(s.Style).Colored(cmp.Or(s.Color, theme.ColorNameForeground))
	if s.Style.Monospace {
		label.Sized(0.92)
	}
	return label
}

// paragraph is a layout. Its first object holds the runs of text, which it makes anew for each width.
// The others are the links, which stay whole, and which the keyboard reaches.
type paragraph struct {
	spans  []Span
	width  float32
	height float32
	em     float32
}

// Paragraph wraps some spans to the width that it is given.
func Paragraph(spans []Span) kit.Object {
	const longestLink = 60 // letters, since a link is not wrapped
	box := container.New(&paragraph{spans: spans}, container.New(fixedLayout{}))
	for _, s := range spans {
		if s.Follow != nil {
			s.Style.Underline = true
			s.Color = cmp.Or(s.Color, look.Link)
			box.Objects = append(box.Objects, kit.NewPressable(s.label(kit.Shortened(s.Text, longestLink)), s.Follow))
		}
	}
	return box
}

func (p *paragraph) MinSize([]kit.Object) fyne.Size { return fyne.NewSize(kit.Em(2), p.height) }

func (p *paragraph) Layout(objects []kit.Object, size fyne.Size) {
	if size.Width == p.width && kit.Em(1) == p.em || size.Width <= 0 {
		return
	}
	p.width = size.Width
	p.em = kit.Em(1)
	pen := pen{width: size.Width, line: kit.Em(1.5)}
	links := objects[1:]
	var runs []kit.Object
	for i, s := range p.spans {
		if s.Follow != nil {
			pen.makeRoom(links[0].MinSize().Width)
			pen.put(links[0])
			links = links[1:]
			if i+1 < len(p.spans) && strings.HasPrefix(p.spans[i+1].Text, " ") {
				pen.at.X += kit.Em(0.2) // a bare space is lost beside the underline
			}
			continue
		}
		for line := range strings.Lines(s.Text) {
			line, ends := strings.CutSuffix(line, "\n")
			runs = append(runs, pen.write(s, line)...)
			if ends {
				pen.newLine()
			}
		}
	}
	p.height = pen.at.Y + pen.line
	objects[0].(*fyne.Container).Objects = runs
	objects[0].Resize(fyne.NewSize(size.Width, p.height))
}

// pen is where a paragraph goes on.
type pen struct {
	at          fyne.Position
	width, line float32
}

func (p *pen) newLine() { p.at = fyne.NewPos(0, p.at.Y+p.line) }

func (p *pen) makeRoom(width float32) {
	if p.at.X > 0 && p.at.X+width > p.width {
		p.newLine()
	}
}

// write lays out a text without line ends, in the style of a span.
func (p *pen) write(like Span, text string) (runs []kit.Object) {
	font := like.label("")
	for text != "" {
		var run string
		run, text = p.take(font, text)
		if run != "" {
			runs = append(runs, like.label(run))
			p.put(runs[len(runs)-1])
		}
		if text != "" {
			p.newLine()
		}
	}
	return runs
}

// take gives the words of a text that fit the line, and the rest. A comma stays with what it follows, and only a word
// that no line would hold is broken.
func (p *pen) take(font *kit.Text, text string) (run, rest string) {
	room := p.width - p.at.X
	for word := range strings.SplitAfterSeq(text, " ") {
		bare := strings.TrimSpace(word)
		clings := run == "" && strings.Trim(bare, ".,;:)") == ""
		if font.Measure(bare).Width > room && !clings {
			break
		}
		run += word
		room = room - font.Measure(word).Width
	}
	if run == "" && p.at.X == 0 {
		for _, letter := range text {
			room -= font.Measure(string(letter)).Width
			if room < 0 && run != "" {
				break
			}
			run += string(letter)
		}
	}
	return run, text[len(run):]
}

func (p *pen) put(object kit.Object) {
	size := object.MinSize()
	object.Resize(size)
	object.Move(fyne.NewPos(float32(int(p.at.X+0.5)), float32(int(p.at.Y+(p.line-size.Height)/2+0.5))))
	p.at.X += size.Width
}

// fixedLayout leaves objects where they were put.
type fixedLayout struct{}

func (fixedLayout) MinSize([]kit.Object) fyne.Size { return fyne.Size{} }
func (fixedLayout) Layout([]kit.Object, fyne.Size) {}
