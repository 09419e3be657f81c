package randomtable

import (
	"fmt"
	"slices"
	"strings"
)

// Mistakes lists all that is wrong with a table, in the order of its lines: also dice in its rows that cannot be read,
// links that lead nowhere, and links that lead back to it.
func (s *Shelf) Mistakes(t *Table) []Mistake {
	all := slices.Clone(t.Mistakes)
	if page := s.shelve(Page{Path: t.Path}); page != nil {
		all = append(all, page.lost[t.Table]...)
	}
	search := circleSearch{shelf: s, start: t, ways: map[*Table][]string{}}
	for _, entry := range t.Entries {
		for _, p := range piecesOf(entry.Text) {
			if says := search.mistakeIn(p); says != "" {
				all = append(all, Mistake{entry.Line, says})
			}
		}
	}
	sortMistakes(all)
	return all
}

// circleSearch looks for ways back to one table.
type circleSearch struct {
	shelf *Shelf
	start *Table
	ways  map[*Table][]string // from each table that has been looked at; nil if there is none
}

func (c *circleSearch) mistakeIn(p piece) string {
	if p.dice != "" {
		if _, err := parseDice(p.dice); err != nil {
			return cannotRoll(p.dice, err)
		}
	}
	if p.Link == nil {
		return ""
	}
	next, err := c.shelf.follow(p, c.start.Path)
	if err != nil {
		return cannotFollow(err)
	}
	if way := c.wayBack(next); way != nil {
		return "The links go round in a circle: " + c.start.Title() + " → " + strings.Join(way, " → ") + "."
	}
	return ""
}

func cannotFollow(err error) string { return fmt.Sprintf("A link cannot be followed: %s.", err) }

// wayBack names the tables on the shortest way from one to the start.
func (c *circleSearch) wayBack(from *Table) []string {
	if way, isKnown := c.ways[from]; isKnown || from == nil {
		return way
	}
	before := map[*Table]*Table{from: nil}
	for queue := []*Table{from}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == c.start {
			c.ways[from] = titlesUpTo(c.start, before)
			return c.ways[from]
		}
		for _, next := range c.shelf.linked(queue[0]) {
			if _, isSeen := before[next]; !isSeen {
				before[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	for seen := range before {
		c.ways[seen] = nil
	}
	return nil
}

func titlesUpTo(last *Table, before map[*Table]*Table) (titles []string) {
	const most = 8
	for t := last; t != nil; t = before[t] {
		titles = append(titles, t.Title())
	}
	slices.Reverse(titles)
	if len(titles) > most {
		titles = append(titles[:most-2], "…", last.Title())
	}
	return titles
}

// linked lists the tables that a table's rows lead to.
func (s *Shelf) linked(t *Table) (tables []*Table) {
	if known, isKnown := s.links.Load(t); isKnown {
		return known.([]*Table)
	}
	for _, entry := range t.Entries {
		for _, p := range piecesOf(entry.Text) {
			if p.Link == nil {
				continue
			}
			if next, _ := s.follow(p, t.Path); next != nil { // that table's own mistakes tell of an error
				tables = append(tables, next)
			}
		}
	}
	s.links.Store(t, tables)
	return tables
}

// MistakesIn lists the mistakes of all a note's tables, and of lines that were meant as one.
func (s *Shelf) MistakesIn(page Page) []Mistake {
	all := slices.Clone(s.shelve(page).lost[nil])
	for _, t := range s.Tables(page) {
		all = append(all, s.Mistakes(t)...)
	}
	sortMistakes(all)
	return all
}
