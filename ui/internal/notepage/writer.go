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
	parts    *kit.ChoiceOf[int]
	whoSees  *kit.Text

	onHandout func() // one has been added

	text       string // of the whole note, as the field last showed it
	shown      part
	hasCursor  bool
	givenMarks string // that Enter has just put on a new line
}

func newWriter(document *model.NoteDocument, links links.Links) *writer {
	w := &writer{document: document, links: links, whoSees: kit.Small("").Fixed(2)}
	const hint = "Write here. Begin a line with # for a heading, and type [[ to link to a character, a scene or a note."
	w.field = kit.NewArea(hint, 3, w.typed)
	w.field.KeepsTabs = true
	w.field.OnEnter = w.goOn
	w.field.BeforeLetter = w.dropGivenMarks
	w.field.OnCursorChanged = w.sayWhoSees
	w.field.OnPaste = w.pastedMuch
	w.parts = kit.NewChoice("Which part of this long note do you want to edit?", nil, 0, func(at int) {
		parts := partsOf(w.text)
		w.showAt(parts[min(at, len(parts)-1)].start) // there may be fewer by now
		w.takeKeyboard()
	})
	w.parts.Hidden = true
	return w
}

func (w *writer) build() kit.Object {
	field := kit.Grow(w.links.Completing(w.field))
	return kit.Pad(0.9, 0.3, kit.Column(0.3, w.helps(), w.parts.Pressable, w.whoSees, field))
}

const fitsInView = 1200 // bytes

// takeKeyboard at first puts the cursor after a note that is all in view, and before a longer one.
func (w *writer) takeKeyboard() bool {
	if !w.hasCursor && len(w.text) <= fitsInView {
		w.field.GoToEnd()
	} else if !w.hasCursor {
		w.field.CursorColumn = 0
	}
	w.hasCursor = true
	return kit.Focus(w.field)
}

// show goes to the part in which the note has changed, if anything but typing has changed it.
func (w *writer) show() {
	if text := w.document.Content().Text(); text != w.text {
		w.showAt(firstDifference(text, w.text))
	}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// showAt shows the part that has a byte of the note.
func (w *writer) showAt(offset int) {
	w.text = w.document.Content().Text()
	parts := partsOf(w.text)
	at := partAt(parts, offset)
	w.shown = parts[at]
	w.field.Set(lineEnds.Replace(w.text[w.shown.start:w.shown.end]))
	if len(parts) > 1 {
		w.parts.Set(partOptions(w.text, parts), at)
	}
	kit.SetVisible(w.parts.Pressable, len(parts) > 1)
}

func (w *writer) goToEnd() {
	w.showAt(len(w.document.Content().Text()))
	w.field.GoToEnd()
	w.hasCursor = true
}

// typed keeps the line ends of Windows in a note that has them.
func (w *writer) typed(text string) {
	if strings.Contains(w.text, "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	w.text = w.text[:w.shown.start] + text + w.text[w.shown.end:]
	w.shown.end = w.shown.start + len(text)
	w.document.Type("text", model.NewNote(w.text))
	w.sayWhoSees()
}

// pastedMuch puts a long text into the note without passing it through the field.
func (w *writer) pastedMuch(text string) bool {
	if len(w.field.Text)+len(text) <= mostBytesAtOnce {
		return false
	}
	w.field.Complete(0, " ") // which takes the place of any selection
	before := w.field.BeforeCursor()
	w.typed(before[:len(before)-1] + lineEnds.Replace(text) + w.field.Text[len(before):])
	w.showAt(w.shown.start + len(before))
	return true
}
