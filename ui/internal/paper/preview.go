// Package paper is the window's side of printing: the preview, the export dialog, and handing a PDF to a viewer.
package paper

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
)

// preview shows pages. It lays them out and draws them in the background, so that typing never waits for it.
type preview struct {
	*fyne.Container
	layOut func() *export.Preview // nil while there is nothing to show
	page   int
	zoom   float32
	width  float32 // of the room for the page
	aspect float32

	picture          *canvas.Image
	scroll           *container.Scroll
	counter, warning *kit.Text
	work             kit.Latest
}

func newPreview() *preview {
	p := &preview{
		zoom:    1,
		aspect:  1.4,
		picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		counter: kit.Small("").Centered(),
		warning: kit.Warning("").Limited(6),
		work:    kit.Latest{Delay: 120 * time.Millisecond},
	}
	p.scroll = container.NewScroll(container.New(pageRoom{p}, p.picture))
	turn := func(by int) func() {
		return func() {
			p.page = max(p.page+by, 0)
			p.draw()
		}
	}
	zoom := func(by float32) func() {
		return func() {
			p.zoom = min(max(p.zoom*by, 0.5), 4)
			p.draw()
		}
	}
	tools := kit.Row(0, kit.Link("Previous", turn(-1)), kit.Grow(p.counter), kit.Link("Next", turn(+1)),
		kit.Link("Zoom out", zoom(1/1.4)), kit.Link("Zoom in", zoom(1.4)))
	p.Container = kit.Column(0.1, kit.Pad(0.4, 0.1, kit.Column(0, tools, p.warning)), kit.Grow(p.scroll))
	return p
}

// pageRoom fits the page to the scroller's width, times the zoom, and has it drawn again when that changes.
type pageRoom struct{ *preview }

func (r pageRoom) size() fyne.Size {
	width := float32(int((r.width - kit.Em(1.2)) * r.zoom))
	return fyne.NewSize(width, float32(int(width*r.aspect))).Max(fyne.Size{})
}

func (r pageRoom) MinSize([]kit.Object) fyne.Size {
	return r.size().AddWidthHeight(kit.Em(1), kit.Em(1))
}

func (r pageRoom) Layout(_ []kit.Object, size fyne.Size) {
	if width := r.scroll.Size().Width; width != r.width {
		r.width = width
		r.draw()
	}
	r.picture.Resize(r.size())
	r.picture.Move(fyne.NewPos(float32(int(size.Width-r.size().Width)/2), 4))
}

func (p *preview) show(sheets []*rules.Sheet, options export.Options, others []*rules.Sheet) {
	p.layOut = nil
	if len(sheets) > 0 {
		p.layOut = func() *export.Preview { return export.NewPreview(sheets, options, others...) }
	}
	p.draw()
}

// showSlow is for pages that take a while. It takes the old ones away at once, and lays the new ones out only once.
func (p *preview) showSlow(layOut func() *export.Preview) {
	p.layOut = sync.OnceValue(layOut)
	p.page = 0
	p.showNothing("Preparing the preview…", nil)
	p.draw()
}

func (p *preview) showNothing(status string, warnings []string) {
	p.picture.Hide()
	p.counter.Set(status)
	p.warning.Set(strings.Join(warnings, "\n"))
}

func (p *preview) draw() {
	pixels := int(pageRoom{p}.size().Width * kit.Window().Canvas().Scale())
	layOut := p.layOut
	page := p.page
	if pixels < 10 || layOut == nil {
		return
	}
	p.work.Request(func() func() {
		pages := layOut()
		if pages.Pages() == 0 {
			return func() { p.showNothing("Nothing to print", pages.Warnings) }
		}
		shown := min(page, pages.Pages()-1)
		image := pages.Image(shown, pixels)
		return func() {
			if p.page == page {
				p.page = shown
			}
			p.picture.Image = image
			p.picture.Show()
			p.aspect = float32(image.Bounds().Dy()) / float32(image.Bounds().Dx())
			p.counter.Set(fmt.Sprintf("Page %d of %d", shown+1, pages.Pages()))
			p.warning.Set(strings.Join(pages.Warnings, "\n"))
			p.scroll.Refresh()
		}
	})
}

// openBeside opens the dialog that has a form beside the preview, and the buttons to print and to export.
func (p *preview) openBeside(title string, form kit.Object, print, save func()) *kit.Dialog {
	d := kit.NewDialog(title, kit.Panes(1, kit.Sized(19, 0, form), kit.Grow(kit.NewBox(look.Panel, p.Container))))
	d.Width, d.Height = 66, 60
	saveButton := kit.Primary("Export…", save)
	d.Open(d.Cancel(), kit.Button("Print", print), saveButton)
	kit.Focus(saveButton)
	return d
}

// Panel is the live preview of a character's sheet, as Print would give it.
func Panel(files *model.Files, v *live.View) kit.Object {
	p := newPreview()
	v.Bind(func(s *rules.Sheet) {
		var reading Reading
		reading.add(files.Library(), v.Path(), s)
		p.show(reading.Sheets, sheetOptions()(reading), reading.Others)
	})
	return p.Container
}

// SheetPreview is the same for a sample, which belongs to nobody.
func SheetPreview() (panel kit.Object, show func(*rules.Sheet)) {
	p := newPreview()
	return p.Container, func(s *rules.Sheet) { p.show([]*rules.Sheet{s}, sheetOptions()(Reading{}), nil) }
}
