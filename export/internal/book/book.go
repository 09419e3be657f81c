// Package book is what a booklet says, before it is laid out: its chapters as blocks of a note, its people, its stat
// blocks and its handouts, and where its links lead.
package book

import (
	"image"

	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
)

// Book is a booklet, or a single note.
type Book struct {
	Kicker, Title, Summary string // the lines of its title block
	Chapters               []*Chapter
	People                 []Person
	StatBlocks             []*StatBlock
	Handouts               []Handout

	Leads    map[*note.Link]page.Anchor    // of the links to what is in the book
	Places   map[*note.Heading]page.Anchor // of every heading that the GM wrote
	Handed   map[*note.Quote]page.Anchor   // the handout of each quotation for the players
	Pictures map[*note.Picture]Picture     // those that could be read
	Weighed  map[*note.Table]*note.Table   // each encounter table, with a column for the danger

	Warnings []string

	anchors  page.Anchor
	headings map[headingKey]page.Anchor
}

// The anchors of the parts that follow the chapters.
const (
	PeopleAt page.Anchor = -1 - iota
	StatBlocksAt
	HandoutsAt
)

// Chapter is a note or a scene.
type Chapter struct {
	At     page.Anchor
	Kicker string // the small line above its title
	Number string // of a scene
	Title  string
	Blocks []note.Block
	IsWide bool // so it is not set in columns
}

// Handout has nothing but what the GM wrote for the players.
type Handout struct {
	At     page.Anchor
	Title  string
	Blocks []note.Block
}

// Picture is a file of the campaign.
type Picture struct {
	image.Image
	Path string
	At   page.Anchor
}

// SmallPrint is the kind of a quotation whose title is a remark of the program's.
// No note can write it, since it has a space.
const SmallPrint = "small print"

// headingKey is a folded heading of a chapter, or without one, of any chapter.
type headingKey struct {
	chapter *Chapter
	heading string
}

// New starts an empty book.
func New(title string) *Book {
	return &Book{
		Title:    title,
		Leads:    map[*note.Link]page.Anchor{},
		Places:   map[*note.Heading]page.Anchor{},
		Handed:   map[*note.Quote]page.Anchor{},
		Pictures: map[*note.Picture]Picture{},
		Weighed:  map[*note.Table]*note.Table{},
		headings: map[headingKey]page.Anchor{},
	}
}

func (b *Book) newAnchor() page.Anchor {
	b.anchors++
	return b.anchors
}
