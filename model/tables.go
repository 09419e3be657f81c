package model

import (
	"strings"

	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/words"
)

// Tables gives the random tables of the library's notes. The open notes count in place of their files.
func (l *Library) Tables(open ...randomtable.Page) *randomtable.Shelf {
	return randomtable.NewShelf(l.findPage, open...)
}

func (l *Library) findPage(link note.Link, from string) (page randomtable.Page, found bool) {
	if target, found := l.Index().Find(link, from); found {
		return pageOf(target.Listing), true
	}
	if link.Heading != "" {
		return page, false
	}
	for _, listing := range l.Others {
		isNearer := !found || stepsBetween(from, listing.Path) < stepsBetween(from, page.Path)
		if other := pageOf(listing); isNearer && other.Note != nil && hasTableNamed(other.Note, link.Name) {
			page = other
			found = true
		}
	}
	return page, found
}

func pageOf(listing *Listing) randomtable.Page {
	page := randomtable.Page{Path: listing.Path}
	if n := Notes.Listed(listing); n != nil {
		page.Note = n.Note
	}
	return page
}

func hasTableNamed(n *note.Note, name string) bool {
	if !strings.Contains(n.Text(), "|") { // most notes need not be taken apart
		return false
	}
	for _, table := range n.Tables() {
		if words.Fold(table.Name) == words.Fold(name) {
			return true
		}
	}
	return false
}
