package gamefile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// checker checks one entry.
// A key that fails is set aside, and where the entry cannot do without it, gets a placeholder.
type checker struct {
	*loader
	key Key
}

// placeholder is the id of a group or a list that takes the entries whose own is mistaken. No file can have it.
const placeholder = "None"

func (l *loader) checkEntry(k kind, id string) {
	c := &checker{loader: l, key: Key{k.key, id}}
	def := k.table.find(id)
	if !k.is(optionalName) {
		c.checkOwnName(def.entry())
	}
	def.check(c)
}

func (c *checker) checkOwnName(entry *Entry) {
	switch {
	case !words.IsBlank(entry.Name):
	case c.Since(c.key) > 1 && c.Writer(c.key, "name") == 0:
		c.failAsMisspelt("name", mistake.New(mistake.NoSuchEntry, c.key.Kind))
	default:
		c.fail("name", mistake.NoName)
	}
	if len(entry.Name) > words.LongestName && !c.File.BuiltIn {
		c.fail("name", mistake.TooLong, "200 bytes")
	}
	// Stored house rules over a built-in game must still load, so there a long name is only cut.
	if len(entry.Name) > words.LongestName && c.byHouse("name") {
		c.CutName = cmp.Or(c.CutName, entry.ID)
	}
	if words.IsBlank(entry.Name) {
		entry.Name = words.Labelled(entry.ID)
	}
	entry.Name = words.Cut(entry.Name, words.LongestName)
}

// failAsMisspelt takes the entry for a misspelt one of a lower layer, so whatever else it lacks is not reported.
func (c *checker) failAsMisspelt(field string, found mistake.Mistake) {
	if c.mistakes.MaySuggest() {
		others := slices.DeleteFunc(c.kinds[c.key.Kind].table.IDs(), func(id string) bool { return id == c.key.ID })
		found = found.Suggesting(words.Nearest(c.key.ID, others))
	}
	c.mistakes.Report(c.key.At(field), found)
	c.mistakes.places[c.key.At("")] = true
}

func (c *checker) fail(field string, code mistake.Code, args ...string) {
	c.loader.fail(c.key.At(field), mistake.New(code, args...))
}

// within gives a key's number, moved into a range if it is not in it.
func (c *checker) within(field string, number, low, high int) int {
	if found, isOutside := outside(number, low, high); isOutside {
		c.mistakes.Report(c.key.At(field), found)
	}
	return min(max(number, low), high)
}

// byHouse reports whether house rules set a key of the entry.
func (c *checker) byHouse(field string) bool { return c.Writer(c.key, field) == House }

// group gives the group of a score, trait, skill or role, which must hold that kind.
func (c *checker) group(entry *Entry) *Group {
	of := c.key.Kind
	if !c.Groups.Has(entry.Group) { // a placeholder's id must keep its capital
		entry.Group = words.ID(entry.Group)
	}
	if group := c.Groups.Get(entry.Group); group != nil && group.Of == of {
		return group
	}
	var known []string
	for _, group := range c.Groups.All() {
		if group.Of == of && c.Since(Key{"group", group.ID}) != 0 {
			known = append(known, strconv.Quote(group.ID))
		}
	}
	switch {
	case c.mistakes.Has(Key{"group", entry.Group}, "of"):
	case known == nil:
		c.fail("group", mistake.NoGroupOfKind, of)
	default:
		c.fail("group", mistake.WrongGroup, words.Or(known))
	}
	if group := c.Groups.Get(entry.Group); group != nil && group.Of == of { // it has the book's again
		return group
	}
	entry.Group = placeholder + "-" + of
	group := c.Groups.getOrAdd(entry.Group)
	group.Of = of
	group.Name = "No group"
	group.Plural = words.Labelled(of) + "s without a group"
	group.Open = true
	group.Max = limit.Number
	return group
}

// rate makes sure that house rules give a rate if, and only if, the entry's cost reads one.
func (c *checker) rate(group *Group) {
	costReadsRate := strings.Contains(strings.ToLower(group.Cost.Text), ".rate")
	switch {
	case c.byHouse("rate") && !c.readsRate:
		c.fail("rate", mistake.NoRates, c.key.Kind, c.Name)
	case !c.byHouse("rate") && costReadsRate && c.Since(c.key) == House:
		c.fail("rate", mistake.NoRate)
	}
}
