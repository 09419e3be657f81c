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
	"text":       {(*draft.Draft).Text, textValue},
	"number":     {(*draft.Draft).Text, numberValue},
	"lines":      {joined("\n"), listValue(linesOf, draft.Text)},
	"numbers":    {joined(", "), listValue(numbersOf, draft.Figure)},
	"words":      {joined(", "), listValue(wordsOf, draft.Text)},
	"formula":    {shownFormula, formulaValue},
	"group-roll": {shownFormula, formulaValue},
	"sentence":   {shownSentence, sentenceValue},
	"figure":     {shownFigure, figureValue},
}

func wordsOf(text string) []string { return kit.Split(words.ID(text)) }

func textValue(_ *draft.Draft, typed string) draft.Value { return draft.Text(strings.TrimSpace(typed)) }

func numberValue(_ *draft.Draft, typed string) draft.Value { return draft.Figure(typed) }

func listValue(split func(string) []string, each func(string) draft.Value) func(*draft.Draft, string) draft.Value {
	return func(_ *draft.Draft, typed string) draft.Value { return draft.List(split(typed), each) }
}

func shownFormula(d *draft.Draft, path draft.Path) string { return d.Shown(d.Text(path)) }

func formulaValue(d *draft.Draft, typed string) draft.Value { return draft.Figure(d.Stored(typed)) }

func shownSentence(d *draft.Draft, path draft.Path) string { return d.ShownSentence(d.Text(path)) }

func sentenceValue(d *draft.Draft, typed string) draft.Value {
	return draft.Text(d.StoredSentence(strings.TrimSpace(typed)))
}

func shownFigure(d *draft.Draft, path draft.Path) string {
	return d.Shown(strings.Join(d.Texts(path), ", "))
}

// figureValue is a formula, or numbers by level.
func figureValue(d *draft.Draft, typed string) draft.Value {
	numbers := numbersOf(typed)
	if strings.Contains(typed, ",") && !slices.ContainsFunc(numbers, func(n string) bool { return !isNumber(n) }) {
		return draft.List(numbers, draft.Figure)
	}
	return formulaValue(d, typed)
}

// figureNotation is that of an item's figure. A skill is stored by its id, as in a formula, so that it can be renamed.
func figureNotation(d *draft.Draft, column string) notation {
	if idAt(d, draft.Path{"column", column, "kind"}) != "skill" {
		return notations["text"]
	}
	return notation{shownFormula, func(d *draft.Draft, typed string) draft.Value { return draft.Text(d.Stored(typed)) }}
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
