package manual

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"traitsmith/ui/internal/kit"
)

// span is some text in one style.
type span struct {
	text  string
	style fyne.TextStyle
	link  *address
}

// spans lists the text in a node. like gives the style around it.
func (p *page) spans(node ast.Node, like span) (all []span) {
	switch node := node.(type) {
	case *ast.Text:
		text := node.Value(p.source)
		if !node.IsRaw() {
			text = util.UnescapePunctuations(text)
		}
		like.text = strings.ReplaceAll(string(text), "\n", " ")
		if node.SoftLineBreak() || node.HardLineBreak() {
			like.text += " "
		}
		return []span{like}
	case *ast.Link:
		like.link = new(p.follow(node.Destination))
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			for _, part := range p.spans(child, span{}) {
				like.text += part.text
			}
		}
		return []span{like}
	case *ast.CodeSpan:
		like.style = fyne.TextStyle{Monospace: true}
	case *ast.Emphasis:
		like.style = fyne.TextStyle{Bold: node.Level > 1, Italic: node.Level == 1}
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all = append(all, p.spans(child, like)...)
	}
	if node.Type() == ast.TypeBlock {
		all = append(all, span{text: " "})
	}
	return all
}

func (s span) label(text string) *kit.Text {
	label := kit.Body(text).Styled(s.style)
	if s.style.Monospace {
		label.Sized(0.92)
	}
	return label
}

// prose lays spans out as a paragraph. Its first object holds the runs of text, which it makes anew for each width.
// The others are the links, which stay whole, and which the keyboard reaches.
type prose struct {
	spans  []span
	width  float32
	height float32
	em     float32
}

func newProse(spans []span, follow func(address)) kit.Object {
	box := container.New(&prose{spans: spans}, container.New(fixedLayout{}))
	for _, s := range spans {
		if s.link != nil {
			s.style.Underline = true
			label := s.label(s.text).Colored(theme.ColorNamePrimary)
			box.Objects = append(box.Objects, kit.NewPressable(label, func() { follow(*s.link) }))
		}
	}
	return box
}

func (p *prose) MinSize([]kit.Object) fyne.Size { return fyne.NewSize(kit.Em(2), p.height) }

func (p *prose) Layout(objects []kit.Object, size fyne.Size) {
	if size.Width == p.width && kit.Em(1) == p.em || size.Width <= 0 {
		return
	}
	p.width = size.Width
	p.em = kit.Em(1)
	pen := pen{width: size.Width, line: kit.Em(1.5)}
	links := objects[1:]
	var runs []kit.Object
	for _, s := range p.spans {
		if s.link != nil {
			pen.makeRoom(links[0].MinSize().Width)
			pen.put(links[0])
			links = links[1:]
			continue
		}
		for rest := s.text; rest != ""; {
			var run string
			run, rest = pen.take(s.label(""), rest)
			if run != "" {
				runs = append(runs, s.label(run))
				pen.put(runs[len(runs)-1])
			}
			if rest != "" {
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
