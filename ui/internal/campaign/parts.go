package campaign

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

func isCharacter(listing *model.Listing) bool { return listing.Kind == &model.Characters.Kind }

func charactersAmong(listings []*model.Listing) []*model.Listing {
	return slices.DeleteFunc(slices.Clone(listings), func(l *model.Listing) bool { return !isCharacter(l) })
}

// partsAmong keeps the scenes and the notes.
func partsAmong(listings []*model.Listing) []*model.Listing {
	return slices.DeleteFunc(slices.Clone(listings), isCharacter)
}

// Counted says how many there are of each kind, as in "4 scenes, 2 notes". It is empty if there are none.
func Counted(listings ...[]*model.Listing) string {
	var counts []string
	for _, kind := range model.ListedKinds() {
		count := 0
		for _, some := range listings {
			for _, listing := range some {
				if listing.Kind == kind {
					count++
				}
			}
		}
		if count > 0 {
			counts = append(counts, words.Count(count, kind.Noun))
		}
	}
	return strings.Join(counts, ", ")
}

// Rename asks for a new name for a document, and then goes on.
func Rename(files *model.Files, listing *model.Listing, then func()) {
	hint := "The " + listing.Kind.Noun + " and its file both get the new name. Links to it in your notes are updated."
	kit.Prompt("Rename", hint, listing.Title(), "Rename", func(name string) error {
		path, err := files.Rename(listing.Path, name)
		if path == listing.Path && err != nil {
			return err
		}
		then()
		if listing.Err == nil { // of a file that cannot be read, only the name was to change
			kit.Dispatch(func() { kit.Failed("The file was renamed, but something else went wrong", err) })
		}
		return nil
	})
}

// RenameAdventure asks for a new name for a folder, and then goes on with its new path.
func RenameAdventure(files *model.Files, outline model.Outline, then func(folder string)) {
	hint := "Type the folder's new name. It is also the title when you print the folder as an adventure booklet."
	if outline.Place == "" {
		hint = "Type the title to use when you print the campaign as a booklet. The campaign's folder keeps its name."
	}
	kit.Prompt("Rename", hint, outline.Title, "Rename", func(name string) (err error) {
		outline.Folder, err = files.RenameAdventure(outline.Folder, name)
		then(outline.Folder)
		return err
	})
}

// canShift reports whether some listings are parts of one adventure, which has others too.
func (p *Panel) canShift(chosen []*model.Listing) bool {
	standsApart := func(l *model.Listing) bool { return isCharacter(l) || l.IsJournal() || l.Place != chosen[0].Place }
	return len(chosen) > 0 && !slices.ContainsFunc(chosen, standsApart) &&
		len(p.library.Outline(chosen[0].Place).Listings()) > len(chosen)
}

func (p *Panel) shift(chosen []*model.Listing, by int) {
	kit.Failed("The order was not changed", p.files.Shift(pathsOf(chosen), by))
}

func (p *Panel) duplicateParts(listings []*model.Listing) (failures error) {
	for _, listing := range listings {
		failures = errors.Join(failures, p.files.DuplicatePart(listing.Path))
	}
	return failures
}

func (p *Panel) folderOf(place string) string { return filepath.Join(p.library.Folder, place) }
