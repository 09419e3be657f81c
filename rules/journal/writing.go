package journal

import (
	"slices"
	"strings"

	"traitsmith/rules/words"
)

// Opening is the text of a new journal.
const Opening = "Fights, awards and loot are added here as they happen, and you can edit any of it. " +
	"The recap for the players includes only the text in the boxes marked for players.\n"

const (
	playersBox  = "> [!players]"
	gmMark      = "- "
	playersMark = "> - "
)

// AddedTo gives a journal with the entry under its day: the GM's lines first, and then the box for the players.
func (e Entry) AddedTo(text string) string {
	if len(e.ForGM)+len(e.ForPlayers) == 0 {
		return text
	}
	lines := linesOf(text)
	day, exists := dayOf(text, e.Date)
	if !exists {
		lines = append(paragraphs(lines, []string{"## " + e.Date}), "")
		day = Day{start: len(lines) - 1, end: len(lines)}
	}
	own, box := parted(lines[day.start:day.end])
	if len(own) > 0 && strings.HasPrefix(own[len(own)-1], gmMark) {
		own = append(own, marked(gmMark, e.ForGM)...)
	} else {
		own = paragraphs(own, marked(gmMark, e.ForGM))
	}
	if box == nil && e.ForPlayers != nil {
		box = []string{playersBox}
	}
	box = append(box, marked(playersMark, e.ForPlayers)...)
	return joined(day.filled(lines, paragraphs(own, box)), text)
}

// filled gives the lines of a journal with others under the day's heading.
func (d Day) filled(journal, lines []string) []string {
	blank := []string{""}
	return slices.Concat(journal[:d.start], blank, lines, blank, journal[d.end:])
}

// RemovedFrom takes the entry's lines out of a journal again. Any that the GM has changed since are left.
func (e Entry) RemovedFrom(text string) string {
	day, exists := dayOf(text, e.Date)
	if !exists {
		return text
	}
	left := slices.Clone(day.lines)
	for _, written := range slices.Concat(marked(gmMark, e.ForGM), marked(playersMark, e.ForPlayers)) {
		for at, line := range slices.Backward(left) {
			if line == written {
				left = slices.Delete(left, at, at+1)
				break
			}
		}
	}
	if len(left) == len(day.lines) {
		return text
	}
	own, box := parted(left)
	if slices.Equal(box, []string{playersBox}) {
		box = nil
	}
	lines := linesOf(text)
	left = paragraphs(own, box)
	if left == nil && day.Heading == day.Date {
		return joined(slices.Concat(trimmed(lines[:day.start-1], false), []string{""}, lines[day.end:]), text)
	}
	return joined(day.filled(lines, left), text)
}

// parted tells the box for the players that ends a day from all before it.
func parted(lines []string) (own, box []string) {
	lines = trimmed(lines, true)
	for at, line := range slices.Backward(lines) {
		if strings.HasPrefix(line, playersBox) {
			return trimmed(lines[:at], true), slices.Clone(lines[at:])
		}
		if !strings.HasPrefix(line, ">") || strings.Contains(line, "[!") {
			break
		}
	}
	return lines, nil
}

// trimmed gives a copy without the blank lines at the end, and if asked, at the start.
func trimmed(lines []string, atStart bool) []string {
	for atStart && len(lines) > 0 && words.IsBlank(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && words.IsBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return slices.Clone(lines)
}

// paragraphs puts one blank line between two groups of lines.
func paragraphs(first, second []string) []string {
	first = trimmed(first, false)
	if len(first) == 0 || len(second) == 0 {
		return slices.Concat(first, second)
	}
	return slices.Concat(first, []string{""}, second)
}

// marked keeps each text on one line, so that none can leave its place.
func marked(mark string, texts []string) (lines []string) {
	for _, text := range texts {
		lines = append(lines, mark+strings.Join(strings.Fields(text), " "))
	}
	return lines
}
