package book

import (
	"context"
	"fmt"
	"slices"

	"traitsmith/model"
	"traitsmith/rules/note"
)

const (
	mostPictures = 60   // different ones in a book, since each takes megabytes of memory
	mostPixels   = 2000 // each way, which is nearly 300 to the inch across a page
)

// Album reads the pictures of a campaign for a book, each file once.
type Album struct {
	library *model.Library
	read    map[string]loadedPicture
}

type loadedPicture struct {
	Picture
	err error
}

// Illustrate gives a book the pictures that some blocks of a note's file name, and warns of those that it cannot.
func (a *Album) Illustrate(ctx context.Context, b *Book, blocks []note.Block, from string) {
	for block := range note.All(blocks) {
		named, isPicture := block.(*note.Picture)
		if !isPicture || ctx.Err() != nil {
			continue
		}
		if picture, err := a.picture(named.File, from); err == nil {
			picture.At = b.newAnchor()
			b.Pictures[named] = picture
		} else {
			b.warn(fmt.Sprintf("A picture was left out: %v.", err))
		}
	}
}

func (a *Album) picture(name, from string) (Picture, error) {
	path, err := a.library.FindPicture(name, from)
	if err != nil {
		return Picture{}, err
	}
	loaded, isRead := a.read[path]
	if !isRead {
		if len(a.read) == mostPictures {
			return Picture{}, fmt.Errorf("one PDF can hold %d different pictures at most", mostPictures)
		}
		loaded.Path = path
		loaded.Image, loaded.err = model.LoadPicture(path, mostPixels)
		a.read[path] = loaded
	}
	return loaded.Picture, loaded.err
}

// NewAlbum starts with no picture read.
func NewAlbum(library *model.Library) *Album {
	return &Album{library: library, read: map[string]loadedPicture{}}
}

// warn keeps the first few warnings, each once.
func (b *Book) warn(warning string) {
	const mostWarnings = 20
	if len(b.Warnings) < mostWarnings && !slices.Contains(b.Warnings, warning) {
		b.Warnings = append(b.Warnings, warning)
	}
}
