package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/character"
)

func titled(name string, subjects ...string) string {
	given := slices.DeleteFunc(subjects, func(s string) bool { return s == "" })
	if subject := strings.Join(given, ": "); subject != "" {
		return fmt.Sprintf("%s (%s)", name, subject)
	}
	return name
}

func (c *comparison) traits() list[character.Trait] {
	type trait = character.Trait
	repeats := func(t *trait) bool { def := c.rs.Traits.Get(t.ID); return def == nil || def.Repeatable }
	return list[trait]{
		of: func(b *character.Build) *[]trait { return &b.Traits },
		key: func(t *trait) key {
			if repeats(t) {
				return key{id: t.ID, skill: t.Skill, detail: t.Detail}
			}
			return key{id: t.ID}
		},
		title: func(t *trait) string {
			if repeats(t) {
				return titled(c.rs.Traits.Name(t.ID), c.rs.Skills.Name(t.Skill), t.Detail)
			}
			return c.rs.Traits.Name(t.ID)
		},
		facets: func(entry versions[trait]) []facet[trait] {
			facets := []facet[trait]{
				field("level", func(t *trait) *int { return &t.Level }, strconv.Itoa),
				field("magical", func(t *trait) *bool { return &t.Magical }, yes),
			}
			facets = append(facets, unknownKeys(entry, func(t *trait) *character.Extra { return &t.Extra })...)
			if !repeats(cmp.Or(entry.ours, entry.theirs)) {
				facets = append(facets, field("detail", func(t *trait) *string { return &t.Detail }, asIs))
			}
			return facets
		},
	}
}

func (c *comparison) skills() list[character.Skill] {
	type skill = character.Skill
	subject := func(s *skill) string { // the detail, where it tells two skills apart
		if def := c.rs.Skills.Get(s.ID); def != nil && def.Ask != "" && def.Free == 0 {
			return s.Detail
		}
		return ""
	}
	rate := func(rate *int) string { return positive(*cmp.Or(rate, new(0))) }
	return list[skill]{
		of:    func(b *character.Build) *[]skill { return &b.Skills },
		key:   func(s *skill) key { return key{id: s.ID, detail: subject(s)} },
		title: func(s *skill) string { return titled(cmp.Or(s.Name, c.rs.Skills.Name(s.ID)), subject(s)) },
		facets: func(entry versions[skill]) []facet[skill] {
			facets := []facet[skill]{
				field("level", func(s *skill) *int { return &s.Level }, strconv.Itoa),
				field("rate", func(s *skill) **int { return &s.Rate }, rate),
				field("share for attack", func(s *skill) **int { return &s.Attack }, ifGiven),
				field("related", func(s *skill) *bool { return &s.Related }, yes),
			}
			facets = append(facets, unknownKeys(entry, func(s *skill) *character.Extra { return &s.Extra })...)
			if subject(cmp.Or(entry.ours, entry.theirs)) == "" {
				facets = append(facets, field("detail", func(s *skill) *string { return &s.Detail }, asIs))
			}
			return facets
		},
	}
}

func (c *comparison) items() list[character.Item] {
	type item = character.Item
	return list[item]{
		countable: true,
		quantity:  &amount[item]{name: "quantity", get: (*item).Count, set: (*item).SetCount},
		of:        func(b *character.Build) *[]item { return &b.Items },
		key: func(i *item) key {
			return key{id: cmp.Or(i.From, i.List), skill: i.ID, detail: strings.TrimSpace(i.Name)}
		},
		title: func(i *item) string {
			return cmp.Or(strings.TrimSpace(c.rs.ItemName(i)), "An item in "+c.rs.Lists.Name(i.List))
		},
		facets: func(entry versions[item]) []facet[item] {
			columns := texts(entry, func(i *item) map[string]string { return i.Fields },
				func(id string) string { return strings.ReplaceAll(id, "-", " ") },
				func(id string) bool { return c.rs.HasColumn(cmp.Or(entry.ours, entry.theirs), id) })
			carried := facet[item]{"carried but not in use", func(i *item) string { return yes(i.From != "") },
				func(to, from *item) {
					to.List = from.List
					to.From = from.From
				}}
			line := facet[item]{"typed-in attack",
				func(i *item) string { return cmp.Or(i.Line, &character.WrittenLine{}).Figures() },
				func(to, from *item) { to.Line = from.Line }}
			unknown := unknownKeys(entry, func(i *item) *character.Extra { return &i.Extra })
			return slices.Concat(columns, []facet[item]{carried, line}, unknown)
		},
	}
}

func ifGiven(number *int) string {
	if number == nil {
		return ""
	}
	return strconv.Itoa(*number)
}
