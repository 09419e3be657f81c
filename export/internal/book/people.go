package book

import (
	"slices"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/rules/words"
)

// Person is an entry of a who's who.
type Person struct {
	At            page.Anchor
	Name          string
	What, Faction string
	Facts         []Fact
}

// Fact is a line of an entry.
type Fact struct {
	Name string
	Text note.Text
}

// LongestFactName sets the width of the column of names in every entry.
const LongestFactName = "Relationships"

func (p *Person) add(name string, text note.Text) {
	if !words.IsBlank(text.String()) {
		p.Facts = append(p.Facts, Fact{name, text})
	}
}

// WhoIsWho gives an entry for each of some characters, in their order. The others are those who may have ties to them.
// For players, hand it their copies; it then leaves out the wants and the others too.
func WhoIsWho(sheets, others []*rules.Sheet, playersCopy bool) (entries []Person) {
	if playersCopy {
		others = nil // who may be people that the players have never heard of
	}
	ties := digest.TiesOf(sheets, others)
	for _, s := range sheets {
		entries = append(entries, entryOf(s, ties[s], playersCopy))
	}
	return entries
}

func entryOf(s *rules.Sheet, ties []people.Tie, playersCopy bool) Person {
	who := people.Of(s)
	entry := Person{Name: who.Name, What: who.What, Faction: strings.Join(who.Factions, ", ")}
	entry.add("Appearance", plain(who.Look))
	entry.add("Manner", plain(who.Manner))
	if !playersCopy {
		entry.add("Motivation", plain(who.Want))
	}
	entry.add(LongestFactName, digest.TiesText(ties))
	return entry
}

// addPeople puts the players' characters last, and the rest by name, since an entry is looked up by that.
func (g *gatherer) addPeople() {
	listed := slices.DeleteFunc(slices.Clone(g.members), func(m *member) bool { return !m.isPlayers && !m.isSomeone() })
	model.SortByName(listed, func(m *member) string { return m.sheet.Build.Title() })
	var sheets []*rules.Sheet
	for _, m := range listed {
		m.entry = g.newAnchor()
		sheets = append(sheets, m.sheet)
	}
	ties := digest.TiesOf(sheets, model.SheetsOf(g.library.Listings))
	var party []Person
	for _, m := range listed {
		entry := g.entryFor(m, ties[m.sheet])
		if m.isPlayers {
			party = append(party, entry)
		} else {
			g.People = append(g.People, entry)
		}
	}
	g.People = append(g.People, party...)
}

// entryFor has the notes too, since the booklet has no other place for them.
func (g *gatherer) entryFor(m *member, ties []people.Tie) Person {
	entry := entryOf(m.sheet, ties, false)
	entry.At = m.entry
	addNotes := func(name, notes string) {
		text := withLinks(notes)
		g.later = append(g.later, linkedText{text, m.path})
		entry.add(name, text)
	}
	addNotes("GM only", m.sheet.Build.GMNotes)
	if m.isPlayers {
		entry.What = strings.TrimSuffix("A player's character, "+entry.What, ", ")
		return entry
	}
	addNotes("Notes", m.sheet.Build.Notes)
	see := note.Text{g.leadTo(m.figures, plainSpan("Stat block"))}
	for _, path := range slices.Compact(m.scenes) {
		chapter := g.chapterOf[path]
		see = append(see, plainSpan(", "), g.leadTo(chapter.At, plainSpan("scene\u00a0"+chapter.Number)))
	}
	entry.add("See", see)
	return entry
}
