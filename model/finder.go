package model

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/rules"
)

// Link is how a scene's member names a character's file.
func (l *Library) Link(path string) string { return linkFrom(l.Folder, path) }

func linkFrom(campaign, path string) string {
	if relative, err := filepath.Rel(campaign, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// finder finds the files of characters that a scene or a step remembers. It never goes by a name alone.
type finder struct {
	library *Library
	newest  func(path string) (*rules.Sheet, error)
	folders []string // that may be the campaign which the links start from, the likeliest first
	isSaved bool     // the links are those of a scene with a file, so the folders are the ones that they were made in

	home    string   // the folder in which a link has led to its character
	claimed []string // the files that have been found, which belong to nobody else
}

// found is a character's file, and its newest version.
type found struct {
	path, link string
	sheet      *rules.Sheet
}

// finderFor looks around a scene's file, or without one, in the open campaign.
func (f *Files) finderFor(scenePath string) *finder {
	library := f.Library()
	fi := &finder{library: library, newest: f.NewestOfMany()}
	if scenePath != "" {
		fi.isSaved = true
		scenePath, _ = filepath.Abs(scenePath) // it has been read, so its folder is known
		for folder := filepath.Dir(scenePath); !slices.Contains(fi.folders, folder); folder = filepath.Dir(folder) {
			fi.folders = append(fi.folders, folder)
		}
	}
	if library.Folder != "" && (scenePath == "" || library.Holds(scenePath)) {
		fi.folders = slices.Insert(fi.folders, 0, library.Folder)
	}
	return fi
}

// find gives the file of a character as it was last known. Strict is for a fight that has begun, whose ending writes
// to that file: two of the identity, the link and the name must then agree, and the identity always if there is one.
func (fi *finder) find(link string, known *rules.Build, strict bool) (found, error) {
	at, err := fi.atLink(link, known, strict)
	if err == errNotFound {
		at, err = fi.moved(known, strict)
	}
	if err == errNotFound && !strict && fi.isSaved {
		at, err = fi.rewritten(link, known)
	}
	if err != nil {
		return at, fmt.Errorf("the file of %s %w", known.Title(), err)
	}
	return at, nil
}

var errNotFound = errors.New("was not found")

func (fi *finder) atLink(link string, known *rules.Build, strict bool) (found, error) {
	for _, folder := range fi.folders {
		path := filepath.Join(folder, filepath.FromSlash(link))
		sheet, err := fi.newest(path)
		if _, gone := os.Stat(path); gone != nil || slices.Contains(fi.claimed, path) {
			continue
		} else if failure, unreadable := errors.AsType[*FileError](err); unreadable {
			return found{}, fmt.Errorf("cannot be read: %s", failure.Reason())
		}
		b := sheet.Build
		isSame := b.Identity == known.Identity
		if known.Identity == "" { // as in a scene that was cast before its characters had identities
			isSame = !strict || b.Name == known.Name
		}
		if isSame && b.System == known.System {
			fi.home = folder
			fi.claimed = append(fi.claimed, path)
			return found{path, link, sheet}, nil
		}
	}
	return found{}, errNotFound
}

// rewritten finds a character whose file has been written anew without its identity, as a script may do.
func (fi *finder) rewritten(link string, known *rules.Build) (found, error) {
	at, err := fi.atLink(link, &rules.Build{System: known.System, Name: known.Name}, true)
	if err == nil && at.sheet.Build.Identity != "" {
		return found{}, errNotFound
	}
	return at, err
}

// moved finds the only file that has a character's identity.
func (fi *finder) moved(known *rules.Build, strict bool) (found, error) {
	if known.Identity == "" {
		return found{}, errNotFound
	}
	campaign, paths := fi.candidates(known.Identity)
	var matches []found
	for _, path := range paths {
		sheet, err := fi.newest(path)
		if err != nil || slices.Contains(fi.claimed, path) {
			continue
		}
		if b := sheet.Build; b.Identity == known.Identity && b.System == known.System && (!strict || b.Name == known.Name) {
			matches = append(matches, found{path, linkFrom(campaign, path), sheet})
		}
	}
	if len(matches) != 1 {
		return found{}, errNotFound
	}
	fi.claimed = append(fi.claimed, matches[0].path)
	return matches[0], nil
}

// candidates lists the files that may have an identity, and the campaign that they are in.
func (fi *finder) candidates(identity string) (campaign string, paths []string) {
	if fi.library.Folder == "" && fi.folders != nil {
		campaign = cmp.Or(fi.home, fi.folders[0])
		paths, _ = CharacterFiles(campaign) // what cannot be read is not found
		return campaign, paths
	}
	for _, listing := range fi.library.Listings {
		if listing.Sheet != nil && listing.Sheet.Build.Identity == identity {
			paths = append(paths, listing.Path)
		}
	}
	return fi.library.Folder, paths
}
