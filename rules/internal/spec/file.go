package spec

import (
	"fmt"
	"slices"
	"strconv"

	"traitsmith/rules/internal/tomldoc"
)

const (
	editionKey   = "edition"
	mostEditions = 20
	longestText  = 5000      // in bytes; a sheet may print it a thousand times
	mostBytes    = 5_000_000 // of all the editions, each of which is loaded whole
)

// File is a game's file, parted into its editions.
type File struct {
	ID       string
	BuiltIn  bool
	Lines    []string               // the whole file, one assignment to a line
	Places   []Place                // of each of those lines
	Editions [][]tomldoc.Assignment // what each says, from the first; the later ones without their "edition.N"
}

// Place is what a line of a file is about.
type Place struct {
	Edition int
	Path    []string // without its "edition.N"
}

// Read parts a game's text.
func Read(id, text string) (*File, error) {
	all, err := tomldoc.Parse(text)
	if err != nil {
		return nil, err
	}
	f, size := &File{ID: id, Editions: make([][]tomldoc.Assignment, 1)}, 0
	f.Lines, f.Editions[0] = slices.Grow(f.Lines, len(all)), slices.Grow(f.Editions[0], len(all))
	for _, a := range all {
		f.Lines = append(f.Lines, a.String())
		size += len(f.Lines[len(f.Lines)-1])
		edition, err := f.editionOf(&a)
		switch {
		case err != nil:
			return nil, err
		case a.LongestText > longestText:
			return nil, &tomldoc.Error{Line: a.Line, Cause: "this text has more than 5,000 bytes, which is the limit", Path: a.Path}
		case size*len(f.Editions) > mostBytes:
			return nil, &tomldoc.Error{Line: a.Line, Cause: "the game has more than 5 MB, counted once for each edition, which is the limit"}
		}
		f.Editions[edition-1] = append(f.Editions[edition-1], a)
		f.Places = append(f.Places, Place{edition, a.Path})
	}
	if gap := slices.IndexFunc(f.Editions[1:], func(said []tomldoc.Assignment) bool { return said == nil }); gap >= 0 {
		last := f.Editions[len(f.Editions)-1]
		return nil, &tomldoc.Error{Line: last[0].Line, Cause: fmt.Sprintf("there is an edition %d, but no edition %d", len(f.Editions), gap+2)}
	}
	return f, nil
}

// Editions parts assignments as [Read] does, whatever else is wrong with them.
func Editions(all []tomldoc.Assignment) ([][]tomldoc.Assignment, error) {
	f := &File{Editions: make([][]tomldoc.Assignment, 1)}
	for _, a := range all {
		edition, err := f.editionOf(&a)
		if err != nil {
			return nil, err
		}
		f.Editions[edition-1] = append(f.Editions[edition-1], a)
	}
	return f.Editions, nil
}

// Supply adds entries to an edition, as far as that has none of their ids.
func (f *File) Supply(edition int, entries []tomldoc.Assignment) {
	own := map[Key]bool{}
	for _, a := range f.Editions[edition-1] {
		own[keyOf(a)] = true
	}
	said := slices.Grow(f.Editions[edition-1], len(entries))
	for _, a := range entries {
		if !own[keyOf(a)] {
			a.Line = 0
			said = append(said, a)
		}
	}
	f.Editions[edition-1] = said
}

// editionOf takes the edition off an assignment's path, and makes room for it.
func (f *File) editionOf(a *tomldoc.Assignment) (int, error) {
	if a.Path[0] != editionKey {
		return 1, nil
	}
	edition := 0
	if len(a.Path) > 2 {
		edition, _ = strconv.Atoi(a.Path[1])
	}
	if edition < 2 || edition > mostEditions {
		return 0, &tomldoc.Error{Line: a.Line,
			Cause: "a game's file is its edition 1; write what a later one changes as [edition.2.KIND.ID], up to edition 20"}
	}
	a.Path = a.Path[2:]
	for len(f.Editions) < edition {
		f.Editions = append(f.Editions, nil)
	}
	return edition, nil
}

// NamedEdition is the edition that house rules are for, and the line that says so. Without one it is 0.
func NamedEdition(house []tomldoc.Assignment) (edition, line int, err error) {
	for _, a := range house {
		if a.Path[0] != editionKey {
			continue
		}
		edition, _ = strconv.Atoi(a.Text())
		if edition < 1 || len(a.Path) > 1 {
			return 0, a.Line, &tomldoc.Error{Line: a.Line, Cause: "edition must be a whole number from 1, such as edition = 2"}
		}
		return edition, a.Line, nil
	}
	return 0, 0, nil
}
