// Package links follows, completes and lists the [[links]] between a campaign's notes, people and scenes.
package links

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/prose"
)

// Links is the campaign as one document sees it.
type Links struct {
	Files *model.Files
	From  func() string // the document's path, which may be empty
	Open  func(Place)
}

// Place is where a link leads.
type Place struct {
	Path    string
	Member  scene.ID // if it is someone who exists only in that scene
	Heading string
}

// Find gives what a link leads to.
func (l Links) Find(link note.Link) (model.Target, bool) {
	return l.Files.Library().Index().Find(link, l.From())
}

// Follow opens what a link leads to. If there is nothing of that name, it offers to make a note.
func (l Links) Follow(link note.Link) {
	target, found := l.Find(link)
	switch {
	case found:
		l.Open(Place{Path: target.Path, Member: target.Member, Heading: link.Heading})
	case link.Name == "":
		l.Open(Place{Path: l.From(), Heading: link.Heading})
	case l.Files.Library().Folder == "":
		kit.Tell("No campaign is open",
			"Links lead to the characters, scenes and notes of a campaign. Open the campaign to follow this link.")
	default:
		name := path.Base(link.Name)
		if model.IsNote(name) {
			name = model.Stem(name)
		}
		text := fmt.Sprintf("The campaign has no character, scene or note called “%s”. "+
			"You can create a note with that name.", name)
		kit.Ask("This link leads nowhere yet", text,
			kit.Answer{Label: "Create note", Action: func() { l.makeNote(name) }})
	}
}

func (l Links) makeNote(name string) {
	library := l.Files.Library()
	place := library.Folder
	if library.Holds(l.From()) {
		place = filepath.Dir(l.From())
	}
	folder, err := model.OpenFolder(place)
	if err == nil {
		place, err = l.Files.CreateNote(folder, name, "")
	}
	if !kit.Failed("The note could not be created", err) {
		l.Open(Place{Path: place})
	}
}

// Paragraph shows some of a note's text, with links that can be pressed. One that leads nowhere yet is grey.
func (l Links) Paragraph(text note.Text) kit.Object { return prose.Paragraph(l.Spans(text)) }

// Spans is [Links.Paragraph] before it is laid out.
func (l Links) Spans(text note.Text) (spans []prose.Span) {
	for _, s := range text {
		// The theme sets bold italics in its font for headings.
		style := fyne.TextStyle{Bold: s.Bold, Italic: s.Italic && !s.Bold, Monospace: s.Code, Strikethrough: s.Struck}
		span := prose.Span{Text: s.Text, Style: style}
		if s.Link != nil {
			span.Text = cmp.Or(s.Text, s.Link.Label())
			span.Follow = func() { l.Follow(*s.Link) }
			if _, found := l.Find(*s.Link); !found {
				span.Color = look.Muted
			}
		}
		spans = append(spans, span)
	}
	return spans
}

// Cells shows the texts of a table's row, in bold if that is its head.
func (l Links) Cells(texts []note.Text, isHead bool) (cells []prose.Cell) {
	for _, text := range texts {
		spans := l.Spans(text)
		for i := 0; isHead && i < len(spans); i++ {
			spans[i].Style = fyne.TextStyle{Bold: true}
		}
		cells = append(cells, prose.Cell{Content: prose.Paragraph(spans), Letters: len(text.String())})
	}
	return cells
}
