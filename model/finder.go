package model

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

// finder finds the files of characters that a scene or a step remembers, within one campaign.
// It never goes by a name alone.
type finder struct {
	campaign string
	library  *Library
	newest   func(path string) (*rules.Sheet, error)
	// strict is for a fight that has begun, whose ending writes to the files. The identity alone is then not enough:
	// the path or the name must match too.
	strict  bool
	claimed []string // the files that have been found, which belong to nobody else
}

// found is a character's file, and its newest version.
type found struct {
	path  string
	sheet *rules.Sheet
}

func (f *Files) finderIn(campaign string) *finder {
	return &finder{campaign: campaign, library: f.Library(), newest: f.NewestOfMany()}
}

var errNotFound = errors.New("was not found")

// find gives the file of a character as it was last known.
func (fi *finder) find(link string, known *character.Build) (found, error) {
	at, err := fi.atLink(link, func(b *character.Build) bool { return fi.isSame(b, known) })
	if err == errNotFound {
		at, err = fi.moved(known)
	}
	if err != nil {
		return at, fmt.Errorf("the file of %s %w", known.Title(), err)
	}
	return at, nil
}

// isSame compares the character in a file with the one that was in that place. A scene may have been cast before
// its characters had identities, and the whole profile then stands in for that.
func (fi *finder) isSame(b, known *character.Build) bool {
	switch {
	case b.System != known.System:
		return false
	case known.Identity != "":
		return b.Identity == known.Identity
	}
	return !fi.strict || sameProfile(b, known)
}

func sameProfile(a, b *character.Build) bool {
	return a.System == b.System && a.Name == b.Name && maps.Equal(a.Details, b.Details) && slices.Equal(a.Tags, b.Tags)
}

// atLink gives the file that a link leads to, if its character is the one that is wanted.
func (fi *finder) atLink(link string, wanted func(*character.Build) bool) (found, error) {
	path := filepath.Join(fi.campaign, filepath.FromSlash(link))
	if _, gone := os.Stat(path); gone != nil || fi.campaign == "" || slices.Contains(fi.claimed, path) {
		return found{}, errNotFound
	}
	sheet, err := fi.newest(path)
	if failure, unreadable := errors.AsType[*FileError](err); unreadable {
		return found{}, fmt.Errorf("cannot be read: %s", failure.Reason())
	}
	if err != nil || !wanted(sheet.Build) {
		return found{}, errNotFound
	}
	fi.claimed = append(fi.claimed, path)
	return found{path, sheet}, nil
}

// moved finds the only file that has a character's identity.
func (fi *finder) moved(known *character.Build) (found, error) {
	if known.Identity == "" || fi.campaign == "" {
		return found{}, errNotFound
	}
	var matches []found
	for _, path := range fi.candidates(known.Identity) {
		sheet, err := fi.newest(path)
		if err != nil || slices.Contains(fi.claimed, path) {
			continue
		}
		if b := sheet.Build; fi.isSame(b, known) && (!fi.strict || b.Name == known.Name) {
			matches = append(matches, found{path, sheet})
		}
	}
	if len(matches) != 1 {
		return found{}, errNotFound
	}
	fi.claimed = append(fi.claimed, matches[0].path)
	return matches[0], nil
}

// candidates lists the files that may have an identity. The library knows them, if this is its campaign.
func (fi *finder) candidates(identity string) (paths []string) {
	if fi.campaign != fi.library.Folder {
		paths, _ = CharacterFiles(fi.campaign) // what cannot be read is not found
		return paths
	}
	for _, listing := range fi.library.Listings {
		if listing.Sheet != nil && listing.Sheet.Build.Identity == identity {
			paths = append(paths, listing.Path)
		}
	}
	return paths
}
