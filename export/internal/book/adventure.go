package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// gatherer makes the book of an adventure.
type gatherer struct {
	*Book
	*company
	adventure   *model.Adventure
	day         scene.Day
	album       *Album
	parts       []part
	chapterOf   map[string]*Chapter // by the path of its file
	hasSaidOurs bool                // that some numbers of a fight are ours
	later       []linkedText
}

// part is a chapter with its file. It has a note or a scene.
type part struct {
	*Chapter
	path  string
	note  *note.Note
	scene *scene.Scene // as it is before it is played
}

var errEmpty = errors.New("the folder has no note, scene or character to print")

// OfAdventure gathers all of an adventure, and weighs its fights. It tells report what share of that is done.
func OfAdventure(ctx context.Context, a *model.Adventure, d *Dangers, report func(share float64)) (*Book, error) {
	g := &gatherer{
		Book:      New(a.Title),
		company:   companyOf(a),
		adventure: a,
		day:       unplayedDay(a),
		album:     NewAlbum(a.Library),
		chapterOf: map[string]*Chapter{},
	}
	g.warnOfFailures(a)
	g.addParts()
	if g.parts == nil && g.members == nil {
		return nil, errors.Join(append([]error{errEmpty}, a.Failures()...)...)
	}
	if err := g.Check(); err != nil {
		return nil, err
	}
	g.addStatBlocks()
	g.addPeople()
	for i, p := range g.parts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if p.scene != nil {
			g.writeScene(ctx, p)
		} else {
			g.album.Illustrate(ctx, g.Book, p.Blocks, p.path)
			g.addHandoutsOf(ctx, g.album, p.note, p.path)
			g.WeighTables(ctx, d, p.note, p.path)
		}
		report(float64(i+1) / float64(len(g.parts)+1))
	}
	g.addDay(ctx)
	g.followLinks()
	g.describe()
	return g.Book, cmp.Or(ctx.Err(), g.Check())
}

// HandoutsOf gathers the handouts of an adventure's notes, and nothing else of it.
func HandoutsOf(ctx context.Context, a *model.Adventure, title string) (*Book, error) {
	b := New(title)
	b.warnOfFailures(a)
	album := NewAlbum(a.Library)
	for _, p := range a.AllParts() {
		if n := p.Note(); n != nil {
			b.addHandoutsOf(ctx, album, n, p.Path)
		}
	}
	return b, cmp.Or(ctx.Err(), b.Check())
}

func (b *Book) addHandoutsOf(ctx context.Context, album *Album, n *note.Note, path string) {
	for _, handout := range b.AddHandouts(n) {
		album.Illustrate(ctx, b, handout.Blocks, path)
	}
}

func (b *Book) warnOfFailures(a *model.Adventure) {
	for _, err := range a.Failures() {
		b.warn("Not included: " + err.Error())
	}
}

func (g *gatherer) addParts() {
	scenes := 0
	for _, outline := range append([]model.Outline{g.adventure.Outline}, g.adventure.Below...) {
		var folder string
		if outline.Place != g.adventure.Place {
			folder = outline.Title + " · "
		}
		for _, listed := range outline.Parts {
			p := part{note: listed.Note(), scene: listed.Scene()}
			switch {
			case p.note != nil:
				p.Chapter = g.AddNote(model.Stem(listed.Path), p.note)
				p.Kicker = strings.TrimSuffix(folder, " · ")
			case p.scene != nil:
				scenes++
				p.scene = p.scene.Restart()
				kicker := fmt.Sprintf("%sScene %d · %s", folder, scenes, p.scene.Activity.Title())
				p.Chapter = &Chapter{At: g.newAnchor(), Kicker: kicker, Title: p.scene.Name()}
				p.Number = strconv.Itoa(scenes)
				g.addChapter(p.Chapter)
				for _, warning := range g.adventure.Warnings[listed.Path] {
					g.warn(filepath.Base(listed.Path) + ": " + warning)
				}
			default:
				continue
			}
			p.path = listed.Path
			g.parts = append(g.parts, p)
			g.chapterOf[p.path] = p.Chapter
		}
	}
}

// describe gives the lines above and below the book's title.
func (g *gatherer) describe() {
	var games []string
	addGame := func(name string) {
		if !slices.Contains(games, name) {
			games = append(games, name)
		}
	}
	scenes := 0
	for _, p := range g.parts {
		if p.scene != nil {
			scenes++
			addGame(p.scene.Rules.Name)
		}
	}
	for _, m := range g.members {
		addGame(m.sheet.Rules.Name)
	}
	g.Kicker = "An adventure"
	if games != nil {
		g.Kicker += " for " + words.Few(games)
	}
	var counts []string
	count := func(n int, counted string) {
		if n > 0 {
			counts = append(counts, counted)
		}
	}
	count(scenes, words.Count(scenes, "scene"))
	count(len(g.Handouts), words.Count(len(g.Handouts), "handout"))
	g.Summary = strings.Join(counts, "  ·  ")
}
