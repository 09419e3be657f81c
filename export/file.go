package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/plain"
	"traitsmith/model"
	"traitsmith/rules"
)

// Request is an export to a file, whose extension picks PDF, Markdown, text or CSV.
type Request struct {
	Options
	Path     string
	Others   []*rules.Sheet // the rest of the campaign, whose ties to the characters are printed too
	Progress func(done int) // if set, is told how many characters are done
}

// Check reports a request that cannot be met, before any work is done.
func (r Request) Check() error {
	switch extension := r.extension(); {
	case !slices.Contains([]string{".pdf", ".md", ".markdown", ".txt", ".csv"}, extension):
		const pattern = "%s must end in .pdf, .md, .txt or .csv, since the ending decides the file type"
		return fmt.Errorf(pattern, filepath.Base(r.Path))
	case extension != ".pdf" && (r.Layout == Blank || r.Layout == Squad):
		return fmt.Errorf("the %s layout is only for a PDF; choose PDF, or another layout", r.Layout)
	case extension == ".csv" && r.Layout == Who:
		return errors.New("a who's who cannot be a CSV file; export it as .pdf, .md or .txt")
	}
	return r.Options.Check()
}

func (r Request) extension() string { return strings.ToLower(filepath.Ext(r.Path)) }

// Write exports the characters to one file, atomically. If it fails or is cancelled, an old file is left whole.
func (r Request) Write(ctx context.Context, sheets []*rules.Sheet) (warnings []string, err error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	if len(sheets) == 0 {
		return nil, errors.New("there is no character to export")
	}
	withheld := r.withheldWarnings(sheets)
	sheets = r.forReader(sheets...)
	var out bytes.Buffer
	switch extension := r.extension(); {
	case extension == ".pdf":
		warnings, err = r.writePDF(ctx, &out, sheets)
	case r.Layout == Who:
		out.WriteString(r.writer(extension != ".txt").Who(book.WhoIsWho(sheets, r.Others, r.PlayersCopy)))
	case extension == ".csv":
		warnings = warningsAbout(sheets)
		err = plain.CSV(&out, sheets, !r.PlayersCopy)
	default:
		warnings = warningsAbout(sheets)
		writer := r.writer(extension != ".txt")
		writer.Ties = r.tiesAmong(sheets, r.Others)
		for i, s := range sheets {
			if i > 0 {
				out.WriteString("\n")
			}
			out.WriteString(writer.Write(s))
		}
	}
	err = cmp.Or(err, ctx.Err())
	if err != nil {
		return nil, err
	}
	return append(warnings, withheld...), model.WriteFile(r.Path, out.Bytes())
}

func (o Options) writer(markdown bool) plain.Writer {
	return plain.Writer{Markdown: markdown, Brief: o.Layout == Cards || o.Layout == Party, Working: !o.NoWorking}
}

// Text gives a character as plain text: in full for a sheet, and as a short stat block for cards.
func Text(s *rules.Sheet, o Options) string { return o.writer(false).Write(o.forReader(s)[0]) }
