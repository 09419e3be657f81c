package gamefile

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Aliases is the key that gives the importer other names for an entry.
type Aliases struct {
	Also []string `toml:"also" gm:"true"`
}

// CollectedKey marks an entry that comes from a collection.
const CollectedKey = "collected"

// Origin is the key that tells a collection's entry from one of house rules, once both stand in a character's file.
type Origin struct {
	Collected bool `toml:"collected"` // it replaces the game's entry of its id, and is not merged with it
}

// The parts of a reading's pattern that fill a line of attack.
const (
	AttackPart  = "attack"
	DefencePart = "defence"
	DamagePart  = "damage"
	RangedPart  = "at-range"
)

// Reading tells the importer what some words mean in a passage of a stat block.
type Reading struct {
	Entry
	Finds  string            `toml:"finds"` // a regular expression
	Under  []string          `toml:"under"` // the headings of the passages that it reads
	List   string            `toml:"list" names:"list"`
	Fields map[string]string `toml:"fields"`
	Means  []Meaning         `toml:"means"`
	Leads  bool              `toml:"leads"` // what it finds also holds for the passages that follow
}

// Meaning gives the game's word for some that a book uses.
type Meaning struct {
	Words []string `toml:"words"`
	Is    string   `toml:"is"`
}

// source ignores letter case, and lets a dot stand for a line's end too.
func (r *Reading) source() string { return "(?is)" + r.Finds }

// Pattern compiles what the reading finds. That takes a while, so loading a game only checks it.
func (r *Reading) Pattern() (*regexp.Regexp, error) { return regexp.Compile(r.source()) }

// ColumnOf is the id that a named part of a pattern stands for, since such a name cannot have a hyphen.
func ColumnOf(part string) string { return strings.ReplaceAll(words.ID(part), "_", "-") }

func (r *Reading) check(c *checker) {
	if words.IsBlank(r.Finds) {
		c.fail("finds", mistake.NotFilledIn, `(?<attack>.\d+) to hit`)
		return
	}
	parsed, err := syntax.Parse(r.source(), syntax.Perl)
	if slip, isSlip := errors.AsType[*syntax.Error](err); isSlip {
		c.fail("finds", mistake.BadPattern, slip.Code.String())
		return
	}
	columns := []string{AttackPart, DefencePart, DamagePart, RangedPart}
	for _, list := range c.Lists.All() {
		columns = append(columns, list.Columns...)
	}
	check := func(key, id string) {
		if id != "" && !slices.Contains(columns, id) {
			c.mistakes.ReportUnknown(c.key.At(key), "column", id, func() []string { return columns })
		}
	}
	for _, part := range parsed.CapNames() {
		check("finds", ColumnOf(part))
	}
	for id := range r.Fields {
		check("fields", id)
	}
}
