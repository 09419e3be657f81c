package notepage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/prose"
)

// reader is the page that shows a note formatted.
type reader struct {
	*drawing
	document *model.NoteDocument
	content  *fyne.Container
	scroll   *container.Scroll

	shown   *model.Note
	leadsTo []string // for each link and picture that is shown, its file
}

func newReader(document *model.NoteDocument, d *drawing) *reader {
	r := &reader{drawing: d, document: document, content: prose.Readable(kit.Spacer())}
	r.scroll = kit.Scroll(kit.Pad(0.4, 0.2, r.content))
	d.toggle = func(box note.Box) { document.Replace(model.NewNote(r.shown.Toggled(box))) }
	return r
}

func (r *reader) build() kit.Object { return r.scroll }

// show draws the note anew only if it would look different, so that what was rolled on its tables stays.
func (r *reader) show() {
	n := r.document.Content()
	leadsTo := r.filesOf(n)
	if n == r.shown && slices.Equal(leadsTo, r.leadsTo) {
		return
	}
	r.shown = n
	r.leadsTo = leadsTo
	clear(r.headings)
	blocks := r.blocks(n.Blocks(), 0.7)
	if len(blocks.Objects) == 0 {
		blocks.Objects = []kit.Object{kit.Small("This note is empty. Press Write to begin it.").Wrapped()}
	}
	kit.Swap(r.content, blocks)
}

func (r *reader) filesOf(n *model.Note) (files []string) {
	for _, link := range n.Links() {
		if target, found := r.links.Find(link); found {
			files = append(files, target.Path)
		}
	}
	for block := range note.All(n.Blocks()) {
		if picture, isPicture := block.(*note.Picture); isPicture {
			file, _ := r.links.Files.Library().FindPicture(picture.File, r.document.Path())
			files = append(files, file)
		}
	}
	return files
}

func (r *reader) goTo(heading string) {
	if shown := r.headings[model.Searchable(heading)]; shown != nil {
		r.scroll.Content.Resize(r.scroll.Content.MinSize().Max(r.scroll.Size()))
		r.scroll.ScrollToOffset(fyne.NewPos(0, shown.Position().Y))
	}
}
