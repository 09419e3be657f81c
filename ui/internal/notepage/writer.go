package notepage

import (
	"strings"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
)

// writer is the page on which a note's Markdown is typed.
type writer struct {
	document *model.NoteDocument
	links    links.Links
	field    *kit.Field
}

func newWriter(document *model.NoteDocument, links links.Links) *writer {
	w := &writer{document: document, links: links}
	const hint = "Write here. Begin a line with # for a heading, and type [[ to link to a person, a scene or a note."
	w.field = kit.NewArea(hint, 3, w.typed)
	w.field.KeepsTabs = true
	w.field.OnEnter = w.goOn
	return w
}

func (w *writer) build() kit.Object {
	return kit.Pad(0.9, 0.5, kit.Column(0.3, w.helps(), kit.Grow(w.links.Completing(w.field))))
}

func (w *writer) takeKeyboard() bool { return kit.Focus(w.field) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (w *writer) show() { w.field.Set(lineEnds.Replace(w.document.Content().Text())) }

// typed keeps the line ends of Windows in a note that has them.
func (w *writer) typed(text string) {
	if strings.Contains(w.document.Content().Text(), "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	w.document.Type("text", model.NewNote(text))
}
