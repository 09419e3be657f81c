package gamefile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// mostNumerous is how many items a game may have, and how many archetypes.
const mostNumerous = 20_000

// Load merges the editions up to one.
// It goes on after a mistake, with the mistaken key left out, so the contents can be compiled and tried in any case.
// They are nil only if a limit has been passed.
func (f *File) Load(edition int) (*Contents, *Mistakes) {
	c := &Contents{ID: f.ID, Edition: edition, Layers: layersOf(f, edition, nil)}
	c.book = c
	return load(c, f.mistakes)
}

// With is [File.Load] with house rules over the same edition, in place of any that it has.
func (c *Contents) With(house HouseRules) (*Contents, *Mistakes) {
	layers := layersOf(c.File, c.Edition, house.Assignments)
	return load(&Contents{ID: c.ID, Edition: c.Edition, Layers: layers, book: c.book}, house.mistakes)
}

// loader fills the tables of some contents from their layers.
type loader struct {
	*Contents
	mistakes  *Mistakes
	kinds     map[string]kind
	bookKinds map[string]kind
	readsRate bool // some formula does
}

func load(c *Contents, known mistake.List) (*Contents, *Mistakes) {
	l := &loader{Contents: c, mistakes: newMistakes(c), kinds: c.kindsByKey(), bookKinds: c.book.kindsByKey()}
	for _, found := range known {
		l.mistakes.add(found)
	}
	for i := range c.Settings {
		if !l.take(&c.Settings[i]) {
			return nil, l.mistakes
		}
	}
	l.complete()
	for i := range c.Settings {
		l.checkNames(&c.Settings[i])
	}
	for _, k := range c.kinds() {
		for _, entry := range k.table.Entries() {
			l.checkEntry(k, entry.ID)
		}
	}
	return c, l.mistakes
}

// take decodes a setting into its entry. It reports false if the game has too many entries to go on.
func (l *loader) take(setting *Setting) bool {
	k, isKind := l.kinds[setting.Path[0]]
	switch {
	case !isKind:
		l.takeIntoHeader(setting)
		return true
	case len(setting.Path) < 3:
		l.mistakes.add(mistake.New(mistake.NoKey, k.key).At(setting.Line, setting.Path...))
		return true
	}
	def := k.table.findOrAdd(setting.Path[1])
	most := limit.Entries
	if k.is(numerous) {
		most = mostNumerous
	}
	if len(k.table.Entries()) > most {
		entries := fmt.Sprintf("%s entries of the kind %s", words.Thousands(most), k.key)
		l.mistakes.add(mistake.New(mistake.TooMany, entries).At(setting.Line))
		return false
	}
	l.readsRate = l.readsRate || strings.Contains(strings.ToLower(setting.Value), ".rate")
	if err := l.decode(k, def, setting); err != nil {
		found := mistake.In(err)[0]
		l.fail(placeOf(setting.Path), found)
		if found.Suggestion != "" { // that key is missing only because it is misspelt
			l.mistakes.places[keyOf(setting.Path).At(found.Suggestion)] = true
		}
	}
	return true
}

func (l *loader) decode(k kind, def definition, setting *Setting) error {
	key := setting.Path[2]
	field, _ := tomldoc.FieldOf(k.table.structure(), key)
	changesTheBook := setting.Layer == House && l.Since(keyOf(setting.Path)) != House
	switch {
	case key == "banned" && k.is(permanent):
		return mistake.New(mistake.CannotBan, k.key)
	case key == "group" && k.is(ungrouped):
		return mistake.New(mistake.UnknownKey, words.WithArticle(k.key), key)
	case changesTheBook && field.Tag.Get("fixed") != "":
		return mistake.New(mistake.CannotChange)
	case setting.Replaced:
		return nil
	}
	if err := tomldoc.Decode(def, words.WithArticle(k.key), setting.Path[2:], setting.Value); err != nil {
		return err
	}
	return tidyAndLimit(def, setting)
}

func (l *loader) takeIntoHeader(setting *Setting) {
	key := setting.Path[0]
	house := houseHeader{Name: l.HouseName, PlainSheet: l.PlainSheet}
	keys := tomldoc.Keys(reflect.TypeFor[Header]())
	if setting.Layer == House {
		keys = tomldoc.Keys(reflect.TypeFor[houseHeader]())
	}
	var err error
	switch {
	case len(setting.Path) > 1 || !slices.Contains(keys, key):
		known := slices.Concat(Kinds(), keys, []string{editionKey})
		err = mistake.New(mistake.UnknownKind, key).Suggesting(words.Nearest(key, known))
	case setting.Layer == House:
		err = tomldoc.Decode(&house, "", setting.Path, setting.Value)
		l.HouseName = house.Name
		l.PlainSheet = house.PlainSheet
	case key == "procedure" && !l.File.BuiltIn:
		err = mistake.New(mistake.OwnProcedure)
	default:
		err = tomldoc.Decode(&l.Header, "", setting.Path, setting.Value)
	}
	if err != nil && len(setting.Path) == 1 {
		l.mistakes.add(mistake.In(err)[0].At(setting.Line, key))
	} else if err != nil { // once for all the lines of the entry
		l.mistakes.Report(Place{Key: keyOf(setting.Path)}, mistake.In(err)[0])
	}
}

// fail reports a mistake, and sets its key aside.
func (l *loader) fail(place Place, found mistake.Mistake) {
	l.mistakes.Report(place, found)
	l.setAside(place)
}

// setAside gives a key the value that it has without house rules, or else none. From a map it takes only the one id.
func (l *loader) setAside(place Place) {
	value, _ := fieldOf(l.kinds[place.Kind].table.find(place.ID), place.Field)
	own := l.bookKinds[place.Kind].table.find(place.ID)
	switch {
	case !value.IsValid():
	case value.Kind() == reflect.Map && place.Item != "":
		value.SetMapIndex(reflect.ValueOf(place.Item), reflect.Value{})
	case value.Kind() == reflect.Map || own == nil || l.book == l.Contents:
		value.SetZero()
	default:
		original, _ := fieldOf(own, place.Field)
		value.Set(original)
	}
}

// isGiven reports whether some layer has given a key a sound value.
func (l *loader) isGiven(entry Key, field string) bool {
	return l.Writer(entry, field) != 0 && !l.mistakes.Has(entry, field)
}
