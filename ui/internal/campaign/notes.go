package campaign

import (
	"cmp"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/ui/internal/paper"
)

// NoteRow is how the library shows a note.
var NoteRow = RowKind{Icon: theme.DocumentIcon, Caption: noteCaption, Export: paper.ExportNote}

func noteCaption(listing *model.Listing) string {
	return cmp.Or(model.Notes.Listed(listing).Opening(), "No text saved yet")
}
