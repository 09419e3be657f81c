package randomtable

import (
	"slices"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/note"
	"traitsmith/rules/party"
	"traitsmith/rules/words"
)

// Finds lists the items and the money among some things.
func (t Things) Finds() (finds []party.Find) {
	for _, item := range t.Items {
		finds = append(finds, party.Find{Item: &item})
	}
	if t.Money > 0 {
		finds = append(finds, party.Find{Money: t.Money})
	}
	return finds
}

// RollLines rolls the dice of a plain text, such as a scene's treasure, and follows its links. A line with nothing to
// roll stays as it was typed.
func (s *Shelf) RollLines(text, from string, seed uint64) (rolled string, troubles []string) {
	r := s.newRolling(seed)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		before := len(r.Working)
		result := r.text(note.Line(line), from, 0)
		if len(r.Working) > before {
			lines[i] = Typed(result)
		}
	}
	return strings.Join(lines, "\n"), r.Troubles
}

// MayRoll reports whether a text has any dice, or any link that could lead to a table.
func MayRoll(text string) bool {
	isRolled := func(p piece) bool { return p.dice != "" || p.Link != nil }
	return slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool {
		return slices.ContainsFunc(piecesOf(note.Line(line)), isRolled)
	})
}

// Typed writes a result for a field of plain text, in which its links still work.
func Typed(text note.Text) string {
	var typed strings.Builder
	for _, span := range text {
		switch link := span.Link; {
		case span.Struck:
		case link == nil || link.Name == "":
			typed.WriteString(span.Text)
		case link.Heading != "":
			typed.WriteString("[[" + link.Name + "#" + link.Heading + "]]")
		default:
			typed.WriteString("[[" + link.Name + "]]")
		}
	}
	return typed.String()
}

var bullet = words.Pattern(`^\s*(?:[-*•]|\d+[.)])\s+`)

// Treasure reads a text in which everything is treasure, once its dice have been rolled. Whatever the game does not
// know is an item with a name and no figures.
func (g *Glossary) Treasure(text string) (finds []party.Find) {
	for line := range strings.Lines(text) {
		r := reading{glossary: g, text: note.Line(bullet().ReplaceAllString(line, "")).String(), isTreasure: true}
		r.read()
		finds = append(finds, r.things.Finds()...)
		start := 0
		for at := 0; at <= len(r.tokens); at++ {
			if at < len(r.tokens) && !r.partsAt(at) {
				continue
			}
			if at > start && !slices.Contains(r.isTaken[start:at], true) {
				finds = append(finds, r.unknownItem(start, at)...)
			}
			start = at + 1
		}
	}
	return finds
}

// partsAt reports whether one piece of treasure ends at a token. "A letter, sealed" and "flint and steel" are one each.
func (r *reading) partsAt(at int) bool {
	if r.at(at) == "with" && at > 0 && at+1 < len(r.tokens) {
		return r.isTaken[at+1] && !slices.Contains(containers, r.at(at-1))
	}
	if r.isTaken[at] || !slices.Contains([]string{";", ",", "and", "+", "plus"}, r.at(at)) {
		return false
	}
	_, isCountNext := r.count(at + 1)
	isBesideThing := at > 0 && r.isTaken[at-1] || at+1 < len(r.tokens) && r.isTaken[at+1]
	return r.at(at) == ";" || isCountNext || isBesideThing || r.at(at+1) == "and"
}

func (r *reading) unknownItem(start, end int) []party.Find {
	count, isCounted := r.count(start)
	if isCounted && end > start+1 && r.places[start][1] < r.places[start+1][0] { // as that of "10ft of rope" is not
		start++
	} else {
		count = 1
	}
	name := strings.Trim(r.source(start, end), ".×, ")
	isNothing := slices.Contains([]string{"", "nothing", "none"}, words.Fold(name)) || isDash(name)
	if count == 0 || isNothing || strings.HasSuffix(name, ":") {
		return nil
	}
	item := r.itemOfMaterial(start, end)
	item.Name = words.Capitalised(words.Cut(name, words.LongestName))
	item.SetCount(count)
	return []party.Find{{Item: &item}}
}

// materials leave an item what it is, which "toy" or "broken" would not.
var materials = strings.Fields("steel iron bronze copper silver gold golden fine good old jewelled jeweled")

// itemOfMaterial gives the game's dagger for "steel dagger", and otherwise an item with no figures.
func (r *reading) itemOfMaterial(start, end int) character.Item {
	m, nameEnd := r.name(start + 1)
	isWhole := nameEnd == end || nameEnd == end-1 && r.at(nameEnd) == "."
	if slices.Contains(materials, r.at(start)) && isWhole && m.item != nil {
		return *m.item
	}
	return character.Item{}
}
