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
	Title    string
	Chapters []*Chapter
	Handouts []Handout

	Leads    map[*note.Link]page.Anchor    // of the links to what is in the book
	Places   map[*note.Heading]page.Anchor // of every heading of a chapter
	Handed   map[*note.Quote]page.Anchor   // the handout of each quotation for the players
	Pictures map[*note.Picture]Picture     // those that could be read

	Warnings []string

	anchors page.Anchor
}

// Chapter is a note or a scene.
type Chapter struct {
	At     page.Anchor
	Kicker string // the small line above its title
	Title  string
	Blocks []note.Block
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
}

// New starts an empty book.
func New(title string) *Book {
	return &Book{
		Title:    title,
		Leads:    map[*note.Link]page.Anchor{},
		Places:   map[*note.Heading]page.Anchor{},
		Handed:   map[*note.Quote]page.Anchor{},
		Pictures: map[*note.Picture]Picture{},
	}
}

func (b *Book) newAnchor() page.Anchor {
	b.anchors++
	return b.anchors
}
