package cli

import (
	"errors"
	"fmt"

	"traitsmith/model"
	"traitsmith/rules/words"
)

// asTables is the value of --as for Foundry's roll tables.
const asTables = "tables"

// tablesReport is what import prints for roll tables. Its keys are promised to scripts.
type tablesReport struct {
	Added    int      `json:"added"`
	Notes    []string `json:"notes"`
	Mistakes []string `json:"mistakes"`
}

func (r *run) importTables(paths []string, asked importFlags) error {
	if asked.out == "" || paths == nil {
		return errors.New("import needs a file, and --out with the folder to save the note in")
	}
	sources, err := model.ReadSources(paths)
	if err != nil {
		return err
	}
	imported, err := model.NewFiles(r.Systems).ImportTables(asked.out, sources)
	if err != nil {
		return err
	}
	report := tablesReport{Mistakes: []string{}}
	for _, n := range imported {
		report.Added += n.Tables
		report.Notes = append(report.Notes, n.Path)
		report.Mistakes = append(report.Mistakes, n.Remarks...)
		page, shelf, err := r.shelfOf(n.Path)
		if err != nil {
			return err
		}
		for _, mistake := range shelf.MistakesIn(page) {
			report.Mistakes = append(report.Mistakes, fmt.Sprintf("%s: %s", n.Path, mistake))
		}
	}
	if asked.asJSON {
		printJSON(r, report)
		return nil
	}
	r.say("Wrote %s to %s.", words.Count(report.Added, "table"), words.And(report.Notes))
	for _, mistake := range report.Mistakes {
		r.say("%s", mistake)
	}
	return nil
}
