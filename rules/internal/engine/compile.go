package engine

import (
	"errors"
	"slices"
	"strings"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/words"
)

// mostCharacters bounds the time and the memory that a game takes to load.
const mostCharacters = 1_000_000

// site compiles the formulas of one entry, and keeps the first mistake. It is their vocabulary.
type site struct {
	*Game
	entry spec.Key
	layer spec.Layer // of the formula that is being read
	*context
}

// context is what an entry's formulas may read besides the game's names, and what they have read.
type context struct {
	grammar formula.Grammar
	this    *set // whose member "this" is
	value   *value
	check   *check
	among   bool   // {those} has a meaning
	track   bool   // and so have box and boxes
	lines   bool   // and line.attack
	attack  bool   // effects are those on a line
	table   *table // or those on a row's skill
	inFight bool
	reads   []spec.Key
	err     error
}

func (g *Game) site(kind, id string) *site {
	return &site{Game: g, entry: spec.Key{Kind: kind, ID: id}, context: &context{}}
}

func (s *site) fail(field, format string, args ...any) {
	if s.err == nil {
		s.err = s.stack.Mistake(s.entry, field, format, args...)
	}
}

// in is the same site, for a formula of another layer.
func (s *site) in(layer spec.Layer) *site {
	other := *s
	other.layer = layer
	return &other
}

// optional compiles a field's formula, or gives nil if there is none.
func (s *site) optional(field string, f spec.Formula) *formula.Formula {
	if !f.Given() {
		return nil
	}
	return s.in(s.stack.Writer(s.entry, field)).parse(field, f.Text)
}

func (s *site) required(field string, f spec.Formula, example string) *formula.Formula {
	if !f.Given() {
		s.fail(field, "it needs %s, such as %[1]s = %q", field, example)
	}
	return s.optional(field, f)
}

func (s *site) parse(field, text string) *formula.Formula {
	if s.err != nil {
		return nil
	}
	grammar := s.grammar
	grammar.Vocabulary = s
	f, err := grammar.Parse(text)
	if within, ok := errors.AsType[*formula.PartError](err); ok {
		if part := (spec.Key{Kind: "part", ID: strings.TrimPrefix(within.Part, "part.")}); s.stack.Writer(part) >= s.layer {
			s.err = s.stack.Mistake(part, "formula", "as %s.%s reads it, %v", s.entry.Kind, s.entry.ID, within.Cause)
		}
	}
	if err != nil {
		s.fail(field, "in %s, %v", field, err)
		return nil
	}
	s.keep(field, text, probe{formula: f})
	s.size += f.Size()
	if s.size*len(s.stack.Editions) > mostCharacters {
		s.fail(field, "the game's formulas have more than 1,000,000 characters, counted once for each edition, which is the limit")
	}
	return f
}

// refs tidies a field's ids, and makes sure that each exists.
func (s *site) refs(field string, ids []string, exists func(id string) bool, known func() []string) []string {
	tidied := make([]string, len(ids))
	for i, id := range ids {
		tidied[i] = words.ID(id)
		if s.err == nil && !exists(tidied[i]) {
			s.fail(field, "%s names %q, which it cannot.%s", field, tidied[i], words.Suggest(tidied[i], known()))
		}
	}
	return tidied
}

// groups is refs for groups of some kinds.
func (s *site) groups(field string, ids []string, kinds ...string) []string {
	fits := func(id string) bool {
		group := s.rs.Groups.Get(id)
		return group != nil && (kinds == nil || slices.Contains(kinds, group.Of))
	}
	return s.refs(field, ids, fits, func() []string {
		return slices.DeleteFunc(s.rs.Groups.IDs(), func(id string) bool { return !fits(id) })
	})
}

// targets is refs for what an effect can be on.
func (s *site) targets(field string, ids []string) []string {
	rs := s.rs
	return s.refs(field, ids, func(id string) bool {
		return rs.Values.Get(id) != nil || rs.Targets.Get(id) != nil || rs.Scores.Get(id) != nil || rs.Skills.Get(id) != nil || s.stack.Checks.Has(id)
	}, func() []string {
		return slices.Concat(rs.Values.IDs(), rs.Targets.IDs(), rs.Scores.IDs(), rs.Skills.IDs())
	})
}

// idsRead lists the entries of some kinds that the formulas have read, once each.
func (c *context) idsRead(kinds ...string) (ids []string) {
	seen := map[string]bool{}
	for _, entry := range c.reads {
		if slices.Contains(kinds, entry.Kind) && !seen[entry.ID] {
			ids, seen[entry.ID] = append(ids, entry.ID), true
		}
	}
	return ids
}

// hasRead reports whether the formulas have read a word of their context, such as "modifier".
func (c *context) hasRead(word string) bool {
	return slices.Contains(c.reads, spec.Key{Kind: "word", ID: word})
}

func (c *context) read(kind, id string) { c.reads = append(c.reads, spec.Key{Kind: kind, ID: id}) }
