package importer

import (
	"slices"
	"strings"

	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/words"
)

func (r *reader) creatureOfRow(row row) *Entry {
	var name []string
	for _, cell := range row.cells {
		if cell.Field.holds == theName {
			name = append(name, cell.Text)
		}
	}
	c := r.newCreature(strings.Join(name, " "))
	for _, cell := range row.cells {
		if figure.IsBlank(cell.Text) || c.takeCell(cell) {
			continue
		}
		c.note(cell.withLabel())
		if cell.Field != asText {
			c.notUnderstood = append(c.notUnderstood, cell.withLabel())
		}
	}
	return c.finish()
}

// labelOf writes a record's key as a person would.
func labelOf(heading string) string { return words.Capitalised(strings.ReplaceAll(heading, "_", " ")) }

func (c cell) withLabel() string { return strings.TrimPrefix(labelOf(c.Heading)+": "+c.Text, ": ") }

var numbersInARow = words.Pattern(`-?\d+`)

// takeCell reports whether it has understood a cell.
func (c *creature) takeCell(cell cell) bool {
	switch field := cell.Field; {
	case field.holds == theName || field.holds == nothing:
	case cell.Passages != nil:
		c.passages = append(c.passages, c.passagesIn(cell)...)
	case field.holds == theSummary && len(cell.Text) < longestText:
		c.def.About = strings.TrimSpace(c.def.About + " " + words.Capitalised(cell.Text))
	case field.holds == aDetail:
		return c.takeDetail(field, cell.Text)
	case field.holds == allScores:
		return c.takeScores(numbersInARow().FindAllString(inBrackets().ReplaceAllString(cell.Text, ""), -1))
	case field.holds == someAttacks && !hasDigit(cell.Text) && len(cell.Text) <= longestName:
		c.line.Name = cell.Text // its figures are in other columns
	case field.holds == someAttacks:
		return c.takeWrittenAttacks(cell.Text)
	case field.holds == attacksInATurn:
		c.times = max(countIn(cell.Text), 0)
		return c.times > 0
	case field.holds == aDamage:
		damage, label := damageOf(plainSigns.Replace(cell.Text))
		c.line.Damage.Text = damage
		return damage != "" && label == "" || c.takeWrittenAttacks(cell.Text)
	case field.isFigure():
		return c.takeFigureCell(cell)
	default:
		return false
	}
	return true
}

func (c *creature) takeFigureCell(cell cell) bool {
	text := c.plainNumber(plainSigns.Replace(cell.Text))
	l := &figureLine{labels: []Field{cell.Field}}
	tokens := token().FindAllString(inBrackets().ReplaceAllString(text, " "), -1)
	if len(tokens) == 0 || !isAmount(tokens[0]) || !c.readPairs(l, cell.withLabel(), tokens) {
		return false
	}
	c.takeLine(l)
	return true
}

// takeScores takes the game's main scores, which must all be there.
func (c *creature) takeScores(numbers []string) bool {
	scores := collection.MainScores(c.Rules)
	if len(numbers) != len(scores) || slices.ContainsFunc(numbers, func(n string) bool { return !isAmount(n) }) {
		return false
	}
	for i, def := range scores {
		c.def.Set[def.ID] = gamefile.Formula{Text: numbers[i]}
	}
	return true
}

func (c *creature) takeWrittenAttacks(text string) bool {
	l := &figureLine{}
	for _, part := range parts(plainSigns.Replace(text), ",;") {
		if !c.readAttacks(l, part) {
			l.unknown = append(l.unknown, part)
		}
	}
	if l.attacks != nil {
		c.takeLine(l)
	}
	return l.attacks != nil
}
