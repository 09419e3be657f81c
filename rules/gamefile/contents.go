// Package gamefile reads a game's file, and house rules over it. It is the one description of their keys: a struct for
// each kind of entry, with a field for each key. docs/game-keys.md says what the keys mean.
//
// Besides its name in TOML, a field's tags say what the loader is to check:
//
//	names:"trait,skill"  each id in it, or each key of a map, is that of an entry of one of these kinds
//	of:"score"           beside names:"group": the group holds this kind
//	optional:"true"      beside names, within a list of tables: it may be left empty
//	choices:"up,down"    it is one of these words
//	range:"1,6"          each number in it is in this range, or with "any" in none; the usual one is ±1,000,000
//	fixed:"true"         house rules cannot change it in one of the game's own entries
//	gm:"true"            it stays with the GM, even in a kind that characters carry; no value may depend on it
//
// Whatever else can be checked without compiling a formula is in the struct's method check.
package gamefile

import (
	"cmp"
	"reflect"
	"sync"

	"traitsmith/rules/internal/tomldoc"
)

// Contents is what a game's file says in one edition, with any house rules merged over it.
// It never changes once loaded.
type Contents struct {
	Header
	*Layers
	ID        string // in character files
	Edition   int    // counts from 1
	HouseName string // the name that the house rules give themselves
	CutName   string // the id of the first entry whose name was too long, and has been cut

	Rulings    Table[Ruling]
	Budgets    Table[Budget]
	Costs      Table[Cost]
	Groups     Table[Group]
	Scores     Table[Score]
	Values     Table[Value]
	Parts      Table[Part]
	Targets    Table[Target]
	Bends      Table[Bend]
	Tags       Table[Tag]
	Traits     Table[Trait]
	Skills     Table[Skill]
	Roles      Table[Role]
	Rules      Table[Rule]
	Facts      Table[Fact]
	Checks     Table[Check]
	Details    Table[Detail]
	Columns    Table[Column]
	Lists      Table[List]
	Items      Table[Item]
	Attacks    Table[Attack]
	Fights     Table[Fight]
	Steps      Table[Step]
	Conditions Table[Condition]
	Harms      Table[Harm]
	Actions    Table[Action]
	Pages      Table[Page]
	Blocks     Table[Block]
	Archetypes Table[Archetype]
	Powers     Table[Power]
	Names      Table[Names]
	Readings   Table[Reading]

	book *Contents // without house rules
}

// Header is the keys above the entries.
type Header struct {
	Name       string   `toml:"name"`
	About      string   `toml:"about"`
	Noun       string   `toml:"character"`  // what the game calls a character, such as "hero"
	Money      string   `toml:"money"`      // what its unit is called
	MoneyAlso  []string `toml:"money-also"` // other names for it in a treasure
	Changes    string   `toml:"changes"`    // what the edition changes, in words
	Procedure  string   `toml:"procedure"`
	PlainSheet bool     `toml:"plain-sheet"`
}

// houseHeader is the keys that house rules may have above their entries.
type houseHeader struct {
	Name       string `toml:"name"`
	About      string `toml:"about"`
	PlainSheet bool   `toml:"plain-sheet"`
}

// kind is a kind of entry.
type kind struct {
	key     string // that heads its entries, as in [trait.tough]
	table   table
	options options
}

type options int

const (
	carried      options = 1 << iota // every character carries it; any other kind stays with the GM
	permanent                        // it cannot be banned
	optionalName                     // its id will do for a name
	ungrouped                        // it does not take the key group
	numerous                         // a game may have mostNumerous of it

	plain = optionalName | ungrouped
)

func (k kind) is(option options) bool { return k.options&option != 0 }

// kinds lists every kind of entry, in the order in which they are checked.
func (c *Contents) kinds() []kind {
	return []kind{
		{"ruling", &c.Rulings, carried | permanent},
		{"budget", &c.Budgets, carried | permanent},
		{"cost", &c.Costs, carried | permanent},
		{"group", &c.Groups, carried | permanent},
		{"score", &c.Scores, carried},
		{"value", &c.Values, carried | permanent},
		{"part", &c.Parts, carried | plain | permanent},
		{"target", &c.Targets, carried | permanent},
		{"bend", &c.Bends, carried | permanent},
		{"tag", &c.Tags, carried | permanent},
		{"trait", &c.Traits, carried},
		{"skill", &c.Skills, carried},
		{"role", &c.Roles, carried},
		{"rule", &c.Rules, carried | plain},
		{"fact", &c.Facts, carried | plain},
		{"check", &c.Checks, carried | plain},
		{"detail", &c.Details, carried},
		{"column", &c.Columns, carried | plain | permanent},
		{"list", &c.Lists, carried},
		{"item", &c.Items, numerous},
		{"attack", &c.Attacks, carried | plain},
		{"fight", &c.Fights, carried | plain},
		{"step", &c.Steps, carried | plain | permanent},
		{"condition", &c.Conditions, carried | plain},
		{"harm", &c.Harms, carried | plain | permanent},
		{"action", &c.Actions, carried | plain},
		{"page", &c.Pages, carried | plain},
		{"block", &c.Blocks, carried | plain},
		{"archetype", &c.Archetypes, numerous},
		{"power", &c.Powers, 0},
		{"names", &c.Names, optionalName},
		{"reading", &c.Readings, plain},
	}
}

func (c *Contents) kindsByKey() map[string]kind {
	byKey := map[string]kind{}
	for _, k := range c.kinds() {
		byKey[k.key] = k
	}
	return byKey
}

// everyKind describes the kinds apart from any game.
var everyKind = sync.OnceValue(new(Contents).kindsByKey)

// IsCarried reports whether every character carries a line, and so whether players get it. The path is that of a key
// above the entries, or has the kind, the id and the key.
func IsCarried(path ...string) bool {
	place := placeOf(path)
	k, isKind := everyKind()[place.Kind]
	if !isKind {
		_, isInHeader := tomldoc.FieldOf(reflect.TypeFor[Header](), place.Kind)
		return isInHeader || place.Kind == editionKey
	}
	field, _ := tomldoc.FieldOf(k.table.structure(), place.Field)
	return k.is(carried) && field.Tag.Get("gm") == ""
}

// NameOf is the name of the trait, skill, score, role, value, target or budget with that id.
func (c *Contents) NameOf(id string) string {
	for _, t := range []table{&c.Traits, &c.Skills, &c.Scores, &c.Roles, &c.Values, &c.Targets, &c.Budgets} {
		if found := t.find(id); found != nil {
			return found.entry().Name
		}
	}
	return id
}

// Ruling is the current value of a ruling.
func (c *Contents) Ruling(id string) string { return c.Rulings.Get(id).Value.Text }

// MoneyName is what the game's unit of money is called.
func (c *Contents) MoneyName() string { return cmp.Or(c.Money, "Money") }
