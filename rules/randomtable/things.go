package randomtable

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/character"
	"traitsmith/rules/note"
)

// Things is what a text names of a game.
type Things struct {
	Cast  []cast.Entry
	Items []character.Item
	Money int
	// Others is whatever else the text counts, such as the "3 ogres" of a game that has none.
	Others []string
}

// HasTreasure reports whether there is anything to give to the party.
func (t Things) HasTreasure() bool { return t.Items != nil || t.Money > 0 }

// CastList writes the cast as it would be typed.
func (t Things) CastList(rs *rules.RuleSet) string {
	var parts []string
	for _, entry := range t.Cast {
		parts = append(parts, cast.Times(entry.Count, entry.Name(rs)))
	}
	return strings.Join(parts, ", ")
}

// Glossary knows what a game's creatures, people, items and money are called. It is safe for concurrent use.
type Glossary struct {
	Rules  *rules.RuleSet // with the creatures of the collections
	byStem map[string]meaning
}

// meaning is a kind, an item or money.
type meaning struct {
	name    string
	kind    *cast.Kind
	item    *character.Item
	isMoney bool
}

// NewGlossary may take a second for a campaign with thousands of creatures.
func NewGlossary(rs *rules.RuleSet) *Glossary {
	rs = rs.WithCreatures()
	g := &Glossary{Rules: rs, byStem: map[string]meaning{}}
	for _, def := range slices.Backward(rs.Items.All()) {
		if !def.Banned && !def.Always && !def.Natural && !rs.Lists.Get(def.List).Plain {
			g.byStem[cast.Stem(def.Name)] = meaning{name: def.Name, item: &character.Item{List: def.List, ID: def.ID}}
		}
	}
	for stem, kind := range cast.KindsByStem(rs) {
		g.byStem[stem] = meaning{name: kind.Name(rs), kind: &kind}
	}
	unit := rs.MoneyName()
	short := string([]rune(unit)[:1]) + "p" // as gold has gp
	for _, name := range append([]string{unit, unit + " pieces", unit + " coins", "coins"}, rs.MoneyAlso...) {
		g.byStem[cast.Stem(name)] = meaning{name: name, isMoney: true}
	}
	if slices.Contains([]string{"gold", "silver", "copper"}, strings.ToLower(unit)) {
		g.byStem[cast.Stem(short)] = meaning{name: short, isMoney: true}
	}
	delete(g.byStem, "")
	return g
}

// Things reads a text whose dice have been rolled. It takes only a whole name, at the start of a phrase: "3 wolves,
// asleep" is a cast, and neither "3 wolf pelts" nor "tracks of 3 wolves" is.
func (g *Glossary) Things(text note.Text) Things {
	var plain strings.Builder
	for _, span := range text {
		if !span.Struck {
			plain.WriteString(span.Text)
		}
	}
	r := reading{glossary: g, text: plain.String()}
	r.read()
	return r.things
}

func (t *Things) add(m meaning, count int) {
	switch {
	case count <= 0:
	case m.isMoney:
		t.Money += count
	case m.item != nil:
		item := *m.item
		item.SetCount(count)
		t.Items = append(t.Items, item)
	default:
		t.Cast = append(t.Cast, cast.Entry{Count: count, Kind: *m.kind})
	}
}
