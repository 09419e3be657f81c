// Package tableview shows a note's tables, rolls on them, and turns their rows into scenes and treasure.
package tableview

import (
	"context"
	"maps"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/threat"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
)

// Host is the window around a note.
type Host struct {
	Files    *model.Files
	Systems  *rules.Registry
	Links    links.Links
	AddScene func(*model.SceneDocument)
	IsInView func() bool // whether the note is being read
}

// Tables is all the tables of one open note.
type Tables struct {
	Host
	document *model.NoteDocument
	views    map[*note.Table]*view

	glossary *randomtable.Glossary // nil until the campaign has been read, and while it has no game
	reading  kit.Latest
	scale    *threat.Scale
	dangers  map[string]threat.Danger // on that scale, by the key of their encounter
	stop     context.CancelFunc       // ends the work in the background
}

// New readies a note's tables. It works nothing out until one is shown.
func New(document *model.NoteDocument, host Host) *Tables {
	return &Tables{Host: host, document: document, views: map[*note.Table]*view{}, stop: func() {}}
}

// View draws one of the note's tables.
func (t *Tables) View(source *note.Table) kit.Object {
	v := newView(t, randomtable.Read(source, t.document.Path()))
	t.views[source] = v
	t.Renew()
	return v.content
}

// shelf is asked for each roll, since a linked note may have changed.
func (t *Tables) shelf() *randomtable.Shelf {
	if t.document.Path() == "" {
		return t.Files.Library().Tables(randomtable.Page{Note: t.document.Content().Note})
	}
	return t.Files.Tables()
}

// Renew works out the tables' mistakes and dangers again. Call it when the campaign has changed.
func (t *Tables) Renew() {
	t.stop()
	ctx, stop := context.WithCancel(context.Background())
	t.stop = stop
	kit.Background(func() func() {
		return func() { // once all the note's tables have been drawn
			if ctx.Err() == nil {
				t.startReading(ctx, stop)
			}
		}
	})
}

func (t *Tables) startReading(ctx context.Context, stop context.CancelFunc) {
	current := t.document.Content().Tables()
	maps.DeleteFunc(t.views, func(source *note.Table, _ *view) bool { return !slices.Contains(current, source) })
	if len(t.views) == 0 || !t.IsInView() {
		return
	}
	job := &survey{library: t.Files.Library(), systems: t.Systems, shelf: t.shelf(), glossary: t.glossary}
	for _, source := range current {
		if v := t.views[source]; v != nil {
			job.tables = append(job.tables, &surveyed{view: v, table: job.shelf.Table(source, t.document.Path())})
		}
	}
	t.stopWhenUnseen(ctx, stop)
	t.reading.Request(func() func() {
		job.run(ctx)
		return func() {
			if ctx.Err() == nil {
				t.show(job)
				t.weighNext(ctx, stop, job.tables)
			}
		}
	})
}
