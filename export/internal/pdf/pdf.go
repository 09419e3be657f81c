// Package pdf draws pages with gofpdf. It is the only package that imports it.
package pdf

import (
	"bytes"
	"image"
	"image/jpeg"
	"strconv"
	"time"

	"github.com/jung-kurt/gofpdf"

	"traitsmith/export/internal/page"
)

// Document is a PDF being written.
type Document struct {
	attached attachments

	pdf       *gofpdf.Fpdf
	loaded    [page.FontCount]bool
	pictures  int
	bookmarks int
	stored    map[string]string // the names of the pictures that have keys
	links     map[page.Anchor]int
	runs      []page.Run

	// What is set on the current page. Setting it only when it changes keeps the file small.
	text         page.Style
	stroke, fill page.Tone
	weight       float64
}

// New starts a document. The title must be clean text.
func New(title string) *Document {
	pdf := gofpdf.New("P", "pt", "A4", "")
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(within16Bits(title), true)
	pdf.SetCreator("Traitsmith", true)
	// Fixed dates and a sorted catalogue give the same bytes for the same pages.
	epoch := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(epoch)
	pdf.SetModificationDate(epoch)
	pdf.SetCatalogSort(true)
	return &Document{pdf: pdf, stored: map[string]string{}, links: map[page.Anchor]int{}}
}

// Add draws a page.
func (d *Document) Add(p *page.Page) {
	d.pdf.AddPageFormat("P", gofpdf.SizeType{Wd: p.Width, Ht: p.Height})
	d.text = page.Style{}
	d.stroke = page.None
	d.fill = page.None
	d.weight = 0
	for _, shape := range p.Shapes {
		d.shape(shape)
	}
	for _, picture := range p.Pictures {
		d.picture(picture)
	}
	for _, text := range p.Texts {
		d.runs = text.Runs(d.runs[:0])
		for _, run := range d.runs {
			d.run(run)
		}
	}
	for _, name := range p.Bookmarks {
		d.pdf.Bookmark(within16Bits(name), 0, 0) // after the texts, since it needs a Unicode font to be current
	}
	for _, place := range p.Places {
		d.place(place)
	}
	for _, link := range p.Links {
		d.pdf.Link(link.X, link.Y, link.W, link.H, d.linkTo(link.To))
	}
}

func (d *Document) place(place page.Place) {
	const thisPage = -1
	if place.Anchor != 0 {
		d.pdf.SetLink(d.linkTo(place.Anchor), place.Y, thisPage)
	}
	if place.Title != "" {
		d.pdf.Bookmark(within16Bits(place.Title), min(place.Level, d.bookmarks), place.Y) // the first is under none
		d.bookmarks++
	}
}

func (d *Document) linkTo(anchor page.Anchor) int {
	if d.links[anchor] == 0 {
		d.links[anchor] = d.pdf.AddLink()
	}
	return d.links[anchor]
}

// Write ends the document.
func (d *Document) Write(out *bytes.Buffer) error {
	if err := d.pdf.Output(out); err != nil {
		return err
	}
	return d.attached.appendTo(out)
}

func rgb(tone page.Tone) (r, g, b int) {
	c := tone.Color()
	return int(c.R), int(c.G), int(c.B)
}

func (d *Document) setFill(tone page.Tone) {
	if tone != d.fill {
		d.pdf.SetFillColor(rgb(tone))
		d.fill = tone
	}
}

func (d *Document) shape(s page.Shape) {
	paint := ""
	if s.Stroke != page.None {
		paint = "D"
		if s.Stroke != d.stroke || s.Weight != d.weight {
			d.pdf.SetDrawColor(rgb(s.Stroke))
			d.pdf.SetLineWidth(s.Weight)
			d.stroke = s.Stroke
			d.weight = s.Weight
		}
	}
	if s.Fill != page.None {
		paint += "F"
		d.setFill(s.Fill)
	}
	switch s.Kind {
	case page.Line:
		d.pdf.Line(s.X, s.Y, s.X+s.W, s.Y+s.H)
	case page.Box:
		d.pdf.Rect(s.X, s.Y, s.W, s.H, paint)
	case page.Circle:
		d.pdf.Circle(s.X+s.W/2, s.Y+s.H/2, s.W/2, paint)
	}
}

func (d *Document) picture(p page.Picture) {
	name := d.stored[p.Key]
	if name == "" {
		name = d.store(p.Image)
	}
	if p.Key != "" {
		d.stored[p.Key] = name
	}
	d.pdf.ImageOptions(name, p.X, p.Y, p.W, p.H, false, asJPEG, 0, "")
}

var asJPEG = gofpdf.ImageOptions{ImageType: "JPG"}

// store encodes every image afresh, since gofpdf fails or panics on many that it is handed.
func (d *Document) store(picture image.Image) (name string) {
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 90}); err != nil {
		d.pdf.SetError(err)
	}
	d.pictures++
	name = strconv.Itoa(d.pictures)
	d.pdf.RegisterImageOptionsReader(name, asJPEG, &encoded)
	return name
}
