package randomtable

import (
	"slices"
	"strings"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

var (
	rollWord   = words.Pattern(`(?i)^(?:rolls?|die|dice|(?:die|dice) roll|d|%|#|)$`)
	countWord  = words.Pattern(`(?i)^(?:(?:number|no\.?|#)(?: appearing)?|count|qty\.?|quantity|how many)$`)
	blockID    = words.Pattern(`^\^([\w-]+)$`) // which Obsidian writes under a table, so that links can name it
	onlyFigure = words.Pattern(`(?i)^[-+−]?(?:` + diceSum + `|[\d.,]+)$`)
)

func isRollWord(heading string) bool { return rollWord().MatchString(heading) }

// readColumns parts the table into its groups of columns, each of which begins with numbers.
func (t *Table) readColumns() {
	heading := t.Head[0].String()
	if !t.hasDiceAt(0) {
		t.readWithoutDice()
		return
	}
	starts := []int{0}
	for column := 2; column < len(t.Head)-1; column++ {
		last := starts[len(starts)-1]
		if column > last+1 && (t.hasDiceAt(column) && t.isMostlyNumbers(column) || t.goesOnAt(column, last)) {
			starts = append(starts, column)
		}
	}
	var current *throw
	for i, start := range starts {
		if t.hasDiceAt(start) {
			heading = t.Head[start].String()
		}
		name := diceOfHeading(heading)
		if current == nil || !current.isOf(name) || t.beginsAgain(start, starts[i-1]) {
			current = t.newThrow(name)
		}
		end := len(t.Head)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		current.entries = append(current.entries, t.addEntries(start, end, true)...)
	}
	for _, throw := range t.throws {
		t.shareOut(throw)
	}
}

// hasDiceAt takes a heading with other words, such as "Roll 2d6", for dice only if there are numbers under it.
func (t *Table) hasDiceAt(column int) bool {
	heading := t.Head[column].String()
	return len(t.Head) > 1 && (isOnlyDice(heading) || diceIn(heading) != "" && t.isMostlyNumbers(column))
}

// cellsOf lists what a column holds, but for its empty cells.
func (t *Table) cellsOf(column int) (cells []string) {
	for _, row := range t.Rows {
		if text := row[column].String(); text != "" && !isDash(text) && !blockID().MatchString(text) {
			cells = append(cells, text)
		}
	}
	return cells
}

func (t *Table) isMostlyNumbers(column int) bool {
	cells := t.cellsOf(column)
	all := len(cells)
	return 2*len(slices.DeleteFunc(cells, isNumbers)) < all
}

// goesOnAt reports whether a column without dice of its own goes on with the numbers of an earlier one.
func (t *Table) goesOnAt(column, earlier int) bool {
	if !isRollWord(t.Head[column].String()) || !t.isMostlyNumbers(column) {
		return false
	}
	taken := map[string]bool{}
	for _, cell := range t.cellsOf(earlier) {
		taken[cell] = true
	}
	isTaken := func(cell string) bool { return taken[cell] }
	results := t.Head[column+1].String()
	hasSameResults := results == "" || strings.EqualFold(results, t.Head[earlier+1].String())
	return hasSameResults && !slices.ContainsFunc(t.cellsOf(column), isTaken)
}

// beginsAgain reports whether two groups of columns are two tables, such as a name and a trade.
func (t *Table) beginsAgain(column, earlier int) bool {
	lowest := func(column int) (number int, found bool) {
		for _, cell := range t.cellsOf(column) {
			if numbers := readNumbers(cell, 0); len(numbers) > 0 {
				return numbers[0].low, true
			}
		}
		return 0, false
	}
	own, hasOwn := lowest(column)
	other, hasOther := lowest(earlier)
	hasSameResults := strings.EqualFold(t.Head[column+1].String(), t.Head[earlier+1].String())
	return hasOwn && hasOther && own == other && !hasSameResults
}

func (t *Table) readWithoutDice() {
	heading := t.Head[0].String()
	isNumbered := len(t.Head) > 1 && isRollWord(heading) && t.isMostlyNumbers(0)
	entries := t.addEntries(0, len(t.Head), isNumbered)
	if entries == nil {
		return
	}
	t.throws = []*throw{{entries: entries}}
	isUneven := false
	for i, at := range entries {
		entry := &t.Entries[at]
		entry.Chance = 1 / float64(len(entries))
		isUneven = isUneven || isNumbered && !slices.Equal(readNumbers(entry.Numbers, 0), []span{{i + 1, i + 1}})
		entry.Numbers = ""
	}
	if isUneven {
		t.report(t.Line, "The first heading names no dice, so the rows' numbers are ignored and every row has the "+
			"same chance. Write the dice there, as in 2d6.")
	} else if isOnlyDice(heading) {
		t.report(t.Line, "There is no column of numbers under the dice, so every row has the same chance.")
	}
}

func isDash(text string) bool { return strings.Trim(text, "-–— ") == "" }

// addEntries reads some columns, and gives the places of their entries.
func (t *Table) addEntries(start, end int, isNumbered bool) (added []int) {
	for i, row := range t.Rows {
		entry := Entry{Row: i, Column: start, Width: end - start, Line: t.Line + 2 + i}
		first := start
		if isNumbered {
			entry.Numbers = row[start].String()
			first++
		}
		entry.Text = joined(t.Head[first:end], row[first:end])
		whole := entry.Numbers + entry.Text.String()
		if !isDash(whole) && !blockID().MatchString(whole) {
			added = append(added, len(t.Entries))
			t.Entries = append(t.Entries, entry)
		}
	}
	return added
}

// joined makes one text of a result's cells. A count goes in front of what it counts, and any other figure gets its
// heading, since it says nothing by itself.
func joined(headings, cells []note.Text) (text note.Text) {
	var count note.Text
	for i, cell := range cells {
		heading := headings[i].String()
		isFigure := len(cells) > 1 && onlyFigure().MatchString(cell.String())
		isCount := isFigure || isNumbers(cell.String())
		switch {
		case len(cell) == 0, len(cells) > 1 && isDash(cell.String()):
			continue
		case len(cells) > 1 && isCount && count == nil && countWord().MatchString(heading):
			count = append(slices.Clone(cell), note.Span{Text: " "})
			continue
		case text != nil:
			text = append(text, note.Span{Text: "; "})
		}
		if isFigure && heading != "" {
			text = append(text, note.Span{Text: heading + ": "})
		}
		text = append(text, cell...)
	}
	return append(count, text...)
}
