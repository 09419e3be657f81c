// Package home is the first page of a campaign: last time, the scenes to come, the party, and what is still to do.
package home

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
)

// Host is the window around the page.
type Host struct {
	Files *model.Files
	Open  func(links.Place)
	Draft *Draft

	NewScene, NewNote, NewAdventure, NewCharacter, Generate func()
	ShowAdventure                                           func(folder string)
	ShowParty, ShowWelcome, ShowJournal, EditGame           func()
}

// Page is the home of one campaign. Add it to a screen as its Container.
type Page struct {
	*fyne.Container
	parts    []part
	editGame kit.Object
}

// part is a section of the page.
type part interface{ renew(*model.Library) }

// New makes the page, which is empty until it is renewed.
func New(host Host) *Page {
	journal := newLastTime(host)
	scenes := newScenes(host)
	party := newParty(host)
	toDos := newToDos(host)
	name := kit.Title(filepath.Base(host.Files.Library().Folder), 2.2).Limited(1)
	editGame := kit.Link("Edit the game", host.EditGame)
	editGame.Hidden = true
	head := kit.Row(0.5, kit.Grow(name), editGame, kit.Link("Show the Welcome page", host.ShowWelcome))
	ways := kit.Flow(0.4,
		kit.Primary("New scene or fight", host.NewScene),
		kit.Button("New note…", host.NewNote),
		kit.Button("New adventure…", host.NewAdventure),
		kit.Button("New character", host.NewCharacter),
		kit.Button("Generate NPCs…", host.Generate))
	columns := kit.Panes(1.6,
		kit.Grow(kit.Column(1.2, journal.content, toDos.content)),
		kit.Grow(kit.Column(1.2, scenes.content, party.content)))
	content := kit.Scroll(kit.Pad(0.4, 0.2, kit.Column(0.9, head, ways, columns)))
	parts := []part{journal, scenes, party, toDos}
	return &Page{Container: kit.Column(0, kit.Grow(content)), parts: parts, editGame: editGame}
}

// Renew shows the campaign as it is now. While that is still being read, it says nothing of what it lacks.
func (p *Page) Renew(library *model.Library) {
	kit.SetVisible(p.editGame, library.GameFiles() != nil)
	for i := 0; library.IsRead() && i < len(p.parts); i++ {
		p.parts[i].renew(library)
	}
}

// linksFrom follows the links of one of the campaign's files.
func (h Host) linksFrom(path string) links.Links {
	return links.Links{Files: h.Files, From: func() string { return path }, Open: h.Open}
}

// section puts some content under a heading, which may have links beside it.
func section(heading *kit.Text, beside []kit.Object, content ...kit.Object) kit.Object {
	head := kit.Row(0.2, append([]kit.Object{kit.Grow(heading.Limited(1))}, beside...)...)
	return kit.Column(0.4, append([]kit.Object{kit.Column(0.1, kit.Sized(0, 2.1, head), kit.Rule())}, content...)...)
}

func heading(text string) *kit.Text { return kit.Title(text, 1.4) }

// remarkOn goes under a list of which only so many are shown.
func remarkOn(count, mostShown int, ifNone string) string {
	switch {
	case count == 0:
		return ifNone
	case count > mostShown:
		return "And " + words.Number(count-mostShown) + " more."
	}
	return ""
}
