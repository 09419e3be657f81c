package export

import (
	"context"
	"image"

	"traitsmith/export/internal/page"
	"traitsmith/export/internal/raster"
	"traitsmith/rules"
	"traitsmith/rules/scene"
)

// Preview is the pages of a PDF, ready to be drawn as images.
type Preview struct {
	Warnings []string
	pages    []*page.Page
}

// NewPreview lays out the same pages as an export does. The others are as in a [Request].
func NewPreview(sheets []*rules.Sheet, o Options, others ...*rules.Sheet) *Preview {
	j := newJob(o)
	j.others = others
	preview := &Preview{}
	for p := range j.pages(o.forReader(sheets...)) {
		preview.pages = append(preview.pages, p)
	}
	preview.Warnings = append(j.warnings(), o.withheldWarnings(sheets)...)
	return preview
}

// Pages is the number of pages.
func (p *Preview) Pages() int { return len(p.pages) }

// Image draws a page, counted from 0, so many pixels wide.
func (p *Preview) Image(index, width int) image.Image {
	return raster.Draw(p.pages[index], float64(width)/p.pages[index].Width)
}

// NewScenePreview lays out the same pages as [Request.WriteScene] does.
func NewScenePreview(s *scene.Scene, o Options) *Preview {
	o.Layout = Sheet
	o.LargePrint = false
	j := newJob(o)
	ctx := context.Background()
	pages := j.scenePages(ctx, o.rosterOf(ctx, s))
	return &Preview{Warnings: j.warnings(), pages: pages}
}
