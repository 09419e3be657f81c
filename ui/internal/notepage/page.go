// Package notepage is the pages on which a note is read and written.
package notepage

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
)

// Pages is the pages of one note, and the panel beside them.
type Pages struct {
	*kit.Tabs
	Side *fyne.Container

	document *model.NoteDocument
	reader   *reader
	writer   *writer
	mentions *links.Mentions
}

// Tables shows a table in a way of its own, or gives nil to have it shown plainly.
type Tables func(*note.Table) kit.Object

const (
	readPage = iota
	writePage
)

// New opens a note for reading, or for writing if it is empty.
func New(document *model.NoteDocument, links links.Links, tables Tables, printHandouts func()) *Pages {
	p := &Pages{document: document, mentions: links.Mentions(0)}
	d := newDrawing(links, tables)
	d.print = printHandouts
	if filepath.Base(document.Path()) != model.JournalName {
		d.forPlayers = "Handout for the players"
	}
	p.reader = newReader(document, d)
	p.writer = newWriter(document, links)
	p.writer.onHandout = p.showNewHandout
	p.Tabs = kit.NewTabs(
		&kit.Page{Title: "Read", Build: p.reader.build, OnShown: p.shown},
		&kit.Page{Title: "Write", Build: p.writer.build, OnShown: p.shown, Focus: p.writer.takeKeyboard})
	p.Side = kit.Column(0, kit.Grow(kit.Scroll(p.mentions.Container)))
	if words.IsBlank(document.Content().Text()) {
		p.Select(writePage)
	} else {
		p.Select(readPage)
	}
	document.OnChange(p.showText)
	return p
}

func (p *Pages) shown(isShown bool) {
	if isShown {
		p.showText()
		kit.Dispatch(p.TakeKeyboard) // once the page is in place
	}
}

func (p *Pages) showText() {
	if p.Current() == readPage {
		p.reader.show()
	} else {
		p.writer.show()
	}
}

// showNewHandout shows it as it will be read, if it can be seen without scrolling. In a longer note the GM would lose
// their place.
func (p *Pages) showNewHandout() {
	if len(p.document.Content().Text()) <= fitsInView {
		p.Select(readPage)
	}
}

// Renew shows the note as the campaign now has it.
func (p *Pages) Renew() {
	p.showText()
	p.mentions.Renew()
}

// TakeKeyboard lets the GM type on, if the note is being written.
func (p *Pages) TakeKeyboard() {
	if p.Current() == writePage && !kit.DialogOpen() {
		p.writer.takeKeyboard()
	}
}

// GoTo shows the part of the note under a heading.
func (p *Pages) GoTo(heading string) {
	p.Select(readPage)
	p.reader.goTo(heading)
}

// AddPicture puts a picture into the note: at the cursor if the note is being written, and else at its end.
func (p *Pages) AddPicture(path string) {
	if p.Current() != writePage {
		p.Enter(writePage)
		p.writer.goToEnd()
	}
	p.writer.addPicture(path)
}
