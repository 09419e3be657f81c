package model

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/note"
	"traitsmith/rules/scene"
)

// JournalName is the file of the journal, at the top of a campaign. It is no part of any adventure.
const JournalName = "Journal.md"

// Outline is one folder as an adventure, without its subfolders.
type Outline struct {
	Folder   string
	Place    string // from the top of the campaign, where it is empty
	Title    string
	Parts    []Part
	HasOrder bool  // the GM has set one
	Err      error // why the GM's order cannot be read; the parts are then sorted by name
}

// Part is a scene or a note, or without a listing, a rest.
type Part struct {
	*Listing
	Rest fight.Rest
}

// IsRest reports whether the part is a rest, which has no file.
func (p Part) IsRest() bool { return p.Listing == nil }

// Scene is the part's scene, or nil if it is something else or could not be read.
func (p Part) Scene() *scene.Scene {
	if p.IsRest() {
		return nil
	}
	return Scenes.Listed(p.Listing)
}

// Note is the part's note, or nil if it is something else or could not be read.
func (p Part) Note() *note.Note {
	if p.IsRest() || Notes.Listed(p.Listing) == nil {
		return nil
	}
	return Notes.Listed(p.Listing).Note
}

// IsJournal reports whether a listing is the campaign's journal.
func (l *Listing) IsJournal() bool {
	return l.Place == "" && strings.EqualFold(filepath.Base(l.Path), JournalName)
}

// Outline gives a place's scenes, notes and rests in the GM's order. It reads no file. Do not change its parts.
func (l *Library) Outline(place string) Outline {
	stored := l.orders[place]
	folder := filepath.Join(l.Folder, place)
	title := cmp.Or(strings.TrimSpace(stored.Title), filepath.Base(folder))
	return Outline{
		Folder:   folder,
		Place:    place,
		Title:    title,
		Parts:    l.parts[place],
		HasOrder: len(stored.Entries) > 0,
		Err:      stored.err,
	}
}

// Listings are the outline's scenes and notes.
func (o Outline) Listings() []*Listing { return listingsOf(o.Parts) }

func listingsOf(parts []Part) (listings []*Listing) {
	for _, part := range parts {
		if !part.IsRest() {
			listings = append(listings, part.Listing)
		}
	}
	return listings
}

// Outlines gives the outline of a place, and after it those of all the folders below it. With "" it gives them all.
func (l *Library) Outlines(place string) []Outline {
	outlines := []Outline{l.Outline(place)}
	for _, other := range l.Places {
		if other != place && isWithin(place, other) {
			outlines = append(outlines, l.Outline(other))
		}
	}
	return outlines
}

// PeopleIn lists the characters of a place, and then those of the folders below it.
func (l *Library) PeopleIn(place string) []*Listing {
	return slices.DeleteFunc(l.Search(Query{}), func(listing *Listing) bool { return !isWithin(place, listing.Place) })
}

func isWithin(place, other string) bool {
	return place == "" || other == place || strings.HasPrefix(other, place+string(filepath.Separator))
}

// arrange puts the scenes and the notes of each place in order.
func (l *Library) arrange() {
	byPlace := map[string][]*Listing{}
	l.othersInOrder = nil
	for _, listing := range l.Others {
		if listing.IsJournal() {
			l.othersInOrder = append(l.othersInOrder, listing)
		} else {
			byPlace[listing.Place] = append(byPlace[listing.Place], listing)
		}
	}
	l.parts = map[string][]Part{}
	for _, place := range slices.Sorted(maps.Keys(byPlace)) {
		listings := byPlace[place]
		slices.SortStableFunc(listings, func(a, b *Listing) int { return cmp.Compare(a.order, b.order) })
		l.parts[place] = slices.Clip(l.orders[place].arrange(listings))
		l.othersInOrder = append(l.othersInOrder, listingsOf(l.parts[place])...)
	}
}
