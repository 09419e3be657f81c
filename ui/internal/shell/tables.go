package shell

import (
	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/notepage"
)

// tablesOf has all of a note's tables shown plainly.
func (s *Shell) tablesOf(*model.NoteDocument) notepage.Tables {
	return func(*note.Table) kit.Object { return nil }
}
