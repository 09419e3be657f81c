package export

import (
	"context"
	"errors"
	"fmt"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/layout"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/note"
)

// HandoutsTitle names a player's copy, since the title of an adventure or a note could give something away.
const HandoutsTitle = "Handouts"

var errNoHandout = errors.New("there is no handout to print; " +
	`to make one, write a quotation in a note, with "> [!players]" as its first line`)

// Adventure is a folder that is to be printed whole.
type Adventure struct {
	*model.Adventure
	Systems  *rules.Registry
	Progress func(share float64) // if set, is told how much is gathered and weighed
}

// Booklet gathers the adventure and weighs its fights, which takes a while. A player's copy has only the handouts.
func (a Adventure) Booklet(ctx context.Context, playersCopy bool) (*Booklet, error) {
	if playersCopy {
		handouts, err := book.HandoutsOf(ctx, a.Adventure, HandoutsTitle)
		if err == nil && handouts.Handouts == nil {
			err = errors.Join(append([]error{errNoHandout}, a.Failures()...)...)
		}
		return &Booklet{handouts, (*layout.PageMaker).Handouts}, err
	}
	if a.Progress == nil {
		a.Progress = func(float64) {}
	}
	whole, err := book.OfAdventure(ctx, a.Adventure, book.DangersIn(a.Library, a.Systems), a.Progress)
	return &Booklet{whole, (*layout.PageMaker).Booklet}, err
}

// Note is a text in Markdown that is to be printed by itself.
type Note struct {
	*note.Note
	Name string

	// These are for a note with a file. Without them it has neither pictures nor the dangers of encounters.
	Path    string
	Folder  func(context.Context) (*model.Adventure, error) // reads the folder that it is in
	Systems *rules.Registry
}

// Booklet reads the note's pictures and weighs its encounters. A player's copy has only its handouts.
func (n Note) Booklet(ctx context.Context, playersCopy bool) (*Booklet, error) {
	b := &Booklet{book.New(HandoutsTitle), (*layout.PageMaker).Handouts}
	var blocks []note.Block
	if playersCopy {
		for _, handout := range b.book.AddHandouts(n.Note) {
			blocks = append(blocks, handout.Blocks...)
		}
		if b.book.Handouts == nil {
			return nil, errNoHandout
		}
	} else {
		b = &Booklet{book.New(n.Name), (*layout.PageMaker).Note}
		blocks = b.book.AddNote(n.Name, n.Note).Blocks
	}
	if err := b.book.Check(); err != nil {
		return nil, err
	}
	library := &model.Library{}
	if n.Folder != nil && needsCampaign(blocks) {
		if folder, err := n.Folder(ctx); err == nil {
			library = folder.Library
		} else {
			b.book.Warnings = append(b.book.Warnings, fmt.Sprintf("The note's campaign could not be read: %v.", err))
		}
		if !playersCopy {
			b.book.WeighTables(ctx, book.DangersIn(library, n.Systems), n.Note, n.Path)
		}
	}
	book.NewAlbum(library).Illustrate(ctx, b.book, blocks, n.Path)
	return b, ctx.Err()
}

func needsCampaign(blocks []note.Block) bool {
	for block := range note.All(blocks) {
		switch block.(type) {
		case *note.Picture, *note.Table:
			return true
		}
	}
	return false
}
