package export

import (
	"bytes"
	"io"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jung-kurt/gofpdf"
	"github.com/stretchr/testify/require"

	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

// drawBare hands gofpdf the texts and shapes of pages that are already laid out, and files that are already encoded.
func drawBare(pages []*page.Page, files []gofpdf.Attachment) error {
	pdf := gofpdf.New("P", "pt", "A4", "")
	pdf.SetAttachments(files)
	for font := range page.Heading + 1 {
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
	var files []gofpdf.Attachment
	for _, s := range sheets[:200] {
		data, err := model.Encode(s.Build)
		require.NoError(b, err)
		files = append(files, gofpdf.Attachment{Filename: s.Build.Name, Content: data})
	}
	whole := func(sheets []*rules.Sheet) float64 { return timed(b, func() error { return printed(b, sheets...) }) }
	few := math.Inf(1)
	many := math.Inf(1)
	bare := math.Inf(1)
	for range 5 {
		many = min(many, whole(sheets))
		few = min(few, whole(sheets[:200]))
		bare = min(bare, timed(b, func() error { return drawBare(pages, slices.Clone(files)) }))
	}
	b.ReportMetric(few/bare, "200/bare")
	b.ReportMetric(many/few, "2000/200")
	b.ReportMetric(few*1000, "ms/200")
}

func BenchmarkLongName(b *testing.B) {
	seconds := func(letters int) float64 {
		long := crowd(b, 1, 1)[0].Try(func(b *character.Build) { b.Name = strings.Repeat("Hárru hi ", letters/10) })
		fastest := math.Inf(1)
		for range 5 {
			fastest = min(fastest, timed(b, func() error { return printed(b, long) }))
		}
		return fastest
	}
	short := seconds(100_000)
	long := seconds(1_000_000)
	b.ReportMetric(long/short, "1MB/100kB")
	b.ReportMetric(long*1000, "ms/1MB")
}

func timed(b *testing.B, work func() error) float64 {
	runtime.GC()
	start := time.Now()
	require.NoError(b, work())
	return time.Since(start).Seconds()
}

func printed(b *testing.B, sheets ...*rules.Sheet) error {
	_, err := Request{}.writePDF(b.Context(), new(bytes.Buffer), sheets)
	return err
}

// BenchmarkBooklet reads, weighs and prints an adventure, and one with ten times as much of everything.
func BenchmarkBooklet(b *testing.B) {
	adventure := func(parts int) *village {
		v := newVillage(b)
		for i := range parts {
			name := "Person " + strconv.Itoa(i)
			foe := v.person("Bell/"+name, "thief", func(b *character.Build) { b.Money = i })
			passage := "## A heading\n\n" + strings.Repeat(marshTalk, 5) + "[[" + name + "]]\n\n"
			table := "| d6 | What |\n|-|-|\n| 1-3 | Fog |\n| 4-6 | Rain |\n\n"
			v.write("Bell/Note "+strconv.Itoa(i)+".md", strings.Repeat(passage, 12)+table+"> [!players] A\n> Come.")
			v.scene("Fight "+strconv.Itoa(i), func(s *scene.Scene) { s.Notes = marshTalk }, v.party[0], foe)
		}
		return v
	}
	seconds := func(v *village) float64 {
		return timed(b, func() error {
			_, err := Request{}.writeBookletPDF(b.Context(), new(bytes.Buffer), v.booklet(false))
			return err
		})
	}
	shorter := adventure(5)
	longer := adventure(50)
	short := math.Inf(1)
	long := math.Inf(1)
	for range 3 {
		long = min(long, seconds(longer))
		short = min(short, seconds(shorter))
	}
	b.ReportMetric(long/short, "10x/1x")
	b.ReportMetric(long*1000, "ms/10x")
	b.ReportMetric(float64(longer.booklet(false).Preview(A4).Pages()), "pages/10x")
}
