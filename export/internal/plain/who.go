package plain

import (
	"fmt"
	"strings"

	"traitsmith/export/internal/book"
	"traitsmith/rules/words"
)

// Who gives a who's who.
func (w Writer) Who(people []book.Person) string {
	var out strings.Builder
	name := "\n%s\n"
	fact := "  %s: %s\n"
	if w.Markdown {
		out.WriteString("# ")
		name = "\n## %s\n\n"
		fact = "- **%s:** %s\n"
	}
	out.WriteString("Who's who\n")
	for _, person := range people {
		fmt.Fprintf(&out, name, w.oneLine(words.WithDetail(person.Name, person.What)))
		if person.Faction != "" {
			fmt.Fprintf(&out, fact, "Faction", w.oneLine(person.Faction))
		}
		for _, line := range person.Facts {
			fmt.Fprintf(&out, fact, line.Name, w.oneLine(line.Text.String()))
		}
	}
	return out.String()
}
