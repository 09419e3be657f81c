package engine

import (
	"regexp"
	"strings"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// template is a sentence with gaps, such as "Health is {health}."
type template []func(*evaluation) string

var gap = regexp.MustCompile(`\{[^{}]*\}`)

func (s *site) template(field, text string) (t template) {
	plain := func(text string) { t = append(t, func(*evaluation) string { return text }) }
	within := s.in(s.rs.Writer(s.entry, field))
	from := 0
	for _, at := range gap.FindAllStringIndex(text, -1) {
		plain(text[from:at[0]])
		t = append(t, within.gap(field, strings.TrimSpace(text[at[0]+1:at[1]-1])))
		from = at[1]
	}
	if from < len(text) {
		plain(text[from:])
	}
	if from > 0 {
		s.keep(field, text, probe{sentence: t})
	}
	return t
}

func (s *site) gap(field, text string) func(*evaluation) string {
	column, isText := strings.CutPrefix(words.ID(text), "this.text.")
	switch word := words.ID(text); {
	case word == "this" && s.this != nil:
		return func(e *evaluation) string { return e.title(e.this) }
	case isText && s.this != nil && s.hasColumn(s.this, column):
		return func(e *evaluation) string { return e.shown(e.rs.Column(column), e.field(e.this, column)) }
	case word == "this.uses" && s.this != nil:
		return (*evaluation).usesText
	case word == "line.damage" && s.lines:
		return func(e *evaluation) string { return e.line.Damage }
	case word == "those" && s.among:
		return (*evaluation).thoseText
	case word == "score" && s.check != nil && len(s.check.Scores) > 0:
		return func(e *evaluation) string { return e.attempt.score.Name }
	}
	if working, ok := strings.CutPrefix(text, "="); ok {
		f := s.parse(s.entry.At(field), working)
		return func(e *evaluation) string {
			if e.isAtTable {
				return f.Tell(&e.env).Sum()
			}
			return f.Working(&e.env).Down().String()
		}
	}
	if signed, ok := strings.CutPrefix(text, "±"); ok {
		f := s.parse(s.entry.At(field), signed)
		return func(e *evaluation) string { return words.Signed(f.Whole(&e.env)) }
	}
	text, noun, counts := strings.Cut(text, "|")
	f := s.parse(s.entry.At(field), text)
	if ladder := strings.Split(noun, "|"); len(ladder) > 1 {
		return func(e *evaluation) string {
			return strings.TrimSpace(ladder[min(max(f.Whole(&e.env), 0), len(ladder)-1)])
		}
	}
	return func(e *evaluation) string {
		if counts {
			return words.Count(f.Whole(&e.env), strings.TrimSpace(noun))
		}
		return words.Number(f.Whole(&e.env))
	}
}

func (t template) fill(e *evaluation) string {
	const perByte = 10 // which bounds the memory too
	var text strings.Builder
	for i, piece := range t {
		filled := e.cut(piece(e))
		text.WriteString(filled)
		isAfforded := e.env.Spend(formula.Effort(perByte * (len(filled) + 1)))
		if text.Len() > words.LongestSentence {
			break
		}
		if !isAfforded && i < len(t)-1 {
			e.hasCut = true
			return text.String() + words.Ellipsis
		}
	}
	return e.cut(text.String())
}

func (e *evaluation) thoseText() string {
	names := make([]string, len(e.those))
	for i, m := range e.those {
		names[i] = m.entry.Name
		if m.kind == itemKind {
			names[i] = e.title(m)
		}
	}
	return words.Few(names)
}
