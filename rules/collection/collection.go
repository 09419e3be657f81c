// Package collection writes creatures and items into the text of a collection, and makes a creature of a character.
package collection

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/tomldoc"
)

// Entry is a creature or an item, ready to be written.
type Entry struct {
	gamefile.Key
	Name        string
	Assignments []tomldoc.Assignment
}

// OfCreature gives the entry of a creature.
func OfCreature(def *gamefile.Archetype) Entry {
	own := *def
	own.Collected = false
	return entryOf(gamefile.CreatureKind, def.Entry, &own)
}

// OfItem gives the entry of an item.
func OfItem(def *gamefile.Item) Entry {
	own := *def
	own.Collected = false
	return entryOf(gamefile.ItemKind, def.Entry, &own)
}

func entryOf[Struct any](kind string, entry gamefile.Entry, def *Struct) Entry {
	return Entry{gamefile.Key{Kind: kind, ID: entry.ID}, entry.Name, tomldoc.Encode([]string{kind, entry.ID}, def)}
}

// Path is the entry's place in a file.
func (e Entry) Path() []string { return []string{e.Kind, e.ID} }

// Put writes some entries at the end of a text, in place of any with their ids. The rest of the text stays as it is.
// An item keeps the keys that a table cannot give, such as its effects.
func Put(text string, entries ...Entry) (string, error) {
	document, err := tomldoc.Open(text)
	if err != nil {
		return "", err
	}
	old := map[gamefile.Key][]tomldoc.Assignment{}
	for _, a := range document.Assignments() {
		if len(a.Path) > 2 {
			key := gamefile.Key{Kind: a.Path[0], ID: a.Path[1]}
			old[key] = append(old[key], a)
		}
	}
	var removals, additions []tomldoc.Assignment
	for _, entry := range entries {
		if old[entry.Key] != nil {
			removals = append(removals, tomldoc.Assignment{Path: entry.Path()})
		}
		additions = append(additions, entry.Over(old[entry.Key])...)
	}
	return tidied(document.Change(removals...).String()) + tomldoc.Write(additions), nil
}

// Over gives the entry's assignments, and those of an older version that are to stay.
func (e Entry) Over(older []tomldoc.Assignment) []tomldoc.Assignment {
	all := slices.Clone(e.Assignments)
	for _, a := range older {
		isWritten := func(own tomldoc.Assignment) bool { return own.Path[2] == a.Path[2] }
		if e.Kind == gamefile.ItemKind && a.Path[2] != "fields" && !slices.ContainsFunc(e.Assignments, isWritten) {
			all = append(all, a)
		}
	}
	return all
}

// Remove takes an entry out of a text.
func Remove(text string, entry gamefile.Key) (string, error) {
	document, err := tomldoc.Open(text)
	if err != nil {
		return "", err
	}
	return tidied(document.Remove([]string{entry.Kind, entry.ID}).String()), nil
}

// tidied ends a text with one line break, so that empty lines do not pile up where entries stood.
func tidied(text string) string {
	if strings.TrimSpace(text) == "" {
		return ""
	}
	return strings.TrimRight(text, "\r\n\t ") + "\n"
}

// CanBeRead reports whether a text is within the limits on a file of rules.
func CanBeRead(text string) bool { return !tomldoc.IsTooLarge(text) }

// Check says why some entries do not fit a game's rules, if they do not.
func Check(rs *rules.RuleSet, entries []Entry) error {
	text, _ := Put("", entries...) // an empty text can be read
	files := &rules.Collections{Files: []*gamefile.Collection{gamefile.NewCollection("", text)}}
	house := slices.DeleteFunc(slices.Clone(rs.HouseRules), func(line string) bool {
		kind, _, _ := strings.Cut(line, ".")
		return kind == gamefile.CreatureKind || kind == gamefile.ItemKind
	})
	merged, err := files.Over(rs).TryWith(strings.Join(house, "\n"))
	if merged == nil {
		return err
	}
	for _, leftOut := range merged.WithCreatures().LeftOut() {
		found := leftOut.Mistakes[0]
		return found.At(0, found.Path...)
	}
	return nil
}
