package journal

import (
	"time"

	"traitsmith/rules/note"
)

// Recap is what the players may know of one day.
type Recap struct {
	Date   string
	Blocks []note.Block
}

// Recaps lists the days that have anything for the players, but none after today, which the GM has only planned.
// Of a day's heading they get only the date.
func Recaps(text, today string) (recaps []Recap) {
	for _, day := range Days(note.WithoutComments(text)) {
		recap := Recap{Date: day.Date}
		for _, handout := range day.Note().Handouts() {
			if handout.Title != nil {
				recap.Blocks = append(recap.Blocks, &note.Heading{Level: 3, Text: handout.Title})
			}
			recap.Blocks = append(recap.Blocks, handout.Blocks...)
		}
		if recap.Blocks != nil && day.Date <= today {
			recaps = append(recaps, recap)
		}
	}
	return recaps
}

// Markdown writes some recaps, each under its date.
func Markdown(recaps []Recap) string {
	var blocks []note.Block
	for _, recap := range recaps {
		blocks = append(blocks, &note.Heading{Level: 2, Text: note.Text{{Text: InWords(recap.Date)}}})
		blocks = append(blocks, recap.Blocks...)
	}
	return note.Markdown(blocks) + "\n"
}

// InWords writes a date as in "Sunday 31 January 2027". One that no calendar of ours has is left as it is.
func InWords(date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	return day.Format("Monday 2 January 2006")
}
