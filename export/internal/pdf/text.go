package pdf

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"traitsmith/export/internal/page"
)

func (d *Document) run(run page.Run) {
	if !run.Shaped {
		d.setStyle(run.Style)
		d.pdf.Text(run.X, run.Y, run.String)
		return
	}
	d.setFill(run.Tone)
	for _, s := range run.Outline {
		switch s.Pen {
		case page.Move:
			d.pdf.MoveTo(s.To.X, s.To.Y)
		case page.Straight:
			d.pdf.LineTo(s.To.X, s.To.Y)
		case page.Curve:
			d.pdf.CurveBezierCubicTo(s.Via[0].X, s.Via[0].Y, s.Via[1].X, s.Via[1].Y, s.To.X, s.To.Y)
		}
	}
	if len(run.Outline) > 0 {
		d.pdf.DrawPath("F")
	}
	d.searchable(run)
}

// searchable lays invisible letters over an outline, and tells a viewer what they stand for.
func (d *Document) searchable(run page.Run) {
	const cover = "n"
	parts := []string{run.String}
	if run.RightToLeft { // viewers expect the letters as they stand, and turn them round
		parts = strings.Split(run.String, "")
		slices.Reverse(parts)
	}
	style := page.Style{Font: run.Font.Latin(), Size: run.Size, Tone: run.Tone}
	each := style.Width(run.String) / float64(len(parts))
	d.setStyle(style)
	for i, part := range parts {
		stretch := 100 * each / style.Width(cover)
		d.pdf.RawWriteStr(fmt.Sprintf("/Span << /ActualText %s >> BDC q 3 Tr %.1f Tz", textString(part), stretch))
		d.pdf.Text(run.X+float64(i)*each, run.Y, cover)
		d.pdf.RawWriteStr("Q EMC")
	}
}

func (d *Document) setStyle(style page.Style) {
	family := "f" + strconv.Itoa(int(style.Font))
	if !d.loaded[style.Font] {
		d.pdf.AddUTF8FontFromBytes(family, "", slices.Clone(style.Font.Data())) // gofpdf writes into the bytes
		d.loaded[style.Font] = true
	}
	if style.Font != d.text.Font || style.Size != d.text.Size {
		d.pdf.SetFont(family, "", style.Size)
	}
	if style.Tone != d.text.Tone {
		d.pdf.SetTextColor(rgb(style.Tone))
	}
	d.text = style
}

// within16Bits replaces the rare letters at which gofpdf would panic in a title.
func within16Bits(text string) string {
	return strings.Map(func(r rune) rune {
		if r > 0xffff {
			return page.MissingLetter
		}
		return r
	}, text)
}
