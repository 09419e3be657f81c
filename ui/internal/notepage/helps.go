package notepage

import (
	"strings"
	"unicode/utf8"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

// helps are the buttons that type Markdown for a GM who does not know it.
func (w *writer) helps() kit.Object {
	return kit.Flow(0.1,
		kit.Row(0, kit.Sized(0, 2, kit.Spacer()), kit.Small("Insert:")),
		kit.Link("Heading", func() { w.begin("## ", "") }),
		kit.Link("Link", func() { w.insert("[[", "") }),
		kit.Link("To-do", func() { w.begin("- [ ] ", "") }),
		kit.Link("Handout for the players…", w.askForHandout),
		kit.Link("Random table", func() { w.begin("## A table\n\n| d6 | Result |\n|---|---|\n| 1-3 | ", tableEnd) }),
		kit.Link("Picture…", w.choosePicture))
}

const tableEnd = " |\n| 4-5 |  |\n| 6 |  |\n"

// insert types some text before the cursor or the selection, and some after it.
func (w *writer) insert(before, after string) {
	w.takeKeyboard()
	w.field.Surround(before+w.field.SelectedText(), after)
}

// begin is insert for a block. That needs a blank line before it, and must not split a line, a table or a
// handout.
func (w *writer) begin(before, after string) {
	w.takeKeyboard()
	selected := w.field.SelectedText()
	w.field.Complete(0, " ") // which takes the place of the selection
	w.field.Complete(1, "")
	if above := w.field.BeforeCursor(); selected == "" && lastLine(above) != "" {
		w.field.Skip(utf8.RuneCountInString(restOfBlock().FindString(w.field.Text[len(above):])))
	}
	above := w.field.BeforeCursor()
	if above != "" {
		before = strings.Repeat("\n", 2-min(2, len(above)-len(strings.TrimRight(above, "\n")))) + before
	}
	if below := w.field.Text[len(above):]; strings.TrimSpace(below) != "" && !strings.HasPrefix(below, "\n\n") {
		after += "\n"
	}
	w.field.Surround(before+selected, after)
}

var restOfBlock = words.Pattern(`\A.*(\n[|>].*)*`)

func (w *writer) choosePicture() {
	request := chooser.Request{Title: "Add a picture", Verb: "Add", Extensions: note.PictureExtensions}
	request.Show(w.addPicture)
}

func (w *writer) addPicture(path string) {
	name, err := w.links.Files.TakePicture(path, w.document.Path())
	if !kit.Failed("The picture was not added", err) {
		w.begin("![["+name+"]]\n", "")
	}
}
