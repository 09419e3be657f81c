package links

import (
	"fyne.io/fyne/v2"

	"traitsmith/rules/note"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/prose"
)

// Passage shows a plain text that changes, with links that can be pressed. Add it to a screen as its Container.
type Passage struct {
	*fyne.Container
	links Links
	text  string
}

// Passage is hidden while it is empty.
func (l Links) Passage() *Passage {
	p := &Passage{Container: kit.Column(0), links: l}
	p.Hidden = true
	return p
}

// Set shows a text in a colour.
func (p *Passage) Set(text string, color fyne.ThemeColorName) {
	if text == p.text {
		return
	}
	p.text = text
	spans := p.links.Spans(note.Plain(text))
	for i := range spans {
		if spans[i].Follow == nil {
			spans[i].Color = color
		}
	}
	kit.Swap(p.Container, prose.Paragraph(spans))
	kit.SetVisible(p.Container, text != "")
}
