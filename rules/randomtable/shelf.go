package randomtable

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// Page is a note and where it is. For a character or a scene, it has no note.
type Page struct {
	Path string
	Note *note.Note
}

// Finder gives what a link with a name leads to, from the note at a path. If nothing has that name, it may give a note
// that has a table under that heading.
type Finder func(link note.Link, from string) (page Page, found bool)

// Shelf has the tables of some notes, and follows the links between them. It is safe for concurrent use.
type Shelf struct {
	find Finder

	mutex  sync.Mutex
	pages  map[string]*shelved
	tables map[*note.Table]*Table
	links  sync.Map // from a table to those that it leads to
}

// shelved is the tables of one note.
type shelved struct {
	sources   []*note.Table
	byName    map[string]*note.Table // by its folded heading, or by "^" and the id under it
	headings  map[string]bool
	lost      map[*note.Table][]Mistake // see lostRows
	hasOthers bool                      // than tables and headings
}

// NewShelf begins with some notes, which count in place of what find gives for their paths.
func NewShelf(find Finder, open ...Page) *Shelf {
	s := &Shelf{find: find, pages: map[string]*shelved{}, tables: map[*note.Table]*Table{}}
	for _, page := range open {
		s.shelve(page)
	}
	return s
}

// headingKey leaves out the signs that a link cannot hold.
func headingKey(heading string) string {
	return words.Fold(note.Linkable(strings.ReplaceAll(heading, ":", " ")))
}

func (s *Shelf) shelve(page Page) *shelved {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.pages[page.Path] == nil && page.Note != nil {
		s.pages[page.Path] = newShelved(page.Note)
	}
	return s.pages[page.Path]
}

func newShelved(n *note.Note) *shelved {
	p := &shelved{byName: map[string]*note.Table{}, headings: map[string]bool{}}
	name := func(key string) {
		if p.sources != nil && p.byName[key] == nil {
			p.byName[key] = p.sources[len(p.sources)-1]
		}
	}
	nameByID := func(text note.Text) {
		if id := text.String(); blockID().MatchString(id) {
			name(id)
		}
	}
	for block := range note.All(n.Blocks()) {
		switch block := block.(type) {
		case *note.Heading:
			p.headings[headingKey(block.Text.String())] = true
		case *note.Table:
			p.sources = append(p.sources, block)
			name(headingKey(block.Name))
			if len(block.Rows) > 0 {
				nameByID(block.Rows[len(block.Rows)-1][0])
			}
		case *note.Paragraph:
			nameByID(block.Text)
			p.hasOthers = true
		}
	}
	p.lost = lostRows(n.Text(), p.sources)
	return p
}

// Table is [Read], which is done once for each table.
func (s *Shelf) Table(source *note.Table, path string) *Table {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.tables[source] == nil {
		s.tables[source] = Read(source, path)
	}
	return s.tables[source]
}

// Tables lists those of a note.
func (s *Shelf) Tables(page Page) (tables []*Table) {
	for _, source := range s.shelve(page).sources {
		tables = append(tables, s.Table(source, page.Path))
	}
	return tables
}

// Named finds the first table under a heading of a note, or gives nil.
func (s *Shelf) Named(page Page, heading string) *Table {
	if source := s.shelve(page).byName[headingKey(heading)]; source != nil {
		return s.Table(source, page.Path)
	}
	return nil
}

// follow gives the table that a link leads to. A link to anything else gives neither a table nor an error.
func (s *Shelf) follow(p piece, from string) (*Table, error) {
	link := *p.Link
	own := s.shelve(Page{Path: from})
	page := Page{Path: from}
	if link.Name != "" {
		found, isFound := s.find(link, from)
		isOwnHeading := own != nil && link.Heading == "" && own.byName[headingKey(link.Name)] != nil
		if !isFound && !isOwnHeading {
			return nil, fmt.Errorf("no note or table is called “%.60s”", link.Name)
		}
		if isFound && (found.Note == nil || !isOwnHeading) {
			page = found
		}
	}
	source, err := s.shelve(page).choose(p)
	if source == nil {
		return nil, err
	}
	return s.Table(source, page.Path), nil
}

// choose takes a note's only table only if that has dice or is all that the note has, since a note on a place may well
// hold a list of prices.
func (p *shelved) choose(by piece) (*note.Table, error) {
	link := by.Link
	switch {
	case p == nil:
	case by.block != "" && p.byName["^"+by.block] != nil:
		return p.byName["^"+by.block], nil
	case link.Heading != "":
		key := headingKey(link.Heading[strings.LastIndex(link.Heading, "#")+1:])
		if !p.headings[key] {
			return nil, fmt.Errorf("there is no heading “%.60s”", link.Heading)
		}
		if p.byName[key] != nil {
			return p.byName[key], nil
		}
	case by.block == "" && link.Name != "" && p.byName[headingKey(link.Name)] != nil:
		return p.byName[headingKey(link.Name)], nil
	case len(p.sources) == 1 && (by.mustRoll || !p.hasOthers || hasDice(p.sources[0])):
		return p.sources[0], nil
	case !p.hasOthers && slices.ContainsFunc(p.sources, hasDice):
		return nil, fmt.Errorf("“%.60s” has several tables, so add # and the heading of one", link.Name)
	}
	if by.mustRoll {
		return nil, fmt.Errorf("“%.60s” has no such table", link.Label())
	}
	return nil, nil
}

func hasDice(source *note.Table) bool {
	return len(source.Head) > 0 && (&Table{Table: source}).hasDiceAt(0)
}
