package export

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/layout"
	"traitsmith/export/internal/page"
	"traitsmith/export/internal/pdf"
	"traitsmith/model"
)

// Booklet is an adventure, a note or some handouts, with all that they show read and worked out. It never changes.
type Booklet struct {
	book   *book.Book
	layOut func(*layout.PageMaker, *book.Book) []*page.Page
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
