package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/layout"
	"traitsmith/export/internal/page"
	"traitsmith/export/internal/pdf"
	"traitsmith/model"
	"traitsmith/rules/note"
)

// Booklet is an adventure, a note or some handouts, with all that they show read and worked out. It never changes.
type Booklet struct {
	book   *book.Book
	layOut func(*layout.PageMaker, *book.Book) []*page.Page
}

// Note is a text in Markdown that is to be printed by itself.
type Note struct {
	*note.Note
	Name string
	Path string // of its file, if it has one
	// Campaign gives the library in which its pictures are looked for. Without it, they are left out.
	Campaign func(context.Context) (*model.Library, error)
}

// HandoutsTitle names a player's copy, since the title of an adventure or a note could give something away.
const HandoutsTitle = "Handouts"

var errNoHandout = errors.New(`there is no handout to print; a handout is a quotation that begins "> [!players]"`)

// Booklet reads the note's pictures. A player's copy has only its handouts.
func (n Note) Booklet(ctx context.Context, playersCopy bool) (*Booklet, error) {
	b := &Booklet{book.New(HandoutsTitle), (*layout.PageMaker).Handouts}
	var blocks []note.Block
	if playersCopy {
		for _, handout := range b.book.AddHandouts(n.Note) {
			blocks = append(blocks, handout.Blocks...)
		}
		if b.book.Handouts == nil {
			return nil, errNoHandout
		}
	} else {
		b = &Booklet{book.New(n.Name), (*layout.PageMaker).Note}
		blocks = b.book.AddNote(n.Name, n.Note).Blocks
	}
	err := b.book.Check()
	library := &model.Library{}
	if err == nil && n.Campaign != nil && hasPicture(blocks) {
		library, err = n.Campaign(ctx)
	}
	if err != nil {
		return nil, err
	}
	book.NewAlbum(library).Illustrate(ctx, b.book, blocks, n.Path)
	return b, ctx.Err()
}

func hasPicture(blocks []note.Block) bool {
	for block := range note.All(blocks) {
		if _, isPicture := block.(*note.Picture); isPicture {
			return true
		}
	}
	return false
}

// Preview lays out the same pages as [Request.WriteBooklet] does.
func (b *Booklet) Preview(paper Paper) *Preview {
	j := newJob(Options{Paper: paper})
	pages := b.layOut(&j.maker, b.book)
	return &Preview{Warnings: slices.Concat(b.book.Warnings, j.warnings()), pages: pages}
}

// CheckBooklet reports a request that no booklet can meet, before any work is done.
func (r Request) CheckBooklet() error {
	if r.extension() != ".pdf" {
		return fmt.Errorf("an adventure or a note is exported as a PDF, so %s must end in .pdf", filepath.Base(r.Path))
	}
	return Options{Paper: r.Paper}.Check()
}

// WriteBooklet writes a PDF atomically. Of the request's options it reads only the paper.
func (r Request) WriteBooklet(ctx context.Context, b *Booklet) (warnings []string, err error) {
	if err := r.CheckBooklet(); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	warnings, err = r.writeBookletPDF(ctx, &out, b)
	err = cmp.Or(err, ctx.Err())
	if err != nil {
		return nil, err
	}
	return warnings, model.WriteFile(r.Path, out.Bytes())
}

func (r Request) writeBookletPDF(ctx context.Context, out *bytes.Buffer, b *Booklet) ([]string, error) {
	preview := b.Preview(r.Paper)
	document := pdf.New(new(layout.PageMaker).Bookmark(b.book.Title))
	for _, p := range preview.pages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		document.Add(p)
	}
	return preview.Warnings, document.Write(out)
}
