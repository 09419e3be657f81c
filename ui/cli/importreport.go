package cli

import (
	"strings"

	"traitsmith/rules/importer"
	"traitsmith/rules/words"
)

// importReport is what import prints. Its keys are promised to scripts.
type importReport struct {
	Added         int              `json:"added"`
	Collection    string           `json:"collection"`
	Columns       []importedColumn `json:"columns"`
	UnusedColumns []string         `json:"unused-columns"`
	NotUnderstood []keptAsText     `json:"not-understood"`
	PassedOver    []string         `json:"passed-over"`
}

type importedColumn struct {
	Heading string `json:"heading"`
	ReadAs  string `json:"read-as"`
}

type keptAsText struct {
	Name  string   `json:"name"`
	Parts []string `json:"parts"`
	Lacks string   `json:"lacks,omitempty"`
}

func importReportOf(read *importer.Import, path string) importReport {
	report := importReport{
		Added:         len(read.Entries),
		Collection:    path,
		Columns:       []importedColumn{},
		UnusedColumns: append([]string{}, read.UnusedColumns()...),
		NotUnderstood: []keptAsText{},
		PassedOver:    append([]string{}, read.PassedOver...),
	}
	for _, column := range read.Columns {
		report.Columns = append(report.Columns, importedColumn{column.Title(), column.Field.ID})
	}
	for _, entry := range read.Entries {
		if entry.NotUnderstood != nil || entry.Lacks != "" {
			parts := append([]string{}, entry.NotUnderstood...)
			report.NotUnderstood = append(report.NotUnderstood, keptAsText{entry.Name(), parts, entry.Lacks})
		}
	}
	return report
}

func (r *run) printImport(report importReport, asJSON bool) {
	if asJSON {
		printJSON(r, report)
		return
	}
	r.say("Wrote %s to %s.", words.Count(report.Added, "entry"), report.Collection)
	for _, column := range report.Columns {
		if column.ReadAs != importer.TextField {
			r.say("The column “%s” was imported as %s.", column.Heading, column.ReadAs)
		}
	}
	if len(report.UnusedColumns) > 0 {
		r.say("These columns were kept only as text: %s. Assign them with --map.", words.And(report.UnusedColumns))
	}
	for _, entry := range report.NotUnderstood {
		if entry.Lacks != "" {
			r.say("%s has no number for %s, so the game's own formula is used.", entry.Name, entry.Lacks)
		}
		if len(entry.Parts) > 0 {
			r.say("In %s, these parts were kept only as text: %s", entry.Name, strings.Join(entry.Parts, "; "))
		}
	}
	for _, text := range report.PassedOver {
		r.say("Skipped: %s", words.Cut(text, words.LongestName))
	}
}
