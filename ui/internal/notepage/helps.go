package notepage

import (
	"strings"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

// helps are the buttons that type Markdown for a GM who does not know it.
func (w *writer) helps() kit.Object {
	return kit.Flow(0.1,
		kit.Row(0, kit.Sized(0, 2, kit.Spacer()), kit.Small("Add:")),
		kit.Link("Heading", func() { w.begin("## ", "") }),
		kit.Link("Link", func() { w.insert("[[", "") }),
		kit.Link("To-do", func() { w.begin("- [ ] ", "") }),
		kit.Link("Text for the players", func() { w.begin("> [!players]\n> ", "") }),
		kit.Link("Random table", func() { w.begin("## A table\n\n| d6 | Result |\n|---|---|\n| 1-3 | ", tableEnd) }),
		kit.Link("Picture…", w.choosePicture))
}

const tableEnd = " |\n| 4-5 |  |\n| 6 |  |\n"

// insert types some text before the cursor, and some after it.
func (w *writer) insert(before, after string) {
	kit.Focus(w.field)
	w.field.Surround(before, after)
}

// begin is insert for a block, which needs a blank line before it.
func (w *writer) begin(before, after string) {
	switch above := w.field.BeforeCursor(); {
	case above == "" || strings.HasSuffix(above, "\n\n"):
	case strings.HasSuffix(above, "\n"):
		before = "\n" + before
	default:
		before = "\n\n" + before
	}
	w.insert(before, after)
}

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

// goOn begins a new line as the one before it began, within a quotation or a list. On a line that has nothing else,
// it ends the quotation or the list instead.
func (w *writer) goOn() {
	before := w.field.BeforeCursor()
	line := before[strings.LastIndexByte(before, '\n')+1:]
	marks := marksOfLine().FindString(line)
	isAtEnd := len(before) == len(w.field.Text) || w.field.Text[len(before)] == '\n'
	if marks != "" && marks == line && isAtEnd {
		w.field.Complete(len(marks), "\n")
		return
	}
	w.field.Complete(0, "\n"+strings.NewReplacer("[x]", "[ ]", "[X]", "[ ]").Replace(marks))
}

var marksOfLine = words.Pattern(`^(?:> )*(?: *[-*] (?:\[[ xX]\] )?)?`)
