// Package journal keeps a campaign's journal, which is a note with a heading for each day. What the players may know
// of a day stands in a quotation for them, as in any note, and the recap is made of those.
package journal

import (
	"slices"
	"strings"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// Entry is what is written of one thing that happened. Each text is one line of Markdown.
type Entry struct {
	Date       string // as in 2027-01-31
	ForGM      []string
	ForPlayers []string
}

// Day is the part of the journal under a heading with a date.
type Day struct {
	Date       string
	Heading    string
	start, end int // the lines under the heading, from 0
	lines      []string
}

// Note is what stands under the day's heading.
func (d Day) Note() *note.Note { return note.New("\n" + strings.Join(d.lines, "\n")) }

var date = words.Pattern(`\b\d{4}-\d\d-\d\d\b`)

// Days lists the days of a journal by their dates. A day ends at the next heading that is as high, or has a date.
func Days(text string) (days []Day) {
	lines := linesOf(text)
	level := 0
	for _, block := range note.New(text).Blocks() {
		heading, isHeading := block.(*note.Heading)
		if !isHeading {
			continue
		}
		found := date().FindString(heading.Text.String())
		if level > 0 && (found != "" || heading.Level <= level) {
			days[len(days)-1].end = heading.Line - 1
			level = 0
		}
		if found != "" {
			days = append(days, Day{Date: found, Heading: heading.Text.String(), start: heading.Line, end: len(lines)})
			level = heading.Level
		}
	}
	for i, day := range days {
		days[i].lines = lines[day.start:day.end]
	}
	slices.SortStableFunc(days, func(a, b Day) int { return strings.Compare(a.Date, b.Date) })
	return days
}

var lineEnd = words.Pattern(`\r\n|\r|\n`)

func linesOf(text string) []string { return lineEnd().Split(text, -1) }

// joined gives lines the ends that a text had.
func joined(lines []string, like string) string {
	if strings.Contains(like, "\r\n") {
		return strings.Join(lines, "\r\n")
	}
	return strings.Join(lines, "\n")
}

func dayOf(text, date string) (Day, bool) {
	for _, day := range slices.Backward(Days(text)) {
		if day.Date == date {
			return day, true
		}
	}
	return Day{}, false
}
