package model

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"

	"traitsmith/rules"
	"traitsmith/rules/generate"
)

// ListsReader takes note of the open notes, so call it on the documents' goroutine. Any goroutine may then call the
// function that it gives, which finds what the campaign's notes list for the generator. That may take a moment.
func (f *Files) ListsReader(rs *rules.RuleSet) (read func() *generate.Lists) {
	library := f.Library()
	open := map[string]*Note{}
	for _, document := range f.Documents() {
		if d, isNote := document.(*NoteDocument); isNote {
			open[d.path] = d.current
		}
	}
	return func() *generate.Lists {
		lists := generate.NewLists(rs)
		for _, listing := range library.Others {
			if n := cmp.Or(open[listing.Path], Notes.Listed(listing)); n != nil {
				lists.Read(Stem(listing.Path), n.Note)
			}
		}
		return lists
	}
}

// ListsIn reads them from a note, or from all the notes in a folder and below it.
func ListsIn(rs *rules.RuleSet, path string) (*generate.Lists, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	if !info.IsDir() {
		return readLists(rs, []string{path})
	}
	paths, failures := Notes.filesIn(path)
	lists, err := readLists(rs, paths)
	return lists, errors.Join(append(failures, err)...)
}

// ListsAround reads them for a folder, which need not exist yet. Its campaign is the nearest folder that has a journal
// or the game's rules. Where there is none, the notes that lie in the folders above count, and all those within it.
func ListsAround(rs *rules.RuleSet, folder string, found CampaignRules) *generate.Lists {
	folder = absolute(folder)
	paths, _ := Notes.filesIn(folder)
	for at := folder; at != filepath.Dir(at); at = filepath.Dir(at) {
		if isCampaign(at, found) {
			paths, _ = Notes.filesIn(at)
			break
		}
		entries, _ := Visible(at)
		for _, entry := range entries {
			if at != folder && IsNote(entry.Name()) {
				paths = append(paths, filepath.Join(at, entry.Name()))
			}
		}
	}
	lists, _ := readLists(rs, paths) // nobody has asked for these notes, so one that fails stops nothing
	return lists
}

func isCampaign(folder string, found CampaignRules) bool {
	_, err := os.Stat(filepath.Join(folder, JournalName))
	ownRules := cmp.Or(found.HousePath, found.GamePath)
	return err == nil || ownRules != "" && filepath.Dir(absolute(ownRules)) == folder
}

func readLists(rs *rules.RuleSet, paths []string) (lists *generate.Lists, failures error) {
	lists = generate.NewLists(rs)
	for _, path := range paths {
		n, err := LoadNote(path)
		if err == nil {
			lists.Read(Stem(path), n.Note)
		}
		failures = errors.Join(failures, err)
	}
	return lists, failures
}
