// Package foundry writes the roll tables of Foundry VTT as a note.
package foundry

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"traitsmith/rules/importer"
)

// table is as Foundry exports it.
type table struct {
	Name        string
	Description string
	Formula     string
	Replacement *bool
	Results     []result
}

// result has a text, or from version 13 on, a name and a description.
type result struct {
	Range       []json.Number
	Weight      json.Number
	Text        string
	Name        string
	Description string

	Collection         string // in these three, the versions say what kind of document a result stands for
	DocumentCollection string
	DocumentUUID       string
}

// AreTables reports whether any of some sources holds roll tables, and not creatures or items.
func AreTables(sources []importer.Source) bool {
	for _, source := range sources {
		if records, _ := recordsIn(source.Text); len(records) > 0 && isTable(records[0]) {
			return true
		}
	}
	return false
}

// isTable tells a table from the list of monsters that a web service also calls "results".
func isTable(record json.RawMessage) bool {
	var shape struct {
		Formula *string
		Results *[]struct{ Range, Weight, Text json.RawMessage }
		Name    *string
	}
	if json.Unmarshal(record, &shape) != nil || shape.Results == nil {
		return false
	}
	if shape.Formula != nil || len(*shape.Results) == 0 {
		return shape.Formula != nil
	}
	first := (*shape.Results)[0]
	isWeighted := first.Weight != nil && (shape.Name != nil || first.Text != nil)
	return isWeighted || bytes.HasPrefix(first.Range, []byte("["))
}

// recordsIn reads one record, a list of them, or one on each line as Foundry's packs have them.
func recordsIn(text string) (records []json.RawMessage, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	for {
		var value json.RawMessage
		var syntax *json.SyntaxError
		switch err := decoder.Decode(&value); {
		case err == io.EOF:
			return records, nil
		case errors.As(err, &syntax):
			line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
			return nil, fmt.Errorf("line %d: this is not valid JSON: %w", line, err)
		case err != nil:
			return nil, errors.New("the JSON ends too early, so the file may have been cut short")
		}
		var list []json.RawMessage
		if json.Unmarshal(value, &list) != nil {
			list = append(list, value)
		}
		records = append(records, list...)
	}
}

func tablesIn(text string) (tables []table, err error) {
	records, err := recordsIn(text)
	if err != nil {
		return nil, err
	}
	for i, record := range records {
		var t table
		var wrongKind *json.UnmarshalTypeError
		switch err := json.Unmarshal(record, &t); {
		case !isTable(record):
			return nil, fmt.Errorf(`record %d is not a Foundry roll table; it needs a "formula" and "results"`, i+1)
		case errors.As(err, &wrongKind):
			return nil, fmt.Errorf("in table %d, %q cannot be a JSON %s", i+1, wrongKind.Field, wrongKind.Value)
		case err != nil:
			return nil, fmt.Errorf(`in table %d, each "range" and "weight" must be written in numbers`, i+1)
		}
		tables = append(tables, t)
	}
	if tables == nil {
		return nil, errors.New("no Foundry roll table was found; export a roll table from Foundry as JSON")
	}
	return tables, nil
}
