package gamefile

import (
	"slices"
	"strconv"
	"sync"

	"traitsmith/resources"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/mistake"
)

const (
	editionKey   = "edition"
	mostEditions = 20
	longestText  = 5000       // in bytes; a sheet may print it a thousand times
	mostBytes    = 30_000_000 // of all the editions, each of which is loaded whole
)

// File is a game's file, parted into its editions.
type File struct {
	ID       string
	BuiltIn  bool
	Lines    []Line                 // of a game that is not built in
	Editions [][]tomldoc.Assignment // what each says, from the first; the later ones without their "edition.N"
	mistakes mistake.List           // in its lines, which are left out
}

// Line is one assignment of a file, as a character carries it.
type Line struct {
	Text    string
	Edition int
	Path    []string // without its "edition.N"
}

// Texts gives the whole file, one assignment to a line.
func (f *File) Texts() (texts []string) {
	for _, line := range f.Lines {
		texts = append(texts, line.Text)
	}
	return texts
}

// Read parts the text of a GM's own game. Its error is for a text that cannot be loaded at all.
// Lesser mistakes are reported when an edition is loaded.
func Read(id, text string) (*File, error) {
	f, err := read(id, text)
	if err != nil {
		return nil, err
	}
	if len(f.Lines)+len(f.mistakes) == 0 {
		return nil, mistake.New(mistake.EmptyGame)
	}
	f.supply(1, Supplied())
	return f, nil
}

// ReadBuiltIn reads a built-in game as far as some edition.
func ReadBuiltIn(id string, edition int) (*File, error) {
	text := resources.Catalogue(id)
	for later := 2; later <= edition; later++ {
		text += resources.Edition(id, later)
	}
	f, err := read(id, text)
	if err != nil {
		return nil, err
	}
	f.BuiltIn = true
	f.Lines = nil // nobody carries a built-in game
	if edition > 1 {
		f.supply(2, common())
	}
	return f, nil
}

var (
	// Supplied is the entries that a GM's own game has unless it writes its own.
	Supplied = parsedOnce(resources.Usual + resources.Common)
	common   = parsedOnce(resources.Common)
)

func parsedOnce(embedded string) func() []tomldoc.Assignment {
	return sync.OnceValue(func() []tomldoc.Assignment {
		assignments, err := tomldoc.Parse(embedded)
		if err != nil {
			panic(err)
		}
		return assignments
	})
}

// parse gives the sound lines of a text, and the mistakes in the others. If one of those cannot be placed in an entry,
// they are an error, since all that names the lost entry would seem mistaken too.
func parse(text string) ([]tomldoc.Assignment, mistake.List, error) {
	all, err := tomldoc.Parse(text)
	mistakes := mistake.In(err)
	if slices.ContainsFunc(mistakes, func(m mistake.Mistake) bool { return m.Path == nil }) {
		return nil, nil, err
	}
	return all, mistakes, nil
}

func read(id, text string) (*File, error) {
	all, mistakes, err := parse(text)
	if err != nil {
		return nil, err
	}
	for i := range mistakes {
		_, mistakes[i].Path = EditionOf(mistakes[i].Path)
	}
	f := &File{ID: id, Lines: make([]Line, 0, len(all)), mistakes: mistakes}
	f.Editions = [][]tomldoc.Assignment{make([]tomldoc.Assignment, 0, len(all))}
	size := 0
	for _, a := range all {
		size += f.add(a)
		if size*len(f.Editions) > mostBytes {
			return nil, mistake.New(mistake.GameTooLarge, "30 MB").At(a.Line)
		}
	}
	newest := len(f.Editions)
	for edition := 2; edition < newest; edition++ {
		if f.Editions[edition-1] == nil {
			missing := mistake.New(mistake.MissingEdition, strconv.Itoa(newest), strconv.Itoa(edition))
			f.mistakes = append(f.mistakes, missing.At(f.Editions[newest-1][0].Line))
		}
	}
	return f, nil
}

// add puts an assignment into its edition, and gives its size in bytes.
func (f *File) add(a tomldoc.Assignment) int {
	line := Line{Text: a.String()}
	line.Edition, line.Path = EditionOf(a.Path)
	switch {
	case line.Edition == 0:
		f.mistakes = append(f.mistakes, mistake.New(mistake.BadEditionKey).At(a.Line, a.Path...))
	case a.LongestText > longestText:
		f.mistakes = append(f.mistakes, mistake.New(mistake.TooLong, "5,000 bytes").At(a.Line, line.Path...))
	default:
		for len(f.Editions) < line.Edition {
			f.Editions = append(f.Editions, nil)
		}
		a.Path = line.Path
		f.Editions[line.Edition-1] = append(f.Editions[line.Edition-1], a)
		f.Lines = append(f.Lines, line)
	}
	return len(line.Text)
}

// EditionOf parts a key of a game's file into its edition and the rest. The edition is 0 if it is not a sound one.
func EditionOf(path []string) (edition int, rest []string) {
	if path[0] != editionKey {
		return 1, path
	}
	if len(path) > 2 {
		edition, _ = strconv.Atoi(path[1])
	}
	if edition < 2 || edition > mostEditions {
		return 0, path
	}
	return edition, path[2:]
}

// supply adds entries to an edition, as far as that has none of their ids.
func (f *File) supply(edition int, entries []tomldoc.Assignment) {
	own := map[Key]bool{}
	for _, a := range f.Editions[edition-1] {
		own[keyOf(a.Path)] = true
	}
	for _, a := range entries {
		if !own[keyOf(a.Path)] {
			a.Line = 0
			f.Editions[edition-1] = append(f.Editions[edition-1], a)
		}
	}
}

// HouseRules is a file of house rules, taken apart.
type HouseRules struct {
	Assignments []tomldoc.Assignment
	Edition     int // that they are for, or 0 if they do not say
	EditionLine int
	mistakes    mistake.List
}

// ReadHouseRules is [Read] for house rules.
func ReadHouseRules(text string) (HouseRules, error) {
	all, mistakes, err := parse(text)
	h := HouseRules{Assignments: all, mistakes: mistakes}
	at := slices.IndexFunc(all, func(a tomldoc.Assignment) bool { return a.Path[0] == editionKey })
	if at < 0 {
		return h, err
	}
	edition, _ := strconv.Atoi(all[at].Text())
	if edition < 1 || len(all[at].Path) > 1 {
		h.mistakes = append(h.mistakes, mistake.New(mistake.BadEdition).At(all[at].Line, editionKey))
		return h, nil
	}
	h.Edition = edition
	h.EditionLine = all[at].Line
	return h, nil
}

// IsEmpty reports whether they say nothing at all.
func (h HouseRules) IsEmpty() bool { return len(h.Assignments)+len(h.mistakes) == 0 }
