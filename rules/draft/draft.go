// Package draft is a game's file or house rules while they are being written: a text that may have mistakes, read and
// changed key by key. Every change keeps the text's comments and its order.
package draft

import (
	"slices"
	"strconv"
	"sync"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/mistake"
)

// Path leads to something in the file: a kind, an id, a field, and then keys or places in a list, from "0".
// One key alone, such as "name", stands above the entries.
type Path []string

// To leads further.
func (p Path) To(keys ...string) Path { return slices.Concat(p, keys) }

// Within reports whether the path is another, or lies below it.
func (p Path) Within(other Path) bool { return tomldoc.HasPrefix(p, other) }

// Draft never changes; an edit gives a new one. Edits go to its top layer: the house rules, or a game's newest edition.
type Draft struct {
	source
	document *tomldoc.Document

	prefix               Path // of the top layer's keys in the text
	own, below, supplied layer
	ids                  map[string][]string // of all layers, by kind
	vocabulary           *vocabulary
}

// source is what a text is read with.
type source struct {
	registry *rules.Registry
	id       string
	book     *rules.RuleSet // under house rules
}

// OfGame reads the file of a game. Its error is for a text that cannot even be taken apart.
func OfGame(registry *rules.Registry, id, text string) (*Draft, error) {
	return source{registry: registry, id: id}.read(text)
}

// OfHouseRules is OfGame for house rules over a game's edition.
func OfHouseRules(book *rules.RuleSet, text string) (*Draft, error) {
	return source{book: book.Base()}.read(text)
}

var supplied = sync.OnceValue(func() layer { return layerOf(gamefile.Supplied()) })

func (s source) read(text string) (*Draft, error) {
	document, err := tomldoc.Open(text)
	if err != nil {
		return nil, err
	}
	d := Draft{source: s}
	if s.book != nil {
		d.below = layerOf(mergedAssignments(s.book))
	} else {
		d.supplied = supplied()
	}
	return d.withLayersOf(document)
}

// withLayersOf gives a copy that has all its layers from a document, apart from those that no text changes.
func (d Draft) withLayersOf(document *tomldoc.Document) (*Draft, error) {
	editions := make([][]tomldoc.Assignment, 1)
	for _, written := range document.Assignments() {
		edition, a := d.editionOf(written)
		if edition == 0 {
			return nil, mistake.New(mistake.BadEditionKey).At(a.Line)
		}
		for len(editions) < edition {
			editions = append(editions, nil)
		}
		editions[edition-1] = append(editions[edition-1], a)
	}
	newest := len(editions)
	d.prefix = nil
	if newest > 1 {
		d.prefix = Path{"edition", strconv.Itoa(newest)}
	}
	d.document = document
	d.own = layerOf(editions[newest-1])
	if d.book == nil {
		d.below = layerOf(slices.Concat(editions[:newest-1]...))
	}
	d.ids = map[string][]string{}
	d.vocabulary = newVocabulary()
	for _, l := range []layer{d.below, d.own, d.supplied} {
		for kind := range l.ids {
			d.ids[kind] = d.mergedIDs(kind)
		}
	}
	return &d, nil
}

// editionOf takes any edition off the front of an assignment's path. House rules have none, and are all in the first.
func (s source) editionOf(a tomldoc.Assignment) (int, tomldoc.Assignment) {
	edition := 1
	if s.book == nil {
		edition, a.Path = gamefile.EditionOf(a.Path)
	}
	return edition, a
}

func (d *Draft) mergedIDs(kind string) []string {
	ids := slices.Clone(d.below.ids[kind])
	for _, id := range d.own.ids[kind] {
		if !d.below.has(Path{kind, id}) {
			ids = append(ids, id)
		}
	}
	for _, id := range d.supplied.ids[kind] {
		if !d.below.has(Path{kind, id}) && !d.own.has(Path{kind, id}) {
			ids = append(ids, id)
		}
	}
	return ids
}

// mergedAssignments lists what a rule set's layers come to, with each key in its first place.
func mergedAssignments(rs *rules.RuleSet) (all []tomldoc.Assignment) {
	places := map[string]int{}
	for _, setting := range rs.Settings {
		key := tomldoc.Key(setting.Path)
		if at, replaces := places[key]; replaces {
			all[at] = setting.Assignment
		} else {
			places[key] = len(all)
			all = append(all, setting.Assignment)
		}
	}
	return all
}

// String is the text.
func (d *Draft) String() string { return d.document.String() }

// Book is the game under house rules, or nil for a game's own file.
func (d *Draft) Book() *rules.RuleSet { return d.book }

// Edition is the one that the edits are for.
func (d *Draft) Edition() int {
	if d.book != nil {
		return d.book.Edition
	}
	edition, _ := gamefile.EditionOf(d.prefix.To("name"))
	return edition
}
