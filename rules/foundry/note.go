package foundry

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"traitsmith/rules/importer"
	"traitsmith/rules/limit"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// Note is the tables of one file, as Markdown.
type Note struct {
	Name    string
	Text    string
	Tables  int
	Remarks []string // on what a note's table cannot do
}

// Read reads a file of roll tables. The note is named after its table, or if there are several, after the file.
func Read(source importer.Source) (Note, error) {
	fileName := cmp.Or(strings.TrimSuffix(source.Name, path.Ext(source.Name)), "Tables")
	tables, err := tablesIn(source.Text)
	if err != nil {
		return Note{}, fmt.Errorf("%s: %w", cmp.Or(source.Name, "the text"), err)
	}
	n := Note{Name: fileName, Tables: len(tables)}
	var parts []string
	taken := map[string]int{}
	for _, t := range tables {
		t.Name = cmp.Or(strings.Join(strings.Fields(t.Name), " "), fileName)
		taken[words.Fold(t.Name)]++
		if count := taken[words.Fold(t.Name)]; count > 1 {
			t.Name += fmt.Sprint(" ", count)
		}
		part, err := t.markdown()
		if err != nil {
			return Note{}, fmt.Errorf("%s: in the table “%.60s”, %w", cmp.Or(source.Name, "the text"), t.Name, err)
		}
		parts = append(parts, part)
		if len(tables) == 1 {
			n.Name = t.Name
		}
		if t.Replacement != nil && !*t.Replacement {
			const pattern = "Foundry draws each row of “%.60s” only once. Here a row can come up again."
			n.Remarks = append(n.Remarks, fmt.Sprintf(pattern, t.Name))
		}
	}
	n.Text = strings.Join(parts, "\n")
	return n, nil
}

type span struct{ low, high int }

func (s span) String() string {
	switch {
	case s.low == s.high:
		return words.Number(s.low)
	case s.low < 0:
		return words.Number(s.low) + " to " + words.Number(s.high)
	}
	return fmt.Sprintf("%d-%d", s.low, s.high)
}

func (t table) markdown() (string, error) {
	spans, formula, err := t.spans()
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.WriteString("## " + escaped(t.Name) + "\n\n")
	if about := markdownOf(t.Description); about != "" {
		text.WriteString(strings.ReplaceAll(about, lineBreak, "\n") + "\n\n")
	}
	text.WriteString("| " + headingOf(formula) + " | Result |\n|---|---|\n")
	cells := map[span][]string{} // Foundry gives all the results that share a range
	for i, r := range t.Results {
		cells[spans[i]] = append(cells[spans[i]], r.markdown())
	}
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Or(a.low-b.low, a.high-b.high) })
	for _, s := range slices.Compact(spans) {
		fmt.Fprintf(&text, "| %s | %s |\n", s, strings.Join(cells[s], "; "))
	}
	return text.String(), nil
}

var percentiles = words.Pattern(`(?i)^1?d10+$`)

func headingOf(formula string) string {
	switch {
	case strings.EqualFold(strings.TrimPrefix(formula, "1"), "d66"):
		return formula + "+0" // in Foundry it has 66 sides, and is not tens and ones
	case plainDice().MatchString(formula):
		return formula
	}
	return "dice: " + escaped(strings.ReplaceAll(formula, "|", "/"))
}

// spans gives each result's numbers, and the dice that go with them.
func (t table) spans() (spans []span, formula string, err error) {
	formula = strings.Join(strings.Fields(t.Formula), " ")
	hasRange := func(r result) bool {
		return slices.ContainsFunc(r.Range, func(n json.Number) bool { return n != "" })
	}
	isUnset := func(r result) bool { return !hasRange(r) || formula == "" && slices.Equal(r.Range, t.Results[0].Range) }
	if !slices.ContainsFunc(t.Results, func(r result) bool { return !isUnset(r) }) {
		return t.spansByWeight()
	}
	highest := 1
	for i, r := range t.Results {
		var ends []int
		for _, end := range r.Range {
			if n, isWhole := whole(end); isWhole {
				ends = append(ends, n)
			}
		}
		if len(ends) != 2 || len(r.Range) != 2 {
			return nil, "", fmt.Errorf(`the "range" of result %d must be two whole numbers, as in [1, 3]`, i+1)
		}
		if ends[0] == 0 && ends[1] > 0 && percentiles().MatchString(formula) { // a note would read that 0 as 100
			ends[0] = 1
		}
		spans = append(spans, span{ends[0], ends[1]})
		highest = max(highest, ends[1])
	}
	return spans, cmp.Or(formula, fmt.Sprint("1d", highest)), nil
}

func (t table) spansByWeight() (spans []span, formula string, err error) {
	total := 0
	for i, r := range t.Results {
		weight, isWhole := whole(cmp.Or(r.Weight, "1"))
		if !isWhole || weight < 1 {
			return nil, "", fmt.Errorf(`result %d has no "range", so its "weight" must be a whole number from 1`, i+1)
		}
		spans = append(spans, span{total + 1, total + weight})
		total += weight
	}
	if total == 0 {
		return nil, "", errors.New("there are no rows under \"results\"")
	}
	return spans, fmt.Sprint("1d", total), nil
}

func whole(number json.Number) (n int, isWhole bool) {
	figure, err := number.Float64()
	return int(figure), err == nil && figure == math.Trunc(figure) && math.Abs(figure) <= limit.Number
}

func (r result) markdown() string {
	name := cmp.Or(r.Name, r.Text)
	isTable := r.Collection == tableKind || r.DocumentCollection == tableKind || namesTable(r.DocumentUUID)
	parts := []string{markdownOf(name), markdownOf(r.Description)}
	if isTable && note.Linkable(name) != "" {
		parts[0] = note.LinkTo(name)
	}
	return strings.Join(slices.Compact(slices.DeleteFunc(parts, words.IsBlank)), ": ")
}
