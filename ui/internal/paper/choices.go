package paper

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"traitsmith/export"
	"traitsmith/rules"
)

const choicesKey = "export"

// choices is what the export dialog remembers.
type choices struct {
	export.Options
	Extension string
}

func remembered() choices {
	first := choices{export.Options{Layout: export.Sheet, Paper: export.PaperFor(string(lang.SystemLocale())), SquadSize: 6}, ".pdf"}
	last := first
	if json.Unmarshal([]byte(fyne.CurrentApp().Preferences().String(choicesKey)), &last) != nil || last.Check() != nil {
		return first
	}
	return last
}

func (c choices) remember() {
	encoded, _ := json.Marshal(c) // it holds only texts, numbers and flags
	fyne.CurrentApp().Preferences().SetString(choicesKey, string(encoded))
}

// sheetOptions gives the last choices, for the full sheets of some characters.
func sheetOptions() func([]*rules.Sheet) export.Options {
	options := remembered().Options
	options.Layout = export.Sheet
	return func(sheets []*rules.Sheet) export.Options { return guarded(options, sheets) }
}
