package plain

import (
	"cmp"
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/words"
)

// CSV writes one row for each character, with a column for everything that any of them has.
// Only the GM's file has a column for the GM's notes.
func CSV(w io.Writer, sheets []*rules.Sheet, forGM bool) error {
	var columns []string
	rows := make([]map[string]string, len(sheets))
	for i, s := range sheets {
		rows[i] = map[string]string{}
		fields(s, forGM, func(column, text string) {
			// A game may have a value called name.
			for _, taken := rows[i][asText(column)]; taken; _, taken = rows[i][asText(column)] {
				column += "-2"
			}
			column = asText(column)
			if !slices.Contains(columns, column) {
				columns = append(columns, column)
			}
			rows[i][column] = text
		})
	}
	if _, err := io.WriteString(w, "\ufeff"); err != nil { // without the mark, Excel garbles accents
		return err
	}
	records := [][]string{columns}
	for _, row := range rows {
		record := make([]string, len(columns))
		for i, column := range columns {
			record[i] = row[column]
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

func fields(s *rules.Sheet, forGM bool, put func(column, text string)) {
	put("system", s.Build.System)
	put("name", asText(s.Build.Name))
	put("legal", strconv.FormatBool(s.Legal()))
	put("roles", asText(strings.Join(s.Build.Roles, ", ")))
	put("tags", asText(strings.Join(s.Build.Tags, ", ")))
	figures(s, put)
	details := s.Rules.Details.IDs()
	for _, id := range slices.Sorted(maps.Keys(s.Build.Details)) {
		if !slices.Contains(details, id) {
			details = append(details, id)
		}
	}
	for _, id := range details {
		column := id
		if s.Rules.Details.Get(id) == nil { // the user's own, which could be named like any other column
			column = "detail-" + id
		}
		put(column, asText(s.Build.Details[id]))
	}
	for _, block := range digest.Essentials(s) {
		if !digest.IsFigures(block) && block.Style != rules.Tracks && block.Style != rules.Prose {
			put(cmp.Or(block.ID, words.IDFor(block.Title)), asText(digest.Line(block, false)))
		}
	}
	put("notes", asText(s.Build.Notes))
	if forGM {
		put("gm-notes", asText(s.Build.GMNotes))
	}
}

// figures puts the scores and the values. Someone by numbers has only what was typed.
func figures(s *rules.Sheet, put func(column, text string)) {
	if display.IsByNumbers(s) {
		for _, value := range display.Values(s) {
			put(value.Def.ID, strconv.Itoa(value.Number))
		}
		return
	}
	for _, score := range s.Scores {
		column := score.Def.ID
		if s.Rules.Values.Get(column) != nil {
			column += "-score"
		}
		put(column, strconv.Itoa(score.Number))
	}
	for _, value := range s.Values {
		put(value.Def.ID, strconv.Itoa(value.Number))
	}
}

// asText keeps a spreadsheet from running a text as a formula.
func asText(text string) string {
	text = printable(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		return "'" + text
	}
	return text
}
