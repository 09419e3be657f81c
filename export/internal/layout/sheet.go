package layout

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/display"
)

// Sheet lays out a character's whole sheet.
func (pm *PageMaker) Sheet(s *rules.Sheet) []*page.Page {
	text := pm.printoutOf(s)
	display.MarkStandIns(s, text.blocks)
	text.blocks = slices.DeleteFunc(text.blocks, func(b rules.Block) bool {
		return len(b.Rows) == 0 && b.Style != rules.Profile && !(pm.Blank && b.Lines > 0)
	})
	if !s.Rules.PlainSheet && !pm.Blank {
		text.blocks = mergeDetails(text.blocks)
	}
	portrait := pm.portrait(s.Build.Portrait, text.name)
	f := pm.bestFlow(s, func(zoom float64) *flow { return pm.flowBlocks(text, portrait, zoom) })
	if lines := f.pencilLines(); lines != nil {
		f.addFullWidth(append([]strip{space(6)}, lines...))
	}
	game := text.game
	if s.Rules.Edition < s.Rules.Editions() {
		game += " · Traitsmith's older rules (edition " + strconv.Itoa(s.Rules.Edition) + ")"
	}
	return f.finish(game + madeWith)
}

// mergeDetails gathers the look, the manner and the like under one heading.
func mergeDetails(blocks []rules.Block) []rules.Block {
	person := rules.Block{Title: "Description", Style: rules.Prose}
	at := slices.IndexFunc(blocks, digest.IsDetail)
	for _, block := range blocks {
		if digest.IsDetail(block) {
			person.Rows = append(person.Rows, rules.Row{Text: block.Title + ": " + block.Rows[0].Text})
		}
	}
	if len(person.Rows) < 2 {
		return blocks
	}
	return slices.Insert(slices.DeleteFunc(blocks, digest.IsDetail), at, person)
}

// bestFlow prints a short sheet larger. It prints one smaller if that saves a page, or makes room for a pencil.
func (pm *PageMaker) bestFlow(s *rules.Sheet, lay func(zoom float64) *flow) *flow {
	f := lay(1)
	if len(f.pages) == 1 && f.y < 0.7*f.height {
		if larger := lay(1.2); len(larger.pages) == 1 {
			return larger
		}
		return f
	}

	pencil := 0.0
	if !s.Rules.PlainSheet {
		pencil = pencilHeading + writingLine
	}
	filled := float64(len(f.pages)) - (f.room()-pencil)/(f.height-2*margin) // in pages
	wanted := min(math.Floor(filled), 2)
	for _, zoom := range []float64{0.92, 0.85, 0.81, 0.77} {
		if pm.Enlarged || filled*zoom*zoom > wanted { // columns grow both longer and wider, at best
			continue
		}
		if smaller := lay(zoom); len(smaller.pages) == int(wanted) && smaller.room() >= pencil {
			return smaller
		} else if len(smaller.pages) < len(f.pages) {
			f = smaller
		}
	}
	return f
}

func (pm *PageMaker) flowBlocks(text *printout, portrait image.Image, zoom float64) *flow {
	title := text.name
	if pm.Blank {
		title = text.game
	}
	f := pm.zoomedFlow(title, zoom)
	f.addFullWidth(pm.header(text, portrait, f.textWidth()))
	var pending []strip
	for _, block := range text.blocks[1:] {
		if band := pm.band(block, f.textWidth()); band != nil {
			f.addInColumns(pending)
			f.addFullWidth(band)
			pending = nil
		} else {
			pending = append(pending, pm.passage(block, f.columnWidth())...)
		}
	}
	f.addInColumns(pending)
	return f
}

// Bookmark is a title as a viewer is to list it.
func (pm *PageMaker) Bookmark(title string) string {
	_, end := page.Length(title, longestName)
	return bodyStyle.Shorten(pm.Clean(title[:end]), 500)
}

const (
	writingLine    = 17.0
	pencilHeading  = 28.0
	portraitWidth  = 84.0
	portraitHeight = 105.0
	madeWith       = " · made with Traitsmith"
)

func ruledLines(count int, width float64) []strip {
	strips := make([]strip, count)
	for i := range strips {
		strips[i].height = writingLine
		strips[i].Line(0, writingLine-2, width, 0, page.Faint, 0.4)
	}
	return strips
}

func (pm *PageMaker) header(text *printout, portrait image.Image, width float64) []strip {
	edge := width
	if portrait != nil {
		width -= portraitWidth + 14
	}
	strips := pm.cells(cell{width: width, style: toned(labelStyle, page.Accent), text: text.summary})
	if name := text.name; pm.Blank {
		strips = append(strips, pm.cells(cell{width: width, style: toned(nameStyle, page.Faint), text: "Name"})...)
	} else {
		size := min(max(nameStyle.Size*width/nameStyle.Width(pm.Clean(name))*0.95, 17), nameStyle.Size)
		strips = append(strips, pm.cells(cell{width: width, style: sized(nameStyle, size), text: name})...)
	}
	strips = append(strips, doubleRule(width)...)
	strips = append(strips, pm.profile(text.blocks[0].Rows, width)...)
	if portrait != nil {
		drawPortrait(&strips[0].Drawing, portrait, edge)
		strips = append(strips, space(max(portraitHeight+4-heightOf(strips), 0)))
	}
	return append(strips, space(5))
}

func (pm *PageMaker) portrait(data []byte, name string) image.Image {
	if len(data) == 0 {
		return nil
	}
	picture, err := model.DecodePortrait(bytes.NewReader(data))
	if err != nil {
		warning := fmt.Sprintf("The portrait of %s was left out: %v.", pm.Bookmark(name), err)
		pm.Warnings = append(pm.Warnings, warning)
	}
	return picture
}

// drawPortrait fits the picture into a box at the top right, whatever its shape.
func drawPortrait(d *page.Drawing, picture image.Image, width float64) {
	w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
	scale := min(portraitWidth/w, portraitHeight/h)
	w, h = w*scale, h*scale
	d.Pictures = []page.Picture{{X: width - w, W: w, H: h, Image: picture}}
	d.Add(page.Shape{Kind: page.Box, X: width - w, W: w, H: h, Stroke: page.Accent, Weight: 1.6})
}

func (pm *PageMaker) profile(rows []rules.Row, width float64) (strips []strip) {
	const perLine = 4
	if !pm.Blank {
		rows = slices.DeleteFunc(slices.Clone(rows), func(row rules.Row) bool {
			return strings.TrimSpace(row.Text) == ""
		})
	}
	for chunk := range slices.Chunk(rows, perLine) {
		var labels, texts []cell
		var lines strip
		for i, row := range chunk {
			x := float64(i) * width / perLine
			w := width/perLine - 8
			labels = append(labels, cell{x: x, width: w, style: captionStyle, text: row.Label})
			texts = append(texts, cell{x: x, width: w, style: bodyStyle, text: row.Text})
			lines.height = 4
			if pm.Blank {
				lines.Line(x, 1, w, 0, page.Faint, 0.4)
			}
		}
		strips = append(strips, together(slices.Concat(pm.cells(labels...), pm.line(texts...), []strip{lines})...)...)
	}
	return strips
}

// figure is a row's figure, which a blank sheet leaves to the pencil.
func (pm *PageMaker) figure(row rules.Row) string {
	if pm.Blank {
		return ""
	}
	return row.Figure
}

func (pm *PageMaker) working(row rules.Row) string {
	if pm.Blank || !pm.Working || row.Working == row.Figure || row.Working == "0" {
		return ""
	}
	return page.Bind(row.Working)
}
