package model

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/gamefile"
)

// CollectionSuffix ends the name of a collection's file, which is SYSTEM.NAME.collection.toml.
const CollectionSuffix = ".collection.toml"

// IsCollectionFile reports whether a name is that of a collection.
func IsCollectionFile(path string) bool { return systemOf(path, CollectionSuffix) != "" }

// CollectionSystem is the id of the game that a collection's file is named for.
func CollectionSystem(path string) string {
	system, _, _ := strings.Cut(systemOf(path, CollectionSuffix), ".")
	return system
}

// CollectionName is the part of a collection's file name that tells it from the game's others.
func CollectionName(path string) string {
	_, name, _ := strings.Cut(systemOf(path, CollectionSuffix), ".")
	return name
}

// collectionsAmong lists a system's collections among a folder's files, in the order of their names.
func collectionsAmong(folder string, entries []fs.DirEntry, system string) (paths []string) {
	for _, entry := range entries {
		if system != "" && strings.HasPrefix(systemOf(entry.Name(), CollectionSuffix)+".", system+".") {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// collectionsAbove lists those of the nearest folder that has any, from a folder upwards.
func collectionsAbove(folder, system string) []string {
	for folder = absolute(folder); ; folder = filepath.Dir(folder) {
		entries, _ := os.ReadDir(folder) // a folder above may well be closed to us
		if paths := collectionsAmong(folder, entries, system); paths != nil || folder == filepath.Dir(folder) {
			return paths
		}
	}
}

// knownCollections keeps what was last read for each game. Every tab, export and scan asks for the campaign's rules
// afresh, and a bestiary is too large to be read and compiled again for each of them.
var knownCollections = struct {
	sync.Mutex
	bySystem map[string]readCollections
}{bySystem: map[string]readCollections{}}

type readCollections struct {
	*rules.Collections
	stamps map[*gamefile.Collection]disk.Stamp
}

// loadCollections gives the same value for as long as the files stay the same. It is nil if there are none.
func loadCollections(system string, paths []string) (_ *rules.Collections, failures error) {
	if paths == nil {
		return nil, nil
	}
	knownCollections.Lock()
	defer knownCollections.Unlock()
	last := knownCollections.bySystem[system]
	next := readCollections{&rules.Collections{}, map[*gamefile.Collection]disk.Stamp{}}
	for _, path := range paths {
		stamp := disk.StampOf(path)
		file, err := last.reread(absolute(path), stamp)
		if err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		next.Files = append(next.Files, file)
		next.stamps[file] = stamp
	}
	if last.Collections != nil && slices.Equal(last.Files, next.Files) {
		next.Collections = last.Collections
	}
	knownCollections.bySystem[system] = next
	return next.Collections, failures
}

func (r readCollections) reread(path string, now disk.Stamp) (*gamefile.Collection, error) {
	var known *gamefile.Collection
	for file := range r.stamps {
		if file.Path == path {
			known = file
		}
	}
	if known != nil && r.stamps[known].SurelyMatches(now) {
		return known, nil
	}
	text, err := ReadText(path)
	if err != nil || known != nil && known.Text == text {
		return known, err
	}
	return gamefile.NewCollection(path, text), nil
}

// CollectionErrors gives an error for each collection of which some rules have left something out.
func CollectionErrors(rs *rules.RuleSet) (errs []error) {
	for _, leftOut := range rs.LeftOut() {
		errs = append(errs, fileError(leftOut.Path, leftOut.Mistakes.Err()))
	}
	return errs
}

// brokenCollection is the error of a collection that has no entry that can be read, if there is one.
func brokenCollection(rs *rules.RuleSet) error {
	at := slices.IndexFunc(rs.LeftOut(), func(leftOut rules.CollectionMistakes) bool { return leftOut.IsBroken })
	if at < 0 {
		return nil
	}
	return CollectionErrors(rs)[at]
}

// collectionMistakesOver tells of the items and actions that fit no edition of a game.
func (c CampaignRules) collectionMistakesOver(book *rules.RuleSet) (errs []error) {
	for edition := book.Editions(); edition > 0 && c.changesCharacters(); edition-- {
		other, _ := book.InEdition(edition) // each was read with the game
		found := CollectionErrors(c.Over(other).Rules)
		if found == nil {
			return nil
		} else if errs == nil {
			errs = found
		}
	}
	return errs
}

func (c CampaignRules) changesCharacters() bool {
	mayChange := func(file *gamefile.Collection) bool { return file.MayChangeCharacters() }
	return c.HasCollections() && slices.ContainsFunc(c.collections.Files, mayChange)
}

// Collections lists the paths of the campaign's collections for a game.
func (l *Library) Collections(system string) []string {
	entries, _ := os.ReadDir(l.Folder) // the library tells of a folder that cannot be read
	return collectionsAmong(l.Folder, entries, system)
}
