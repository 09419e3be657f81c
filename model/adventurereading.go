package model

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"traitsmith/model/internal/disk"
	"traitsmith/rules/scene"
)

// Adventure is a folder with all that is below it, as it is to be printed or weighed.
// Its listings hold the unsaved edits of open tabs, and its scenes have the newest files of their casts.
// A listing whose file could not be read has an Err.
type Adventure struct {
	Outline            // of the folder itself
	Below   []Outline  // of its subfolders, each before its own
	People  []*Listing // the character files in all of those
	Library *Library   // the campaign around it, with the same listings, for following links

	// Warnings says, by the path of a scene, what that scene could not take from the campaign.
	Warnings map[string][]string
}

// AllParts lists the folder's parts, and after them those of its subfolders.
func (a *Adventure) AllParts() []Part {
	parts := slices.Clone(a.Parts)
	for _, outline := range a.Below {
		parts = append(parts, outline.Parts...)
	}
	return parts
}

// Failures lists the orders and the files that could not be read.
func (a *Adventure) Failures() (failures []error) {
	for _, outline := range append([]Outline{a.Outline}, a.Below...) {
		failures = append(failures, outline.Err)
		for _, listing := range outline.Listings() {
			failures = append(failures, listing.Err)
		}
	}
	for _, person := range a.People {
		failures = append(failures, person.Err)
	}
	return slices.DeleteFunc(failures, func(err error) bool { return err == nil })
}

// AdventureReader takes note of the unsaved edits, so call it on the documents' goroutine. Any goroutine may then call
// the function that it gives, which reads the folder afresh. No campaign need be open.
func (f *Files) AdventureReader(folder string) (read func(context.Context) (*Adventure, error)) {
	edits := f.unsavedEdits()
	mendLinks := f.unsavedRenamings()
	return func(ctx context.Context) (*Adventure, error) {
		folder := absolute(folder)
		if _, err := os.ReadDir(folder); err != nil {
			return nil, fileError(folder, err)
		}
		library, err := f.libraryAround(ctx, folder)
		if err != nil {
			return nil, err
		}
		place, found := library.PlaceOf(folder)
		if !found {
			return nil, fileError(folder, errors.New("the folder is hidden, so the campaign does not list it"))
		}
		f.takeInEdits(library, edits)
		f.takeInEdits(library, mendLinks(library))
		return f.adventureIn(library, place), ctx.Err()
	}
}

// unsavedEdits goes by the paths of the documents.
func (f *Files) unsavedEdits() map[string][]byte {
	edits := map[string][]byte{}
	for _, document := range f.Documents() {
		if document.Modified() {
			edits[document.Path()] = unsavedText(document)
		}
	}
	return edits
}

// unsavedText is what a document's file would hold if it were saved now, or nil if that cannot be said.
func unsavedText(document AnyDocument) []byte {
	if edited, has := document.(interface{ encoded() []byte }); has {
		return edited.encoded()
	}
	return nil
}

func (d *Editable[T]) encoded() []byte {
	data, _ := d.kind.Encode(d.current)
	return data
}

// PlaceOf gives a folder's place in the campaign, however its path is spelt.
func (l *Library) PlaceOf(folder string) (place string, found bool) {
	for _, place := range append([]string{""}, l.Places...) {
		if disk.Same(filepath.Join(l.Folder, place), folder) {
			return place, true
		}
	}
	return "", false
}

// libraryAround reads the campaign of a folder. Of the open campaign it reads only the files that have changed.
func (f *Files) libraryAround(ctx context.Context, folder string) (*Library, error) {
	open := f.Library()
	if open.Folder == "" || !open.Holds(filepath.Join(folder, OrderName)) {
		return ReadLibrary(ctx, f.registry, f.campaignAround(folder))
	}
	return rereadLibrary(ctx, f.registry, open)
}

// campaignAround finds the top of a campaign that is not open: the folder from which the scenes' links lead to their
// characters, or else the nearest with a journal or rules, or else the folder itself.
func (f *Files) campaignAround(folder string) string {
	paths, _ := Scenes.filesIn(folder) // the library reports what cannot be read
	for _, path := range paths {
		if opened, err := Scenes.opened(f.registry, path); err == nil {
			document := &SceneDocument{Editable: opened}
			f.campaignOf(document)
			if document.campaign != "" && disk.Within(document.campaign, folder) {
				return document.campaign
			}
		}
	}
	marksTheTop := func(entry os.DirEntry) bool {
		return strings.EqualFold(entry.Name(), JournalName) || IsRulesFile(entry.Name())
	}
	for _, around := range slices.Backward(foldersAround(filepath.Join(folder, OrderName))) {
		if strings.HasPrefix(filepath.Base(around), ".") { // no campaign above it would list the folder
			break
		}
		if entries, _ := os.ReadDir(around); slices.ContainsFunc(entries, marksTheTop) {
			return around
		}
	}
	return folder
}

// takeInEdits changes a library that nobody else has yet.
func (f *Files) takeInEdits(library *Library, edits map[string][]byte) {
	reader := NewReader(f.registry)
	for path, data := range edits {
		isItsFile := func(listing *Listing) bool {
			return filepath.Base(listing.Path) == filepath.Base(path) && disk.Same(listing.Path, path)
		}
		for _, listings := range [][]*Listing{library.Listings, library.Others} {
			if at := slices.IndexFunc(listings, isItsFile); at >= 0 && data != nil {
				listings[at] = &Listing{Path: listings[at].Path, Place: listings[at].Place}
				listings[at].fill(reader, data, nil)
				listings[at].index()
			}
		}
	}
}

// adventureIn also changes the library, which gets the scenes with their newest casts.
func (f *Files) adventureIn(library *Library, place string) *Adventure {
	a := &Adventure{Library: library, People: library.PeopleIn(place), Warnings: map[string][]string{}}
	for i, listing := range library.Others {
		if s := Scenes.Listed(listing); s != nil && isWithin(place, listing.Place) {
			renewed := *listing
			renewed.content, a.Warnings[listing.Path] = f.UpToDate(sceneOfFile(listing.Path, s))
			library.Others[i] = &renewed
		}
	}
	library.arrange()
	library.index = sync.OnceValue(library.newIndex)
	outlines := library.Outlines(place)
	a.Outline = outlines[0]
	a.Below = outlines[1:]
	return a
}

// sceneOfFile is a document that no tab has, so any goroutine may use it.
func sceneOfFile(path string, s *scene.Scene) *SceneDocument {
	document := &SceneDocument{Editable: Scenes.unsaved(s)}
	document.path = path
	return document
}
