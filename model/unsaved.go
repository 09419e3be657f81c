package model

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

// Unsaved is all the work that is not in its files yet.
type Unsaved struct {
	Documents []Work
	Generated []Draft
}

// Draft is a character that waits in the generator.
type Draft struct {
	Sheet *rules.Sheet
	Kept  bool // it is marked to be kept there
}

// Work is a document's unsaved state, as a recovery copy holds it.
type Work struct {
	Kind  string      `json:"kind"`
	Title string      `json:"title"`
	Path  string      `json:"path,omitempty"`  // the file that it is an edit of, if any
	Basis string      `json:"basis,omitempty"` // a digest of that file as it was then
	Text  plainText   `json:"text"`            // what saving would write
	Book  *storedBook `json:"book,omitempty"`  // the game under house rules

	failure     error  // of encoding it
	description string // once it has been read back
}

// plainText is stored as a string, and not in base64, so that a person can rescue it.
type plainText []byte

func (t plainText) MarshalText() ([]byte, error) { return t, nil }

func (t *plainText) UnmarshalText(text []byte) error {
	*t = slices.Clone(text)
	return nil
}

// kindIndex is the place of its kind among those registered, or -1.
func (w Work) kindIndex() int {
	return slices.IndexFunc(kinds, func(kind *Kind) bool { return kind.ID == w.Kind })
}

// Unsaved gives the work of every open document that closing would lose.
func (f *Files) Unsaved() (work []Work) {
	for _, document := range f.Documents() {
		if document.Modified() {
			work = append(work, document.work())
		}
	}
	return work
}

// Restore opens work that has been salvaged. It may open the work's file as a second document, if that has changed.
func (f *Files) Restore(work Work) (AnyDocument, error) {
	return kinds[work.kindIndex()].handler.restore(f, work)
}

// Empty reports whether there is none.
func (u Unsaved) Empty() bool { return len(u.Documents)+len(u.Generated) == 0 }

// Add takes in more salvaged work, and keeps each kind together.
func (u *Unsaved) Add(more Unsaved) {
	u.Documents = append(u.Documents, more.Documents...)
	u.Generated = append(u.Generated, more.Generated...)
	slices.SortStableFunc(u.Documents, func(a, b Work) int { return a.kindIndex() - b.kindIndex() })
}

// DropSavedBy drops the scenes that some steps have saved in a later state, and reports whether there were any.
func (u *Unsaved) DropSavedBy(steps []InterruptedStep) bool {
	before := len(u.Documents)
	u.Documents = slices.DeleteFunc(u.Documents, func(work Work) bool {
		savedIt := func(step InterruptedStep) bool { return slices.Contains(step.Paths, work.Path) }
		return work.Kind == Scenes.ID && slices.ContainsFunc(steps, savedIt)
	})
	return len(u.Documents) < before
}

// Describe lists salvaged work: the characters in one line, and each other document in a line of its own.
func (u Unsaved) Describe() string {
	const mostNamed = 12
	var names, lines []string
	for _, work := range u.Documents {
		if work.Kind == Characters.ID {
			names = append(names, work.Title)
		} else {
			lines = append(lines, work.description)
		}
	}
	for _, draft := range u.Generated {
		names = append(names, draft.Sheet.Build.Title())
	}
	if names != nil {
		named := strings.Join(names[:min(len(names), mostNamed)], ", ")
		lines = slices.Insert(lines, 0, fmt.Sprintf("%s: %s.", words.Count(len(names), "character"), named))
	}
	return strings.Join(lines, "\n")
}
