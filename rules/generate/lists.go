package generate

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// Lists are a campaign's own clans, gods, factions and the like, as its notes list them.
type Lists struct {
	details  []*list
	factions list
}

// list is what the notes have under one heading.
type list struct {
	detail  *gamefile.Detail // nil for the factions
	subject string           // "Clan"
	entries []string
	notes   []string // the names of those that have the heading
}

// NewLists prepares to look for the lists that a game has a use for.
func NewLists(rs *rules.RuleSet) *Lists {
	l := &Lists{factions: list{subject: "Faction"}}
	// A note's "Players" and "Ages" are something else, and so are the "Weaknesses" of a monster.
	unlisted := []string{"player", "concept", "age", "gender"}
	for _, detail := range rs.Details.All() {
		if !detail.Banned && !detail.InFight && !slices.Contains(unlisted, detail.ID) {
			l.details = append(l.details, &list{detail: detail, subject: detail.Name})
		}
	}
	return l
}

func (l *Lists) all() []*list { return append(slices.Clone(l.details), &l.factions) }

// Read takes in the lists of a note. Its name counts as the heading of whatever comes before its first heading.
func (l *Lists) Read(name string, n *note.Note) {
	text := strings.ToLower(name + n.Text())
	has := func(word string) bool { return strings.Contains(text, strings.ToLower(word)) }
	for _, own := range l.all() {
		if has(own.subject) || has(own.title()) { // most notes need not be taken apart
			own.read(name, n)
		}
	}
}

func (l *list) title() string { return words.Plural(l.subject) }

func (l *list) read(name string, n *note.Note) {
	isUnder := l.isHeading(name)
	for _, block := range n.Blocks() {
		if heading, isHeading := block.(*note.Heading); isHeading {
			isUnder = l.isHeading(heading.Text.String())
		} else if isUnder {
			l.add(name, l.entriesIn(block))
		}
	}
}

func (l *list) add(noteName string, entries []string) {
	const most = 1000
	for _, entry := range entries {
		isSame := func(other string) bool { return strings.EqualFold(entry, other) }
		if entry != "" && len(l.entries) < most && !slices.ContainsFunc(l.entries, isSame) {
			l.entries = append(l.entries, entry)
			l.notes = slices.Compact(append(l.notes, noteName))
		}
	}
}

func (l *list) isLong() bool { return l.detail != nil && l.detail.Long }

// isHeading takes "Clans", "Clan" and "The clans of the city". "Appearance" is more likely to describe one person.
func (l *list) isHeading(heading string) bool {
	id := strings.TrimPrefix(words.IDFor(heading), "the-")
	plural := words.IDFor(l.title())
	return id == plural || strings.HasPrefix(id, plural+"-of-") || id == words.IDFor(l.subject) && !l.isLong()
}

// of gives the entries for a detail. There may be no lists at all.
func (l *Lists) of(detail string) []string {
	if l != nil {
		for _, own := range l.details {
			if own.detail.ID == detail {
				return own.entries
			}
		}
	}
	return nil
}

// WithoutFactions gives only the lists for details.
func (l *Lists) WithoutFactions() *Lists {
	if l == nil {
		return nil
	}
	return &Lists{details: l.details}
}

// Factions gives those that are listed.
func (l *Lists) Factions() []string {
	if l == nil {
		return nil
	}
	return l.factions.entries
}

// Used says which lists were found, or nothing.
func (l *Lists) Used() string {
	var used []string
	for _, own := range l.all() {
		if own.entries != nil {
			count := words.Count(len(own.entries), strings.ToLower(own.subject))
			used = append(used, count+" from "+words.Few(own.notes))
		}
	}
	if used == nil {
		return ""
	}
	return "Taken from your notes: " + words.And(used) + "."
}

// Missing says how to make the lists without which a detail stays blank, or nothing.
func (l *Lists) Missing() string {
	var headings []string
	for _, own := range l.all() {
		if own.entries == nil && (own.detail == nil || own.detail.Examples == nil) {
			headings = append(headings, "“"+own.title()+"”")
		}
	}
	if headings == nil {
		return ""
	}
	return "NPCs can use names from your own setting. In any note of your campaign, write a heading such as " +
		words.Or(headings) + ", and list the names under it."
}
