package export

import (
	"bytes"
	"context"

	"traitsmith/export/internal/pdf"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

func (r Request) writePDF(ctx context.Context, out *bytes.Buffer, sheets []*rules.Sheet) ([]string, error) {
	j := newJob(r.Options)
	j.others = r.Others
	title := "Characters"
	if len(sheets) == 1 && r.Layout != Blank {
		title = j.maker.Bookmark(sheets[0].Build.Title())
	}
	document := pdf.New(title)
	for p, done := range prefetched(j.pages(sheets)) {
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
	if j.PaperOnly || j.Layout != Sheet {
		sheets = nil
	}
	files, err := j.attachments(sheets)
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		document.Attach(model.SafeName(sheets[i].Build.Name)+model.Extension, file)
	}
	err = document.Write(out)
	if len(files) > 0 && !model.CanReopen(out.Len(), files) {
		const tooLarge = "This PDF is too large to be opened again as characters. " +
			"If you need that, export fewer characters at a time."
		return append(j.warnings(), tooLarge), err
	}
	return j.warnings(), err
}

// attachments gives each character's player's copy, with the GM's notes if its sheet prints them.
func (o Options) attachments(sheets []*rules.Sheet) (files [][]byte, err error) {
	for _, s := range sheets {
		b := model.PlayersCopy(s)
		if !o.PlayersCopy {
			b.GMNotes = s.Build.GMNotes
		}
		if !o.PlayersCopy && !new(model.Library).IsPlayers("", s.Build) { // whose sheet is likely to be handed out
			addPerson(b, s.Build)
		}
		data, err := model.Encode(b)
		if err != nil {
			return nil, err
		}
		files = append(files, data)
	}
	return files, nil
}

// addPerson gives a player's copy back the links in its notes, and the factions and ties that the GM's sheet prints.
func addPerson(copied, whole *character.Build) {
	copied.Notes = whole.Notes
	copied.Factions = whole.Factions
	copied.Ties = nil
	for _, tie := range whole.Ties {
		tie.Extra = nil
		copied.Ties = append(copied.Ties, tie)
	}
}
