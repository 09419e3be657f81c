package campaign

import (
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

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

// MarkOpen marks the row of the file that is in view. It scrolls nothing, and leaves the mark on a folder while no file
// is in view, since the folder's page may be.
func (p *Panel) MarkOpen(path string) {
	if path == p.open {
		return
	}
	p.open = path
	current, isMarked := p.list.Marked()
	if isMarked && current.Listing != nil && !isOfFile(current, path) {
		p.list.Mark(-1)
	}
	p.awaitsRow = path != ""
	p.markAwaited()
}

// markAwaited is tried again as the library changes, since a file that was just saved has no row yet.
func (p *Panel) markAwaited() {
	if !p.awaitsRow {
		return
	}
	at := slices.IndexFunc(p.list.Items(), func(r row) bool { return isOfFile(r, p.open) })
	if current, isMarked := p.list.Marked(); at >= 0 && !(isMarked && isOfFile(current, p.open)) {
		p.list.Mark(at)
	}
	p.awaitsRow = at < 0 || p.library.Pending > 0
}

// isOfFile compares the names first, since asking the disk about every row would be slow.
func isOfFile(r row, path string) bool {
	return r.Listing != nil && strings.EqualFold(filepath.Base(r.Path), filepath.Base(path)) &&
		model.IsSameFile(r.Path, path)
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
