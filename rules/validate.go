package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/internal/spec"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// maxLevels is the most levels that a trait may have.
const maxLevels = 20

// validator finds the first mistake in a merged rule set, so that a misspelt id is never ignored.
type validator struct {
	rs        *RuleSet
	kind, id  string
	ratesRead bool // by any formula
	err       error
}

func (rs *RuleSet) validate() error {
	v := &validator{rs: rs, ratesRead: slices.ContainsFunc(rs.stack.Settings, func(s spec.Setting) bool {
		return strings.Contains(strings.ToLower(s.Value), ".rate")
	})}
	each(v, "ruling", &rs.Rulings, v.ruling)
	each(v, "budget", &rs.Budgets, v.budget)
	each(v, "cost", &rs.Costs, v.cost)
	each(v, "group", &rs.Groups, v.scoreRange)
	each(v, "value", &rs.Values, func(*ValueDef) {})
	each(v, "target", &rs.Targets, func(*TargetDef) {})
	each(v, "bend", &rs.Bends, func(*BendDef) {})
	each(v, "tag", &rs.Tags, func(*TagDef) {})
	each(v, "score", &rs.Scores, v.score)
	each(v, "trait", &rs.Traits, v.trait)
	each(v, "skill", &rs.Skills, v.skill)
	each(v, "role", &rs.Roles, v.role)
	each(v, "detail", &rs.Details, func(*DetailDef) {})
	each(v, "list", &rs.Lists, v.list)
	each(v, "item", &rs.Items, v.item)
	each(v, "archetype", &rs.Archetypes, v.archetype)
	each(v, "power", &rs.Powers, v.power)
	each(v, "names", &rs.Names, v.names)
	return v.err
}

func each[T any](v *validator, kind string, table *Table[T], check func(*T)) {
	for i, def := range table.All() {
		if v.err != nil {
			return
		}
		entry := table.Entries()[i]
		v.kind, v.id = kind, entry.ID
		if words.IsBlank(entry.Name) && kind != "names" {
			if v.rs == v.rs.base && v.rs.stack.Since(spec.Key{Kind: kind, ID: entry.ID}) == 1 {
				v.fail("name", "it needs a name, such as name = %q", words.Labelled(entry.ID))
			}
			known := slices.DeleteFunc(v.rs.base.tables()[kind].IDs(), func(id string) bool { return id == entry.ID })
			v.fail("name", "there is no such %s.%s To add a new one, give it a name", kind, words.Suggest(entry.ID, known))
		}
		if v.rs.Game != nil && len(entry.Name) > words.LongestName {
			v.fail("name", "its name has more than 200 bytes, which is the limit")
		}
		entry.Name = words.Cut(entry.Name, words.LongestName) // stored house rules over a built-in game must still load
		check(def)
	}
}

func (v *validator) fail(field, format string, args ...any) {
	if v.err == nil {
		v.err = v.rs.stack.Mistake(spec.Key{Kind: v.kind, ID: v.id}, field, format, args...)
	}
}

// byHouse reports whether house rules set a field of the entry.
func (v *validator) byHouse(field string) bool {
	return v.rs.stack.Writer(spec.Key{Kind: v.kind, ID: v.id}, field) == spec.House
}

func (v *validator) ref(field string, ref *Ref, tables ...anyTable) {
	tidy(ref)
	if v.err != nil || slices.ContainsFunc(tables, func(table anyTable) bool { return table.find(*ref) != nil }) {
		return
	}
	var known []string
	for _, table := range tables {
		known = append(known, table.IDs()...)
	}
	v.fail(field, "%s names %q, which does not exist.%s", field, *ref, words.Suggest(*ref, known))
}

func (v *validator) refs(field string, refs []Ref, tables ...anyTable) {
	for i := range refs {
		v.ref(field, &refs[i], tables...)
	}
}

func (v *validator) figures(field string, figures map[string]int, tables ...anyTable) {
	v.refs(field, slices.Sorted(maps.Keys(figures)), tables...)
	v.numbers(field, slices.Sorted(maps.Values(figures))...)
}

func (v *validator) numbers(field string, numbers ...int) {
	v.within(field, -limit.Number, limit.Number, numbers...)
}

func (v *validator) within(field string, low, high int, numbers ...int) {
	for _, n := range numbers {
		if n < -limit.Number || n > limit.Number {
			v.fail(field, "%s is %d, beyond the limit of ±1,000,000", field, n)
		} else if n < low || n > high {
			v.fail(field, "%s is %d; it must be from %d to %d", field, n, low, high)
		}
	}
}

func (v *validator) group(entry *Entry, of string) *GroupDef {
	tidy(&entry.Group)
	if group := v.rs.Groups.Get(entry.Group); group != nil && group.Of == of {
		return group
	}
	var known []string
	for _, group := range v.rs.Groups.All() {
		if group.Of == of {
			known = append(known, strconv.Quote(group.ID))
		}
	}
	if known == nil {
		v.fail("group", "%s has no %ss; add a [group.ID] with of = %[2]q", v.rs.Name, of)
	}
	v.fail("group", "its group must be %s", words.Or(known))
	return &GroupDef{}
}
