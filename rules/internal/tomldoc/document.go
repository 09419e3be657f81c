package tomldoc

import (
	"hash/maphash"
	"iter"
	"slices"
	"strings"
)

// Document is a sound text, taken apart so that an edit has to read only the lines that it changes.
// It never changes; an edit gives a new one.
type Document struct {
	text       string
	statements []*statement // whose texts make up the whole
	summaries  []summary    // of each statement
}

// summary is enough of a statement to pass over it quickly.
type summary struct {
	length int32
	entry  entryHash
}

// entryHash stands for the entry that a path is in. It is 0 for a path that is too short to be in one.
type entryHash uint32

var seed = maphash.MakeSeed()

func hashOf(path []string) entryHash {
	if len(path) == 0 || len(path) < entryDepth(path) {
		return 0
	}
	return entryHash(maphash.String(seed, path[entryDepth(path)-1])) | 1
}

func summariesOf(statements []*statement) []summary {
	summaries := make([]summary, len(statements))
	for i, s := range statements {
		summaries[i] = summary{int32(len(s.text)), hashOf(s.path())}
	}
	return summaries
}

// near gives every statement that lies on the way to one of some paths, or below one, and a few others.
func (d *Document) near(paths ...[]string) iter.Seq2[int, *statement] {
	wanted := map[entryHash]bool{}
	var highest entryHash
	lowest := ^highest // these two spare most statements a look in the map
	for _, path := range paths {
		entry := hashOf(path)
		wanted[entry] = true
		lowest = min(lowest, entry)
		highest = max(highest, entry)
	}
	return func(yield func(int, *statement) bool) {
		for i, s := range d.summaries {
			isNear := lowest == 0 || s.entry == 0 || lowest <= s.entry && s.entry <= highest && wanted[s.entry]
			if isNear && !yield(i, d.statements[i]) {
				return
			}
		}
	}
}

// statement is a header, or a key with its value. The first of a document is what stands above all others,
// and counts as the header of the top table.
type statement struct {
	text        string   // from the start of its line to that of the next statement
	table       []string // that it stands in, or heads
	key         []string // from the top; nil for a header
	assignments []Assignment
}

func (s *statement) isHeader() bool { return s.key == nil }

func (s *statement) path() []string {
	if s.isHeader() {
		return s.table
	}
	return s.key
}

// Open takes a text apart. Its error is that of [Parse].
func Open(text string) (*Document, error) {
	statements, isSound := readStatements(text, nil)
	if !isSound {
		_, err := Parse(text)
		return nil, err
	}
	return &Document{text, statements, summariesOf(statements)}, nil
}

// readStatements reads some lines that begin within a table.
func readStatements(text string, table []string) (statements []*statement, isSound bool) {
	r := &reader{text: text, section: section{path: table}}
	statements = []*statement{{table: table}}
	var start, firstAssignment int // of the last statement
	endLast := func(end int) {
		last := statements[len(statements)-1]
		last.text = text[start:end]
		last.assignments = r.assignments[firstAssignment:]
		start = end
		firstAssignment = len(r.assignments)
	}
	r.onStatement = func(offset int, key []string) {
		endLast(lineStart(text, offset))
		statements = append(statements, &statement{table: r.section.path, key: key})
	}
	r.run()
	if r.mistakes != nil {
		return nil, false
	}
	endLast(len(text))
	return statements, true
}

// String is the text.
func (d *Document) String() string { return d.text }

// Assignments lists those at or below a path, in their order.
// Their Line holds only in a document that comes straight from [Open].
func (d *Document) Assignments(path ...string) (all []Assignment) {
	for _, s := range d.near(path) {
		for _, a := range s.assignments {
			if HasPrefix(a.Path, path) {
				all = append(all, a)
			}
		}
	}
	return all
}

// Last is the last assignment, if there is one.
func (d *Document) Last() (last Assignment) {
	for _, s := range slices.Backward(d.statements) {
		if len(s.assignments) > 0 {
			return s.assignments[len(s.assignments)-1]
		}
	}
	return last
}

