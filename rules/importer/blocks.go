package importer

import (
	"slices"
	"strings"

	"traitsmith/rules/internal/source"
	"traitsmith/rules/words"
)

// block is the lines of one stat block.
type block struct {
	name    string
	level   int // of its heading, if it has one
	about   string
	figures []*figureLine
	text    []source.Line // all the other lines
	has     map[string]bool
}

// splitter finds where one stat block ends and the next begins. Books mark that in many ways, or not at all, so it goes
// by the figures: one that the creature has already begins the next, whose name stands shortly before it.
type splitter struct {
	*reader
	current  *block
	pending  []source.Line // since the last figures
	waiting  []Field       // labels whose numbers are still to come
	labelled int           // how many of the pending lines hold only those labels
	inProse  bool          // a titled passage is among the pending lines
}

func (r *reader) findBlocks(lines []source.Line) error {
	const mostLines = 1000
	s := &splitter{reader: r}
	for _, line := range lines {
		if len(r.blocks) > source.MostRows {
			return errTooMany
		}
		if s.current != nil && len(s.current.figures) > mostLines {
			return tooLong(s.current.name)
		}
		if line.Heading > 0 || !s.takeFigures(line) {
			s.waiting = nil
			s.labelled = 0
			s.pending = append(s.pending, line)
			s.inProse = s.inProse || titleOf(line) != ""
		}
	}
	s.endBlock(s.pending)
	for _, b := range r.blocks {
		length := 0
		for _, line := range b.text {
			length += len(line.Text)
		}
		if len(b.text) > mostLines || length > longestEntry {
			return tooLong(b.name)
		}
	}
	return nil
}

// takeFigures reports whether a line has figures, or their labels, and takes it if so.
func (s *splitter) takeFigures(line source.Line) bool {
	l := s.readFigures(line.Text, s.waiting)
	if !l.beginsWell || !l.hasVital() && l.unknown != nil {
		if named := s.readNamedFigures(line.Text, line.Bold); named != nil && !s.continuesASentence(line) {
			s.endBlock(s.pending)
			s.begin(&block{name: named.name})
			s.add(named)
			return true
		}
	}
	switch hasFigures := l.figures != nil || l.attacks != nil; {
	case !l.beginsWell && !(l.hasVital() && len(l.figures) > 1 && !s.inProse):
		return false
	case !hasFigures && l.unknown == nil && len(l.labels) <= len(s.Fields):
		s.waiting = l.labels
		s.labelled++
		s.pending = append(s.pending, line)
		return true
	case !hasFigures || !hasDigit(line.Text):
		return false
	}
	above := s.pending[:len(s.pending)-s.labelled]
	followsAName := s.inProse && l.unknown == nil && l.figures != nil && s.nameAmong(above) >= 0
	if s.current == nil || s.repeats(l) || followsAName {
		return s.beginAfter(above, l)
	}
	if s.inProse && l.unknown != nil || s.continuesASentence(line) {
		return false
	}
	s.current.text = append(s.current.text, above...)
	s.add(l)
	return true
}

// continuesASentence reports whether a line only seems to stand by itself, because a narrow column has broken its text.
func (s *splitter) continuesASentence(line source.Line) bool {
	if line.BeginsABlock || line.Bold != "" || len(s.pending) == s.labelled {
		return false
	}
	before := s.pending[len(s.pending)-1].Text
	return s.inProse && endsOpen(before) || strings.HasSuffix(before, ",")
}

func (s *splitter) repeats(l *figureLine) bool {
	isRepeated := func(w written) bool { return s.current.has[w.ID] && w.holds != aSkillOrTrait }
	return slices.ContainsFunc(l.figures, isRepeated) || slices.ContainsFunc(s.pending, s.endsTheBlock)
}

// beginAfter begins a stat block, whose name is among the lines above its first figures.
func (s *splitter) beginAfter(above []source.Line, l *figureLine) bool {
	at := s.nameAmong(above)
	if l.figures == nil || at < 0 && s.current != nil && (len(above) > 0 || !l.hasVital()) {
		return false
	}
	next := &block{}
	if at < 0 {
		next.text = slices.Clone(above)
		s.endBlock(nil)
	} else {
		next.name = above[at].Text
		next.level = above[at].Heading
		next.text = slices.Clone(above[at+1:])
		s.endBlock(above[:at])
	}
	for len(next.text) > 0 && next.isAbout(next.text[0]) {
		next.about = strings.TrimSpace(next.about + " " + next.text[0].Text)
		next.text = next.text[1:]
	}
	s.begin(next)
	s.add(l)
	return true
}

// isKnownSection reports whether a heading ends as one does that the game's readings name, as "Reactions" does.
func (r *reader) isKnownSection(text string) bool {
	id := words.IDFor(text)
	endsAs := func(known string) bool { return strings.HasSuffix(id, words.IDFor(known)) }
	for _, def := range r.Rules.Readings.All() {
		if slices.ContainsFunc(def.Under, endsAs) {
			return true
		}
	}
	return false
}

// endsTheBlock reports whether a line is a heading that is no part of the current stat block.
func (s *splitter) endsTheBlock(line source.Line) bool {
	return line.Heading > 0 && line.Heading <= s.current.level && !s.isKnownSection(line.Text)
}

// endBlock gives the current stat block its last lines, and passes over those that belong to none.
func (s *splitter) endBlock(lines []source.Line) {
	end := 0
	for s.current != nil && end < len(lines) && !s.endsTheBlock(lines[end]) {
		s.current.text = append(s.current.text, lines[end])
		end++
	}
	for _, line := range lines[end:] {
		s.passOver(line.Text)
	}
}

func (s *splitter) begin(next *block) {
	next.has = map[string]bool{}
	s.current = next
	s.blocks = append(s.blocks, next)
}

func (s *splitter) add(l *figureLine) {
	s.current.figures = append(s.current.figures, l)
	for _, w := range l.figures {
		s.current.has[w.ID] = true
	}
	s.pending = nil
	s.waiting = l.labels
	s.labelled = 0
	s.inProse = false
}
