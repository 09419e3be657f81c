package paper

import (
	"context"
	"path/filepath"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/ui/internal/kit"
)

// ExportNote opens the dialog that exports the newest version of a note, or only its handouts.
func ExportNote(files *model.Files, path string) { noteSource(files, path).openDialog(files, false) }

// PrintNote hands the newest version of a note to the system's PDF viewer. If the note has handouts, it asks first
// whether to print only those.
func PrintNote(files *model.Files, path string) {
	source := noteSource(files, path)
	if n, err := files.NewestNote(path); err != nil || n.Handouts() == nil {
		source.print(false)
		return
	}
	kit.Ask("Print "+source.name, "This note has handouts, which are passages to give to the players. "+
		"The whole note may hold secrets. What do you want to print?",
		kit.Answer{Label: "The whole note", Action: func() { source.print(false) }},
		kit.Answer{Label: "Only the handouts", Action: func() { source.print(true) }})
}

// PrintHandouts hands only the handouts of a note to the system's PDF viewer.
func PrintHandouts(files *model.Files, path string) { noteSource(files, path).print(true) }

// PrintText hands all of some Markdown, such as a recap, to the system's PDF viewer.
func PrintText(title, markdown string) {
	text := export.Note{Note: note.New(markdown), Name: title}
	bookletSource{name: title, reader: func() bookletReader { return noteReader(text, nil) }}.print(false)
}

func noteSource(files *model.Files, path string) bookletSource {
	name := model.Stem(path)
	reader := func() bookletReader {
		text := export.Note{Name: name, Path: path, Systems: files.Systems()}
		text.Folder = files.AdventureReader(filepath.Dir(path))
		newest, err := files.NewestNote(path)
		if err == nil {
			text.Note = newest.Note
		}
		return noteReader(text, err)
	}
	const about = "You get the note with its tables and pictures. Handouts for the players are printed in boxes."
	return bookletSource{name, about, reader}
}

func noteReader(text export.Note, unread error) bookletReader {
	return func(ctx context.Context, playersCopy bool, _ func(float64)) (*export.Booklet, error) {
		if unread != nil {
			return nil, unread
		}
		return text.Booklet(ctx, playersCopy)
	}
}