// With is [Open] for a text that is much like this one. It keeps the statements that both begin and end with.
func (d *Document) With(text string) (*Document, error) {
	from, to, lines := d.differingStatements(text)
	return d.splice(from, to, lines, text)
}

// splice reads some lines in place of some statements, which makes a text. The lines must begin with the first of
// those statements, unless that is the first of all, and end where a statement can begin.
func (d *Document) splice(from, to int, lines, text string) (*Document, error) {
	table := d.statements[max(from-1, 0)].table
	fresh, isSound := readStatements(strings.Clone(lines), table) // a clone does not keep the whole text in memory
	if !isSound || IsTooLarge(text) {
		return Open(text)
	}
	if from > 0 {
		fresh = fresh[1:] // nothing stands above the first
	}
	next := &Document{
		text:       text,
		statements: slices.Concat(d.statements[:from], fresh, d.statements[to:]),
		summaries:  slices.Concat(d.summaries[:from], summariesOf(fresh), d.summaries[to:]),
	}
	removed := assignmentsIn(d.statements[from:to])
	if next.hasOtherTable(from+len(fresh)) || next.mayRepeatAKey(removed, assignmentsIn(fresh)) {
		return Open(text)
	}
	return next, nil
}

// differingStatements finds the statements that another text does not begin or end with, and its lines in their place.
func (d *Document) differingStatements(text string) (from, to int, lines string) {
	lines = text
	// The last statement that the text begins with is read again, since it may have grown.
	for from+1 < len(d.statements) {
		rest, isSame := strings.CutPrefix(lines, d.statements[from].text)
		if !isSame || !strings.HasPrefix(rest, d.statements[from+1].text) {
			break
		}
		lines = rest
		from++
	}
	for to = len(d.statements); to > from+1; to-- {
		rest, isSame := strings.CutSuffix(lines, d.statements[to-1].text)
		if !isSame || !strings.HasSuffix(rest, "\n") || len(rest) < len(d.statements[from].text) {
			break
		}
		lines = rest
	}
	return from, to, lines
}

// hasOtherTable reports whether a statement was read under another header than the one that is now above it.
func (d *Document) hasOtherTable(index int) bool {
	if index == len(d.statements) || d.statements[index].isHeader() {
		return false
	}
	return !slices.Equal(d.statements[index].table, d.statements[index-1].table)
}

// mayRepeatAKey looks for a second assignment to each key that is new. With many, reading the whole text is quicker.
func (d *Document) mayRepeatAKey(removed, added []Assignment) bool {
	const mostSought = 50
	if len(added) > mostSought {
		return true
	}
	return slices.ContainsFunc(added, func(fresh Assignment) bool {
		return !slices.ContainsFunc(removed, fresh.hasSameKey) && len(d.Assignments(fresh.Path...)) > 1
	})
}

func (a Assignment) hasSameKey(other Assignment) bool { return slices.Equal(a.Path, other.Path) }

// ChangesSince gives the assignments of an older document and of this one, from the first that differs to the last.
func (d *Document) ChangesSince(older *Document) (removed, added []Assignment) {
	isShared := func(a, b *statement) bool { return a == b }
	before, after := withoutSameEnds(older.statements, d.statements, isShared)
	isSame := func(a, b Assignment) bool { return a.Value == b.Value && a.hasSameKey(b) }
	return withoutSameEnds(assignmentsIn(before), assignmentsIn(after), isSame)
}

func assignmentsIn(statements []*statement) (all []Assignment) {
	for _, s := range statements {
		all = append(all, s.assignments...)
	}
	return all
}

func withoutSameEnds[T any](a, b []T, isSame func(T, T) bool) ([]T, []T) {
	for len(a) > 0 && len(b) > 0 && isSame(a[0], b[0]) {
		a = a[1:]
		b = b[1:]
	}
	for len(a) > 0 && len(b) > 0 && isSame(a[len(a)-1], b[len(b)-1]) {
		a = a[:len(a)-1]
		b = b[:len(b)-1]
	}
	return a, b
}
