package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/words"
)

// linesWord names a character's lines of attack, where a set could stand.
const linesWord = "attacks"

// compileSubjects reads what a check is made with, and so what "this" is in it.
func (s *site) compileSubjects(c *check) {
	switch {
	case c.For == nil && len(c.Skills) > 0:
		s.this = s.skillSet()
	case c.For == nil:
	case len(c.For) == 1 && words.ID(c.For[0]) == linesWord:
		c.each = s.weaponSet()
		c.forLines = true
		s.lines = true
	default:
		c.each = s.setOf("for", c.For)
	}
	s.this = cmp.Or(c.each, s.this)
	c.where = s.optional("where", c.Where)
}

// offers lists the checks as the character can make them.
func (e *evaluation) offers() []offered {
	if !slices.ContainsFunc(e.checks, func(o offered) bool { return o.each != nil }) {
		return e.checks
	}
	var all []offered
	taken := map[string]bool{}
	for _, o := range e.checks {
		taken[o.id] = o.each == nil
	}
	for _, o := range e.checks {
		if o.each == nil {
			all = append(all, o)
			continue
		}
		for _, one := range e.subjects(o) {
			plain := one.id
			for nth := 2; taken[one.id]; nth++ {
				one.id = plain + "-" + strconv.Itoa(nth)
			}
			all = append(all, one)
			taken[one.id] = true
		}
	}
	return all
}

// subjects offers a check for each thing that it is for. The skills that are not held come last.
func (e *evaluation) subjects(o offered) (all []offered) {
	pattern := cmp.Or(o.Name, "{this}")
	if !strings.Contains(pattern, "{this}") {
		pattern += ": {this}"
	}
	called := cmp.Or(words.ID(o.Called), o.id+"-{this}")
	offer := func(m member, line *Line, id, title string) {
		e.this = m
		e.line = line
		if o.where == nil || o.where.Holds(&e.env) {
			id, _ = words.Fill(called, "{this}", cmp.Or(id, "unnamed"))
			name, _ := words.Fill(pattern, "{this}", title)
			all = append(all, offered{check: o.check, id: id, name: name, this: m, line: line})
		}
	}
	if o.forLines {
		for _, line := range e.lines() {
			offer(line.item, line, words.IDFor(line.Name), line.Name)
		}
		return all
	}
	held := map[string]bool{}
	for _, m := range e.members(o.each.ref) {
		id := m.entry.ID
		if m.kind == skillKind {
			id = choiceID(*e.skill(m))
		} else if m.kind == itemKind {
			id = words.IDFor(e.title(m))
		}
		held[m.entry.ID] = true
		offer(m, nil, id, e.title(m))
	}
	for _, def := range e.rs.Skills.All() {
		if !held[def.ID] && !def.Banned && !e.Build.StatBlock && o.each.admits(skillKind, def.Group, def.Tags) {
			offer(member{entry: &def.Entry, kind: skillKind, index: -1}, nil, def.ID, def.Name+" (unskilled)")
		}
	}
	return all
}
