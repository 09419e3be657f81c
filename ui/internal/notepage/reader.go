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

const blocksAtATime = 400

// reader is the page that shows a note formatted.
type reader struct {
	*drawing
	document *model.NoteDocument
	content  *fyne.Container
	scroll   *container.Scroll

	mostBlocks int
	shown      *model.Note
	leadsTo    []string // for each link and picture that is shown, its file
}

func newReader(document *model.NoteDocument, d *drawing) *reader {
	r := &reader{drawing: d, document: document, content: prose.Readable(kit.Spacer()), mostBlocks: blocksAtATime}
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
	blocks := r.blocks(nil, 0.7)
	r.fill(blocks, n.Blocks())
	if len(blocks.Objects) == 0 {
		blocks.Objects = []kit.Object{kit.Small("This note is empty. Click Write to start typing.").Wrapped()}
	}
	kit.Swap(r.content, blocks)
}

// fill draws only so much of a very long note at a time, since every paragraph on the page slows each frame.
func (r *reader) fill(column *fyne.Container, blocks []note.Block) {
	count := min(len(blocks), r.mostBlocks)
	column.Objects = append(column.Objects, r.blocks(blocks[:count], 0).Objects...)
	if count < len(blocks) {
		more := func() { r.showUpTo(count + blocksAtATime) }
		column.Objects = append(column.Objects, kit.Row(0, kit.Button("Show more of this note", more)))
	}
}

func (r *reader) showUpTo(blocks int) {
	r.mostBlocks = blocks
	r.shown = nil
	r.show()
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
	for at, block := range r.shown.Blocks() {
		found, isHeading := block.(*note.Heading)
		if isHeading && at >= r.mostBlocks && model.Searchable(found.Text.String()) == model.Searchable(heading) {
			r.showUpTo(at + blocksAtATime)
		}
	}
	if shown := r.headings[model.Searchable(heading)]; shown != nil {
		r.scroll.Content.Resize(r.scroll.Content.MinSize().Max(r.scroll.Size()))
		r.scroll.ScrollToOffset(fyne.NewPos(0, shown.Position().Y))
	}
}
