package model

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/model/internal/merge"
	"traitsmith/rules"
)

// version is one of the campaign's characters.
type version struct {
	path     string
	document *Document
	sheet    *rules.Sheet
}

// Receive compares players' files with the newest versions of the campaign's characters.
// It gives what it can, and an error for the rest. Any goroutine may call it.
func (f *Files) Receive(paths ...string) (imports []*Import, err error) {
	own, _ := CharacterFiles(f.Library().Folder) // the library lists what cannot be read
	var versions []version
	for _, path := range own {
		if sheet, err := f.Newest(path); err == nil {
			versions = append(versions, version{path: path, sheet: sheet})
		}
	}
	for _, open := range f.opened() {
		if _, err := os.Stat(open.path); err != nil { // it has no file, or none any more
			versions = append(versions, version{document: open.document, sheet: open.sheet})
		}
	}
	for _, path := range paths {
		received, failure := f.receive(path, versions)
		if err = errors.Join(err, failure); failure == nil {
			imports = append(imports, received)
		}
	}
	return imports, err
}

func (f *Files) receive(path string, versions []version) (*Import, error) {
	arrived, err := f.Newest(path)
	if err != nil {
		return nil, err
	}
	house := f.House(arrived.Rules)
	if house.Err != nil {
		return nil, fmt.Errorf("%s cannot be judged until the house rules are mended: %w", filepath.Base(path), house.Err)
	}
	i := &Import{Path: path, Inside: f.Library().Holds(path), arrived: arrived, theirs: house.Rules.Evaluate(arrived.Build)}
	b := arrived.Build
	sent := f.recall(b.SentCopy, b.Identity, house.Rules)
	known := versionOf(cmp.Or(sent, arrived).Build, versions, path)
	i.Known, i.KnownPath, i.document = known.sheet, known.path, known.document
	if i.Known == nil {
		sent = nil // a character that the campaign no longer has comes back with no grants
	}
	i.Claims = i.claims(sent)
	if i.Known != nil {
		base := sent
		if last := i.Known.Build.LastImport; sent != nil && strings.HasPrefix(last, b.SentCopy) { // the player has played on since
			base = cmp.Or(f.recall(last, b.Identity, house.Rules), sent)
		}
		i.Changes, i.Granted = merge.Compare(base, i.ours(), i.theirs), merge.GrantsBeyond(i.Known, i.theirs)
	}
	return i, nil
}

// versionOf finds the same character by its identity, or where one of the two has none, by its name. It passes over the
// file itself. Among several, a player's copy comes last, and the shortest file name is taken for the original.
func versionOf(b *rules.Build, versions []version, itself string) (best version) {
	var bestRank []int
	for _, v := range versions {
		own := v.sheet.Build
		identified := own.Identity != "" && b.Identity != ""
		namesake := b.Name != "" && rules.Fold(own.Name) == rules.Fold(b.Name)
		if own.System != b.System || identified && own.Identity != b.Identity || !identified && !namesake || disk.Same(v.path, itself) {
			continue
		}
		rank := []int{firstIf(own.SentCopy == ""), firstIf(identified), firstIf(namesake), firstIf(v.path != ""), len(filepath.Base(v.path))}
		if bestRank == nil || slices.Compare(rank, bestRank) < 0 {
			best, bestRank = v, rank
		}
	}
	return best
}

func firstIf(preferred bool) int {
	if preferred {
		return 0
	}
	return 1
}
