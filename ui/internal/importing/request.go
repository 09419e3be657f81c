package importing

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"fyne.io/fyne/v2"

	"traitsmith/rules/foundry"
	"traitsmith/rules/importer"
)

// request is one reading of the sources, which is done in the background.
type request struct {
	Destination
	sources     []importer.Source
	kind        string
	guessesKind bool
	choices     importer.Choices
}

// result has no import if there was nothing to read, or if there is an error.
type result struct {
	*importer.Import
	err      error
	replaces []bool            // by entry
	columns  map[string]string // that the GM has assigned, now or for an earlier table of this shape
}

func (r *request) read() *result {
	if r.sources == nil {
		return &result{}
	}
	if foundry.AreTables(r.sources) {
		return &result{err: errors.New("these are roll tables from Foundry VTT, which are imported as a note; " +
			"close this dialog, and drag their file onto the main window")}
	}
	if r.guessesKind {
		r.kind = importer.Likeliest(r.Rules, r.Kinds, r.sources)
	}
	read, err := importer.Read(r.Rules, r.kind, r.sources, r.choices)
	if err != nil {
		return &result{err: err}
	}
	if earlier := remembered(read.Shape()); len(earlier) > 0 {
		maps.Copy(earlier, r.choices.Columns)
		r.choices.Columns = earlier
		read, _ = importer.Read(r.Rules, r.kind, r.sources, r.choices) // the choices cannot make it fail
	}
	return &result{Import: read, replaces: r.Replaces(read), columns: r.choices.Columns}
}

// keyOf is the preference that holds the assigned columns of one shape of table.
func keyOf(shape string) string { return fmt.Sprintf("columns-%.8x", sha256.Sum256([]byte(shape))) }

func remembered(shape string) (columns map[string]string) {
	_ = json.Unmarshal([]byte(fyne.CurrentApp().Preferences().String(keyOf(shape))), &columns) // most shapes have none
	return columns
}

func remember(shape string, columns map[string]string) {
	if stored, err := json.Marshal(columns); err == nil && len(columns) > 0 {
		fyne.CurrentApp().Preferences().SetString(keyOf(shape), string(stored))
	}
}
