// Package draft is a game's file or house rules while they are being written: a text that may have mistakes, read and
// changed key by key. Every change keeps the text's comments and its order.
package draft

import (
	"slices"
	"strconv"
	"strings"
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
func (p Path) Within(other Path) bool {
	return len(p) >= len(other) && slices.Equal(p[:len(other)], other)
}

// Draft never changes; an edit gives a new one. Edits go to its top layer: the house rules, or a game's newest edition.
type Draft struct {
	text string
	source

	prefix               Path // of the top layer's keys in the text
	own, below, supplied layer
	vocabulary           func() *vocabulary
}

// source is what a text is read with.
type source struct {
	registry *rules.Registry
	id       string
	book     *rules.RuleSet // under house rules
	bookSays func() layer
}

// OfGame reads the file of a game. Its error is for a text that cannot even be taken apart.
func OfGame(registry *rules.Registry, id, text string) (*Draft, error) {
	return source{registry: registry, id: id}.read(text)
}

// OfHouseRules is OfGame for house rules over a game's edition.
func OfHouseRules(book *rules.RuleSet, text string) (*Draft, error) {
	says := sync.OnceValue(func() layer { return layerOf(settled(book.Base())) })
	return source{id: book.ID, book: book.Base(), bookSays: says}.read(text)
}

// With reads another text of the same file.
func (d *Draft) With(text string) (*Draft, error) { return d.read(text) }

var supplied = sync.OnceValue(func() layer { return layerOf(gamefile.Supplied()) })

func (s source) read(text string) (*Draft, error) {
	all, err := tomldoc.Parse(text)
	if err != nil {
		return nil, err
	}
	d := &Draft{text: text, source: s}
	d.vocabulary = sync.OnceValue(d.newVocabulary)
	if s.book != nil {
		d.own, d.below = layerOf(all), s.bookSays()
		return d, nil
	}
	editions := make([][]tomldoc.Assignment, 1)
	for _, a := range all {
		edition, path := gamefile.EditionOf(a.Path)
		if edition == 0 {
			return nil, mistake.New(mistake.BadEditionKey).At(a.Line)
		}
		for len(editions) < edition {
			editions = append(editions, nil)
		}
		a.Path = path
		editions[edition-1] = append(editions[edition-1], a)
	}
	newest := len(editions)
	if newest > 1 {
		d.prefix = Path{"edition", strconv.Itoa(newest)}
	}
	d.own, d.below, d.supplied = layerOf(editions[newest-1]), layerOf(slices.Concat(editions[:newest-1]...)), supplied()
	return d, nil
}

// settled lists what a rule set's layers come to, with each key in its first place.
func settled(rs *rules.RuleSet) (all []tomldoc.Assignment) {
	places := map[string]int{}
	for _, setting := range rs.Settings {
		key := tomldoc.Key(setting.Path)
		if at, replaces := places[key]; replaces {
			all[at] = setting.Assignment
		} else {
			places[key], all = len(all), append(all, setting.Assignment)
		}
	}
	return all
}

// String is the text.
func (d *Draft) String() string { return d.text }

// Book is the game under house rules, or nil for a game's own file.
func (d *Draft) Book() *rules.RuleSet { return d.book }

// Edition is the one that the edits are for.
func (d *Draft) Edition() int {
	switch {
	case d.book != nil:
		return d.book.Edition
	case d.prefix == nil:
		return 1
	}
	edition, _ := strconv.Atoi(d.prefix[1])
	return edition
}

// layer is some assignments, by entry.
type layer struct {
	ids     map[string][]string // by kind
	entries map[string][]tomldoc.Assignment
}

func entryKey(path []string) string { return strings.Join(path[:min(len(path), 2)], "\n") }

func layerOf(assignments []tomldoc.Assignment) layer {
	l := layer{map[string][]string{}, map[string][]tomldoc.Assignment{}}
	for _, a := range assignments {
		key := entryKey(a.Path)
		if l.entries[key] == nil && len(a.Path) > 2 {
			l.ids[a.Path[0]] = append(l.ids[a.Path[0]], a.Path[1])
		}
		l.entries[key] = append(l.entries[key], a)
	}
	return l
}

func (l layer) has(path Path) bool { return l.entries[entryKey(path)] != nil }
