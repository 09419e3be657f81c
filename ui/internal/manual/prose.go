package manual

import (
	"strings"

	"fyne.io/fyne/v2"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/prose"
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

func (d drawing) paragraph(spans []span) kit.Object {
	var shown []prose.Span
	for _, s := range spans {
		span := prose.Span{Text: s.text, Style: s.style}
		if s.link != nil {
			span.Follow = func() { d.open(*s.link) }
		}
		shown = append(shown, span)
	}
	return prose.Paragraph(shown)
}
