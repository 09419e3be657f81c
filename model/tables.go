package model

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/threat"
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

// MainGame is the game that a campaign's notes speak of: the party's, or else that of most characters and scenes.
// It is nil for a campaign that uses none yet.
func (l *Library) MainGame(registry *rules.Registry) (main *rules.RuleSet) {
	files := map[string]int{}
	for _, listing := range slices.Concat(l.Listings, l.Others) {
		files[listing.system]++
	}
	most := []int{0, 0, 0}
	for _, rs := range l.Games(registry) {
		use := []int{len(l.Party(rs.ID)), files[rs.ID], len(l.Collections(rs.ID)) + len(l.GameFile(rs.ID))}
		if slices.Compare(use, most) > 0 {
			main = rs
			most = use
		}
	}
	return main
}

// Scale weighs encounters against the campaign's party, as its files have it. Its error says why there is none.
func (l *Library) Scale(rs *rules.RuleSet) (*threat.Scale, error) {
	var party []*rules.Sheet
	for _, listing := range l.Party(rs.ID) {
		party = append(party, listing.Sheet)
	}
	return threat.NewScale(rs, party)
}

// TablesAround gives the tables that a note can reach when no campaign is open. It reads the campaign only once a link
// leads out of the note. The working folder may be the campaign, if the note lies a little below it.
func (f *Files) TablesAround(ctx context.Context, page randomtable.Page) *randomtable.Shelf {
	const mostSteps = 3
	reading := func(folder func() string) func() *Library {
		return sync.OnceValue(func() *Library {
			library, _ := ReadLibrary(ctx, f.registry, folder()) // a link into what cannot be read leads nowhere
			return library
		})
	}
	libraries := []func() *Library{reading(func() string { return f.campaignAround(filepath.Dir(page.Path)) })}
	if working := absolute("."); disk.Within(working, page.Path) {
		if way, _ := filepath.Rel(working, page.Path); strings.Count(way, string(filepath.Separator)) <= mostSteps {
			libraries = append(libraries, reading(func() string { return working }))
		}
	}
	return randomtable.NewShelf(func(link note.Link, from string) (other randomtable.Page, found bool) {
		for i := 0; i < len(libraries) && !found; i++ {
			other, found = libraries[i]().findPage(link, from)
		}
		return other, found
	}, page)
}

// LoadPage reads a note for its tables.
func LoadPage(path string) (randomtable.Page, error) {
	n, err := LoadNote(path)
	if err != nil {
		return randomtable.Page{}, err
	}
	return randomtable.Page{Path: absolute(path), Note: n.Note}, nil
}

// Tables gives the campaign's random tables, with the notes that are open as they are now.
func (f *Files) Tables() *randomtable.Shelf {
	var open []randomtable.Page
	for _, document := range f.Documents() {
		if d, isNote := document.(*NoteDocument); isNote && d.Path() != "" {
			open = append(open, randomtable.Page{Path: d.Path(), Note: d.Content().Note})
		}
	}
	return f.Library().Tables(open...)
}

// SaveInFolder gives a new scene a file of its own.
func (f *Files) SaveInFolder(document *SceneDocument, path string) error {
	folder, err := OpenFolder(path)
	if err != nil {
		return err
	}
	return f.SaveAs(document, folder.freePath(SafeName(document.Scene().Name()), SceneExtension))
}
