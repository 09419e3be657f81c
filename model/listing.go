package model

import (
	"cmp"
	"path/filepath"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/words"
)

// Listing is a file in a library.
type Listing struct {
	Kind  *Kind
	Path  string
	Place string
	Sheet *rules.Sheet // if it is a character that could be read
	Err   error

	content              any // see [KindOf.Listed]
	title, about, system string
	prose                []string // its texts that may hold links

	stamp  disk.Stamp
	digest string
	isLink bool
	name   string // folded
	order  string // the name's sort key
	text   string // all that a search looks at
	sieve  *sieve // of that

	guestTexts []guestText
}

// ListingOf reads a file that need not be in a library.
func ListingOf(registry *rules.Registry, path string) *Listing {
	listing := &Listing{Path: path}
	data, err := disk.Read(path)
	listing.fill(NewReader(registry), data, err)
	return listing
}

// fill takes in what reading the file gave.
func (l *Listing) fill(reader *Reader, data []byte, err error) {
	l.Kind = kindFor(l.Path)
	if err == nil {
		err = l.Kind.handler.list(reader, l, data)
	}
	l.Err = fileError(l.Path, err)
	l.Sheet = Characters.Listed(l)
}

// index prepares the listing for searching and sorting.
func (l *Listing) index() {
	texts := []string{l.Title(), l.Place, l.text}
	if l.Kind == &Characters.Kind {
		texts = append(texts, l.about)
	} else {
		texts = append(texts, l.Kind.Noun)
	}
	l.name = words.Fold(l.Title())
	l.order = sortKey(l.Title())
	l.text = Searchable(strings.Join(texts, "\n"))
	l.sieve = newSieve(l.text)
	l.indexGuests()
}

// Title is the content's, or else the file's name.
func (l *Listing) Title() string {
	if l.Kind == &Notes.Kind {
		return Stem(l.Path)
	}
	return cmp.Or(l.title, filepath.Base(l.Path))
}

// About is a line to go under the title.
func (l *Listing) About() string { return l.about }

// Troubled reports an unreadable file or an illegal character.
func (l *Listing) Troubled() bool { return l.Err != nil || l.Sheet != nil && !l.Sheet.Legal() }
