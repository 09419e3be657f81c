package export

import (
	"bytes"
	"io"
	"math"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/jung-kurt/gofpdf"
	"github.com/stretchr/testify/require"

	"traitsmith/export/internal/page"
	"traitsmith/rules"
)

// drawBare hands gofpdf the texts and shapes of pages that are already laid out.
func drawBare(pages []*page.Page) error {
	pdf := gofpdf.New("P", "pt", "A4", "")
	for font := range page.FontCount {
		pdf.AddUTF8FontFromBytes(strconv.Itoa(int(font)), "", slices.Clone(font.Data()))
	}
	for _, p := range pages {
		pdf.AddPage()
		for _, s := range p.Shapes {
			switch s.Kind {
			case page.Line:
				pdf.Line(s.X, s.Y, s.X+s.W, s.Y+s.H)
			case page.Box:
				pdf.Rect(s.X, s.Y, s.W, s.H, "D")
			case page.Circle:
				pdf.Circle(s.X, s.Y, s.W/2, "D")
			}
		}
		var style page.Style
		for _, text := range p.Texts {
			if text.Font != style.Font || text.Size != style.Size {
				style = text.Style
				pdf.SetFont(strconv.Itoa(int(text.Font)), "", text.Size)
			}
			pdf.Text(text.X, text.Y, text.String)
		}
	}
	return pdf.Output(io.Discard)
}

// BenchmarkSheets takes the three measures in turn, so that none has the machine in a better state than the others.
func BenchmarkSheets(b *testing.B) {
	sheets := crowd(b, 1, 2000)
	pages := NewPreview(sheets[:200], Options{}).pages
	seconds := func(work func() error) float64 {
		runtime.GC()
		start := time.Now()
		require.NoError(b, work())
		return time.Since(start).Seconds()
	}
	whole := func(sheets []*rules.Sheet) float64 {
		return seconds(func() error { _, err := Request{}.writePDF(b.Context(), new(bytes.Buffer), sheets); return err })
	}
	few, many, bare := math.Inf(1), math.Inf(1), math.Inf(1)
	for range 5 {
		many, few = min(many, whole(sheets)), min(few, whole(sheets[:200]))
		bare = min(bare, seconds(func() error { return drawBare(pages) }))
	}
	b.ReportMetric(few/bare, "200/bare")
	b.ReportMetric(many/few, "2000/200")
	b.ReportMetric(few*1000, "ms/200")
}
