package workshop

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/draft"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// notation is how a value is typed.
type notation struct {
	read  func(*draft.Draft, draft.Path) string
	value func(d *draft.Draft, typed string) draft.Value
}

func joined(between string) func(*draft.Draft, draft.Path) string {
	return func(d *draft.Draft, path draft.Path) string { return strings.Join(d.Texts(path), between) }
}

func linesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line := strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func numbersOf(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

func isNumber(text string) bool {
	_, err := kit.ParseNumber(text, -limit.Number, limit.Number)
	return err == nil
}

var notations = map[string]notation{
	"text":    {(*draft.Draft).Text, func(_ *draft.Draft, typed string) draft.Value { return draft.Text(strings.TrimSpace(typed)) }},
	"number":  {(*draft.Draft).Text, func(_ *draft.Draft, typed string) draft.Value { return draft.Figure(typed) }},
	"lines":   {joined("\n"), func(_ *draft.Draft, typed string) draft.Value { return draft.List(linesOf(typed), draft.Text) }},
	"numbers": {joined(", "), func(_ *draft.Draft, typed string) draft.Value { return draft.List(numbersOf(typed), draft.Figure) }},
	"words": {joined(", "), func(_ *draft.Draft, typed string) draft.Value {
		return draft.List(kit.Split(words.ID(typed)), draft.Text)
	}},
	"formula": {
		func(d *draft.Draft, path draft.Path) string { return d.Shown(d.Text(path)) },
		func(d *draft.Draft, typed string) draft.Value { return draft.Figure(d.Stored(typed)) }},
	"sentence": {
		func(d *draft.Draft, path draft.Path) string { return d.ShownSentence(d.Text(path)) },
		func(d *draft.Draft, typed string) draft.Value {
			return draft.Text(d.StoredSentence(strings.TrimSpace(typed)))
		}},
	"figure": { // a formula, or numbers by level
		func(d *draft.Draft, path draft.Path) string { return d.Shown(joined(", ")(d, path)) },
		func(d *draft.Draft, typed string) draft.Value {
			if numbers := numbersOf(typed); strings.Contains(typed, ",") && !slices.ContainsFunc(numbers, func(n string) bool { return !isNumber(n) }) {
				return draft.List(numbers, draft.Figure)
			}
			return draft.Figure(d.Stored(typed))
		}},
}

// figureNotation is that of an item's figure. A skill is stored by its id, as in a formula, so that it can be renamed.
func figureNotation(d *draft.Draft, column string) notation {
	if idAt(d, draft.Path{"column", column, "kind"}) == "skill" {
		return notation{notations["formula"].read, func(d *draft.Draft, typed string) draft.Value { return draft.Text(d.Stored(typed)) }}
	}
	return notations["text"]
}

// withList sets a list of ids. An empty one is written only to hide the book's.
func withList(d *draft.Draft, path draft.Path, ids []string) *draft.Draft {
	if len(ids) > 0 {
		return d.Set(path, draft.List(ids, draft.Text))
	}
	_, isItem := strconv.Atoi(path[len(path)-1])
	if without := d.Set(path, draft.Value{}); without.Texts(path) == nil || isItem == nil {
		return without
	}
	return d.Set(path, draft.List(nil, draft.Text))
}

func isOn(d *draft.Draft, path draft.Path, usual bool) bool {
	text := d.Text(path)
	return text != "false" && text != "0" && (text != "" || usual)
}

// withFlag writes a flag only if it must.
func withFlag(d *draft.Draft, path draft.Path, on, usual bool) *draft.Draft {
	if without := d.Set(path, draft.Value{}); isOn(without, path, usual) == on {
		return without
	}
	return d.Set(path, draft.Figure(strconv.FormatBool(on)))
}
