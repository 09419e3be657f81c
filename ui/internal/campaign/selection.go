package campaign

import (
	"maps"
	"reflect"
	"slices"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

// sameRow reports whether two rows stand for the same file or place.
func sameRow(a, b row) bool {
	if a.Listing != nil && b.Listing != nil {
		return a.Path == b.Path && a.member() == b.member()
	}
	return a.place != "" && a.place == b.place
}

func (r row) member() scene.ID {
	if r.guest == nil {
		return 0
	}
	return r.guest.Member
}

// followCurrent moves the current row where its path cannot tell: to the character's new file after a move or a rename.
func (p *Panel) followCurrent(older *model.Library, current row, wasFirst bool) {
	if older.Pending > 0 && wasFirst { // the GM has not moved yet, and the library is still filling up
		p.list.Mark(0)
	}
	if current.Listing == nil || current.Sheet == nil || pathSet(p.library)[current.Path] {
		return
	}
	known := pathSet(older)
	isRenamed := func(r row) bool {
		isNew := r.Listing != nil && r.Sheet != nil && !known[r.Path]
		return isNew && sameButForName(r.Sheet.Build, current.Sheet.Build)
	}
	if renamed := slices.IndexFunc(p.list.Items(), isRenamed); renamed >= 0 {
		p.list.Mark(renamed)
	}
}

// untickGone keeps a tick from passing to a new document that gets the file name of one that is gone.
func (p *Panel) untickGone() {
	listed := pathSet(p.library)
	maps.DeleteFunc(p.selected, func(path string, _ bool) bool { return !listed[path] })
}

func pathSet(library *model.Library) map[string]bool {
	paths := make(map[string]bool, len(library.Listings)+len(library.Others))
	for _, listing := range slices.Concat(library.Listings, library.Others) {
		paths[listing.Path] = true
	}
	return paths
}

func sameButForName(a, b *character.Build) bool {
	renamed := a.Clone()
	renamed.Name = b.Name
	return reflect.DeepEqual(renamed, b.Clone())
}
