package layout

import (
	"slices"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// PeoplePerPage is how many people [PageMaker.Who] takes.
const PeoplePerPage = 12

// person sets an entry of a who's who.
func (s setter) person(person book.Person, body page.Style) {
	const tallestEntry = 200
	first := len(*s.set)
	name := sized(toned(titleStyle, page.Ink), body.Size*1.4)
	head := s.line(cell{x: s.x, width: s.width, style: name, text: words.Cut(person.Name, longestTitle)})
	head[0].Places = []page.Place{{Anchor: person.At, Title: s.Bookmark(person.Name)}}
	if person.At != 0 {
		head[0].Places[0].Level = 1
	}
	about := note.Text{{Text: words.Cut(person.What, longestName), Italic: true}}
	if person.Faction != "" && person.What != "" {
		about = append(about, note.Span{Text: " · "})
	}
	if person.Faction != "" {
		about = append(about, note.Span{Text: "Faction: " + words.Cut(person.Faction, longestName), Bold: true})
	}
	glued(s.add(append(head, s.lines(about, s.cell(toned(body, page.Accent)))...)...))
	label := page.Style{Font: page.Bold, Size: body.Size * 0.86, Tone: page.Muted}
	indent := label.Width(book.LongestFactName) + body.Size/2
	for _, fact := range person.Facts {
		lines := s.lines(fact.Text, cell{x: s.x + indent, width: s.width - indent, style: body})
		if lines != nil {
			named := page.Text{Style: label, X: s.x, Y: body.Size, String: fact.Name}
			lines[0].Texts = slices.Insert(lines[0].Texts, 0, named)
		}
		s.add(lines...)
	}
	(*s.set)[len(*s.set)-1].glued = false
	s.keepWhole(first, tallestEntry)
}

// Who lays out twelve people on a page, as large as they fit. Those with too much text even for small print flow on.
func (pm *PageMaker) Who(people []book.Person) []*page.Page {
	people = pm.peopleWithinLimits(people)
	f := pm.newFlow(peopleTitle, pm.Width, pm.Height)
	f.addFullWidth(append(pm.cells(cell{width: f.textWidth(), style: sized(nameStyle, 20), text: peopleTitle}),
		doubleRule(f.textWidth())...))
	s := setter{PageMaker: pm, book: book.New("")}
	var entries [][]strip
	for size := 9.4; size > 6.3; size -= 0.3 {
		entries = nil
		for _, person := range people {
			column := s.in(f.columnWidth())
			column.person(person, sized(bodyStyle, size))
			entries = append(entries, *column.set)
		}
		if rows := pairs(entries, f); heightOf(rows) <= f.room() {
			f.addFullWidth(rows)
			return f.finish("Made with Traitsmith")
		}
	}
	var strips []strip
	for _, entry := range entries {
		strips = append(append(strips, entry...), space(leastBetweenPeople))
	}
	f.addInColumns(strips)
	return f.finish("Made with Traitsmith")
}

const leastBetweenPeople = 8.0

// pairs sets entries two abreast, and spreads them as a full page of them would be.
func pairs(entries [][]strip, f *flow) (rows []strip) {
	for pair := range slices.Chunk(entries, 2) {
		var row strip
		for i, entry := range pair {
			row.height = max(row.height, stack(&row.Drawing, entry, float64(i)*(f.columnWidth()+gutter), 0))
		}
		rows = append(rows, row)
	}
	const rowsPerPage = PeoplePerPage / 2
	spare := f.room()*float64(len(rows))/rowsPerPage - heightOf(rows) - 1
	between := max(spare/float64(len(rows)), leastBetweenPeople)
	for i := range rows {
		rows[i].height += between
		for _, x := range []float64{0, f.columnWidth() + gutter} {
			rows[i].Line(x, rows[i].height-leastBetweenPeople/2, f.columnWidth(), 0, page.Faint, 0.4)
		}
	}
	return rows
}

// peopleWithinLimits cuts each person's text as that of a sheet is cut.
func (pm *PageMaker) peopleWithinLimits(people []book.Person) []book.Person {
	for i := range people {
		var a allowance
		a.addNames(&people[i].Name)
		for _, fact := range people[i].Facts {
			for j := range fact.Text {
				a.addTexts(&fact.Text[j].Text)
			}
		}
		pm.enforce(&a, &people[i].Name)
	}
	return people
}
