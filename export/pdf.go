package export

import (
	"bytes"
	"context"

	"traitsmith/export/internal/pdf"
	"traitsmith/model"
	"traitsmith/rules"
)

func (r Request) writePDF(ctx context.Context, out *bytes.Buffer, sheets []*rules.Sheet) ([]string, error) {
	j, title := newJob(r.Options), "Characters"
	if len(sheets) == 1 && r.Layout != Blank {
		title = j.maker.Bookmark(sheets[0].Build.Title())
	}
	document := pdf.New(title)
	for p, done := range ahead(j.pages(sheets)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		document.Add(p)
		if r.Progress != nil {
			r.Progress(done)
		}
	}
	return j.finish(document, out, sheets)
}

// finish writes a document, with the characters of its sheets, and gives the warnings.
func (j *job) finish(document *pdf.Document, out *bytes.Buffer, sheets []*rules.Sheet) ([]string, error) {
	if j.PaperOnly || j.Layout != "" && j.Layout != Sheet {
		sheets = nil
	}
	if err := j.attach(&document.Attached, sheets); err != nil {
		return nil, err
	}
	err := document.Write(out)
	if len(sheets) > 0 && out.Len() > model.MaxPDFSize {
		return append(j.warnings(), "This PDF is too large to be opened again as characters. For that, print fewer at a time."), err
	}
	return j.warnings(), err
}

// attach adds each character's player's copy, with the GM's notes if its sheet prints them.
func (o Options) attach(to *pdf.Attachments, sheets []*rules.Sheet) error {
	for _, s := range sheets {
		b := model.PlayersCopy(s)
		if !o.PlayersCopy {
			b.GMNotes = s.Build.GMNotes
		}
		data, err := model.Encode(b)
		if err != nil {
			return err
		}
		to.Add(model.SafeName(b.Name)+model.Extension, data)
	}
	return nil
}
