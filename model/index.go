package model

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/note"
	"traitsmith/rules/scene"
)

// Target is what a link can lead to: a character, a scene, a note, or a person who exists only in a scene.
type Target struct {
	*Listing // of its file
	Name     string
	Member   scene.ID // if it is a person in that file's scene
}

// Person is the target's character, or nil if it is a scene or a note.
func (t Target) Person() *rules.Sheet {
	if t.Member == 0 {
		return t.Sheet
	}
	member, _ := Scenes.Listed(t.Listing).Member(t.Member)
	return member.Sheet
}

// Index finds what the links in a library lead to. It never changes.
type Index struct {
	library    *Library
	targets    []Target
	searchable []string            // the name of each target
	byName     map[string][]Target // by linkKey
}

// Index is made when it is first needed.
func (l *Library) Index() *Index {
	if l.index == nil {
		return l.newIndex()
	}
	return l.index()
}

func (l *Library) newIndex() *Index {
	x := &Index{library: l, byName: map[string][]Target{}}
	for _, listing := range slices.Concat(l.Listings, l.Others) {
		x.targets = append(x.targets, Target{Listing: listing, Name: listing.Title()})
		x.targets = append(x.targets, listing.guests()...)
	}
	for _, target := range x.targets {
		x.searchable = append(x.searchable, Searchable(target.Name))
		key := linkKey(target.Name)
		x.byName[key] = append(x.byName[key], target)
		if byFile := linkKey(Stem(target.Path)); target.Member == 0 && byFile != key {
			x.byName[byFile] = append(x.byName[byFile], target)
		}
	}
	return x
}

// guests lists the people who exist only in a listing's scene.
func (l *Listing) guests() (guests []Target) {
	if s := Scenes.Listed(l); s != nil {
		for _, m := range s.Members {
			if m.File == "" {
				guests = append(guests, Target{Listing: l, Name: m.Name(), Member: m.ID})
			}
		}
	}
	return guests
}

// linkKey is equal for names that differ only in letter case, in accents, or in signs that a file's name cannot hold.
func linkKey(name string) string { return Searchable(SafeName(note.Linkable(name))) }

// Targets lists all that can be linked to: the characters first.
func (x *Index) Targets() []Target { return x.targets }

// Find gives what a link in a file leads to. Of namesakes it takes the one that is spelt as the link is, then one with
// a file of its own, and then the nearest.
func (x *Index) Find(link note.Link, from string) (target Target, found bool) {
	folders, name := splitLink(cmp.Or(link.Name, filepath.Base(from)))
	candidates := x.byName[linkKey(link.Name)] // the slash may be part of the name
	if link.Name == "" || candidates == nil {
		candidates = x.byName[linkKey(name)]
	}
	if len(candidates) == 0 {
		return Target{}, false
	}
	return slices.MinFunc(candidates, func(a, b Target) int {
		return cmp.Or(
			prefer(link.Name == "" && a.Path == from, link.Name == "" && b.Path == from),
			prefer(a.isIn(folders), b.isIn(folders)),
			prefer(a.hasExtensionOf(link.Name), b.hasExtensionOf(link.Name)),
			prefer(strings.EqualFold(a.Name, name), strings.EqualFold(b.Name, name)),
			prefer(a.Member == 0 || a.Path == from, b.Member == 0 || b.Path == from),
			cmp.Compare(stepsBetween(from, a.Path), stepsBetween(from, b.Path)))
	}), true
}

// splitLink parts a link's name into its folders and a name without an extension.
func splitLink(name string) (folders, stem string) {
	folders, stem = path.Split(name)
	if kindFor(stem).claims(stem) {
		stem = strings.TrimSuffix(stem, path.Ext(stem))
	}
	return strings.Trim(folders, "./"), stem
}

func (t Target) isIn(folders string) bool {
	return folders != "" && strings.HasSuffix(Searchable("/"+filepath.ToSlash(t.Place)), Searchable("/"+folders))
}

func (t Target) hasExtensionOf(name string) bool { return t.Member == 0 && t.Kind.claims(name) }

// prefer sorts that of two things first for which something holds.
func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// stepsBetween counts the folders on the way from one file to another.
func stepsBetween(from, to string) int {
	way, _ := filepath.Rel(filepath.Dir(from), to) // from a file that has no place yet, all are as far
	return strings.Count(way, string(filepath.Separator))
}

// Complete lists the first few targets that a link in a file could lead to, by the beginning of its name. Those that
// begin so come first, and then the nearest.
func (x *Index) Complete(beginning, from string, most int) (offers []Target) {
	wanted := Searchable(beginning)
	folder := filepath.Dir(from)
	const ranks = 6
	var byRank [ranks][]Target
	for i, target := range x.targets {
		at := strings.Index(x.searchable[i], wanted)
		if at < 0 || target.Path == from && target.Member == 0 {
			continue
		}
		rank := 4 // within a word
		if at == 0 {
			rank = 0
		} else if x.searchable[i][at-1] == ' ' {
			rank = 2
		}
		if filepath.Dir(target.Path) != folder {
			rank++
		}
		if len(byRank[rank]) < most {
			byRank[rank] = append(byRank[rank], target)
		}
	}
	offers = slices.Concat(byRank[:]...)
	if len(offers) == 0 {
		return nil
	}
	return offers[:min(len(offers), most)]
}
