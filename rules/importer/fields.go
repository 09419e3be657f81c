package importer

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// Field is something that a column of a table can hold.
type Field struct {
	ID, Name string
	holds    holding
	isVital  bool // it is a track, such as hit points, which nearly every stat block has
}

// holding says what a field is.
type holding int

const (
	keptAsText holding = iota
	nothing
	theName

	theQuantity
	aColumn

	theSummary
	aScore
	aValue
	aSkillOrTrait
	aRole
	aDetail
	allScores
	anAttack // the figure of the creature's line
	aDefence
	aDamage
	attacksInATurn
	someAttacks // written out, as "bite (d6), claws (d4)"
)

// The ids of the fields that every import has.
const (
	NameField = "name"
	TextField = "as-text"
	NoField   = "leave-out"
)

var asText = Field{ID: TextField, Name: "Keep as text"}

func (f Field) isFigure() bool {
	return slices.Contains([]holding{aScore, aValue, aSkillOrTrait, anAttack, aDefence, aDamage}, f.holds)
}

// names knows the fields of an import by all that they may be called.
type names struct {
	fields     []Field
	byName     map[string]Field // by [words.IDFor]
	beginnings map[string]bool  // the first words of those
	longest    int              // in words
}

// add leaves a name to the field that had it first.
func (n *names) add(field Field, others ...string) {
	if !slices.ContainsFunc(n.fields, func(known Field) bool { return known.ID == field.ID }) {
		n.fields = append(n.fields, field)
	}
	for _, name := range append([]string{field.ID, field.Name}, others...) {
		id := words.IDFor(name)
		if _, isTaken := n.byName[id]; !isTaken && id != "" {
			n.know(id, field)
		}
	}
}

func (n *names) know(id string, field Field) {
	n.byName[id] = field
	n.beginnings[firstWord(id)] = true
	n.longest = max(n.longest, 1+strings.Count(id, "-"))
}

func firstWord(id string) string {
	first, _, _ := strings.Cut(id, "-")
	return first
}

func namesOf(rs *rules.RuleSet, list *gamefile.List) *names {
	n := &names{byName: map[string]Field{}, beginnings: map[string]bool{}}
	n.fields = []Field{asText, {ID: NoField, Name: "Leave out", holds: nothing}}
	name := Field{ID: NameField, Name: "Name", holds: theName}
	if list == nil {
		n.add(name, "Creature", "Monster", "Beast", "NPC")
		n.addThoseOfCreatures(rs)
	} else {
		n.add(name)
		n.addThoseOfItems(rs, list)
		n.add(name, "Item", list.ID, list.Name, strings.TrimSuffix(list.ID, "s"), strings.TrimSuffix(list.Name, "s"))
	}
	return n
}

// usualNames are the other words that tables have for a column.
var usualNames = [][]string{
	{"damage", "dmg"},
	{"weight", "wt", "mass"},
	{"price", "cost"},
	{"notes", "note", "description", "desc", "remarks", "comment", "comments", "text", "effect"},
}

func (n *names) addThoseOfItems(rs *rules.RuleSet, list *gamefile.List) {
	field := func(id string) Field { return Field{ID: id, Name: rs.Column(id).Name, holds: aColumn} }
	for _, inFight := range []bool{false, true} {
		for _, id := range list.Columns {
			if column := rs.Column(id); column.InFight == inFight {
				n.add(field(id), column.Also...)
			}
		}
	}
	for _, usual := range usualNames {
		if at := slices.IndexFunc(usual, func(name string) bool { return n.byName[name].holds == aColumn }); at >= 0 {
			n.add(n.byName[usual[at]], usual...)
		}
	}
	if !list.Plain {
		n.add(Field{ID: "quantity", Name: "Quantity", holds: theQuantity}, "Qty", "Count", "Amount")
	}
}

func (n *names) addThoseOfCreatures(rs *rules.RuleSet) {
	for _, def := range rs.Values.All() {
		if !def.Budget && !rs.Scores.Has(def.ID) {
			field := Field{ID: def.ID, Name: def.Name, holds: aValue, isVital: def.Track.Given()}
			n.add(field, append([]string{def.Short}, def.Also...)...)
		}
	}
	for _, def := range rs.Scores.All() {
		field := Field{ID: def.ID, Name: def.Name, holds: aScore, isVital: def.Track}
		n.add(field, append([]string{def.Short}, def.Also...)...)
	}
	n.add(Field{ID: "attacks", Name: "Attacks, written out", holds: someAttacks}, "Weapon", "Weapons", "Att")
	n.add(Field{ID: "times", Name: "Attacks in a turn", holds: attacksInATurn}, "Number of attacks", "No of attacks")
	n.add(Field{ID: "line-attack", Name: "Attack number", holds: anAttack}, "Attack", "To hit", "Atk", "Attack figure")
	n.add(Field{ID: "line-defence", Name: "Defence number", holds: aDefence}, "Defence", "Defense", "Defence figure")
	n.add(Field{ID: "damage", Name: "Damage", holds: aDamage}, "Dmg")
	n.add(Field{ID: "scores", Name: "All scores, in order", holds: allScores}, "Stats")
	n.add(Field{ID: "about", Name: "A line about it", holds: theSummary}, "Summary", "Type")
	for _, def := range rs.Details.All() {
		if def.ID != "player" {
			n.add(Field{ID: def.ID, Name: def.Name, holds: aDetail}, def.Also...)
		}
	}
	for _, def := range slices.Concat(rs.Skills.Entries(), rs.Traits.Entries()) {
		n.add(Field{ID: def.ID, Name: def.Name, holds: aSkillOrTrait})
	}
	for _, def := range rs.Roles.All() {
		if _, isTaken := n.byName[words.IDFor(def.Name)]; !isTaken { // no column holds one
			n.know(words.IDFor(def.Name), Field{ID: def.ID, Name: def.Name, holds: aRole})
		}
	}
}

// called gives the field with a name. Any other text gives one that keeps its column as text.
func (n *names) called(name string) (field Field, isKnown bool) {
	field, isKnown = n.byName[words.IDFor(name)]
	if !isKnown {
		return asText, false
	}
	return field, true
}

// leading finds the longest name that some words begin with, and gives how many of them it takes.
func (n *names) leading(all []string) (field Field, length int) {
	if len(all) == 0 || !n.beginnings[firstWord(words.IDFor(all[0]))] {
		return asText, 0
	}
	for length := min(len(all), n.longest); length > 0; length-- {
		last := all[length-1]
		if field, isKnown := n.called(strings.Join(all[:length], " ")); isKnown && words.IDFor(last) != "" {
			return field, length
		}
	}
	return asText, 0
}

// FieldCalled finds a field by its id or by any of its names, as a command gives it.
func (i *Import) FieldCalled(name string) (Field, bool) {
	if at := slices.IndexFunc(i.Fields, func(field Field) bool { return field.ID == words.ID(name) }); at >= 0 {
		return i.Fields[at], true
	}
	field, isKnown := namesOf(i.Rules, i.List).called(name)
	return field, isKnown && field.holds != aRole
}
