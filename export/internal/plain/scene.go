package plain

import (
	"cmp"
	"fmt"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/rules"
)

// Scene gives a scene's notes, its roster and its log.
func (w Writer) Scene(r digest.Roster) string {
	var out strings.Builder
	title := "%s\n%s\n\n"
	heading := "\n%s\n"
	strong := "%s"
	if w.Markdown {
		title = "# %s\n\n*%s*\n\n"
		heading = "\n## %s\n\n"
		strong = "**%s**"
	}
	fmt.Fprintf(&out, title, w.oneLine(r.Title), w.oneLine(r.Game+" · "+r.Kind))
	for _, side := range r.Sides {
		fmt.Fprintf(&out, "- "+strong+": %s\n", w.oneLine(side.Name), w.oneLine(side.Text))
	}
	for _, passage := range r.Passages() {
		fmt.Fprintf(&out, heading+"%s\n", passage.Name, w.escape(passage.Text))
	}
	if r.Seats != nil {
		fmt.Fprintf(&out, heading, "Who is there")
	}
	for i, seat := range r.Seats {
		number := fmt.Sprintf("%d. ", i+1)
		fmt.Fprintf(&out, number+strong+" (%s)\n", w.oneLine(seat.Sheet.Build.Title()), w.oneLine(seat.About))
		for _, line := range seatLines(seat) {
			fmt.Fprintf(&out, "%s- %s\n", strings.Repeat(" ", len(number)), w.oneLine(line))
		}
	}
	if r.Footnote != "" {
		fmt.Fprintf(&out, "\n%s\n", r.Footnote)
	}
	if r.Log != nil {
		fmt.Fprintf(&out, heading, "Log")
	}
	for _, entry := range r.Log {
		pattern := "- %s\n"
		if entry.BeginsRound {
			pattern = "- " + strong + "\n"
		}
		fmt.Fprintf(&out, pattern, w.oneLine(entry.Text))
	}
	return out.String()
}

// These go only into files. They are escaped because the window's fonts lack them, which a test would report.
const emptyBox, tickedBox = "\u2610", "\u2612"

func seatLines(seat digest.Seat) (lines []string) {
	const mostBoxes = 20
	add := func(label, text string) {
		if text != "" {
			lines = append(lines, label+text)
		}
	}
	add("Out of the fight: ", seat.Fate)
	for _, fact := range seat.Person {
		add(fact.Name+": ", fact.Text)
	}
	add("Initiative: ", cmp.Or(seat.Initiative, seat.Dice))
	add("", seat.Figures)
	for _, row := range seat.Attacks {
		add("", digest.Phrase(rules.Block{Style: rules.Grid, Columns: []string{"Attack", "Defence", "Damage"}}, row))
	}
	add("Tactics: ", seat.Tactics.String())
	add("Conditions: ", seat.Conditions)
	for _, track := range seat.Tracks {
		left := fmt.Sprintf("%d of %d", track.Number-track.Ticked, track.Number)
		if ticked := min(track.Ticked, track.Number); track.Number <= mostBoxes {
			left = strings.Repeat(tickedBox, ticked) + strings.Repeat(emptyBox, track.Number-ticked)
		}
		add(track.Label+": ", left)
	}
	return lines
}
