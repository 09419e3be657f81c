package home

import (
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/prose"
)

// toDos lists what is still open in all the notes.
type toDos struct {
	Host
	content kit.Object
	list    *fyne.Container
	remark  *kit.Text
	search  kit.Latest
	shown   []toDo
	pressed map[toDoID]bool // those that were pressed here, which stay in view so that a slip can be taken back
}

// toDoID finds a to-do again after its note has changed.
type toDoID struct {
	path, text string
	earlier    int // to-dos of the same text before it
}

type toDo struct {
	note.ToDo
	id toDoID
}

func toDosOf(path string, n *note.Note) (all []toDo) {
	counts := map[string]int{}
	for _, found := range n.ToDos() {
		text := found.Text.String()
		all = append(all, toDo{found, toDoID{path, text, counts[text]}})
		counts[text]++
	}
	return all
}

func newToDos(host Host) *toDos {
	t := &toDos{Host: host, list: kit.Column(0.3), remark: kit.Small("").Wrapped(), pressed: map[toDoID]bool{}}
	t.content = section(heading("To do"), nil, t.list, t.remark)
	return t
}

func (t *toDos) renew(library *model.Library) {
	t.search.Request(func() func() {
		var all []toDo
		for _, listing := range library.SearchOthers(model.Query{}) {
			if n := model.Notes.Listed(listing); n != nil {
				all = append(all, toDosOf(listing.Path, n.Note)...)
			}
		}
		return func() { t.show(all) }
	})
}

func (t *toDos) show(all []toDo) {
	const mostShown = 20
	open := slices.DeleteFunc(all, func(one toDo) bool {
		return one.Box.Ticked && !t.pressed[one.id] || one.id.text == ""
	})
	const none = "There is nothing to do. To add something, open a note and click To-do."
	t.remark.Set(remarkOn(len(open), mostShown, none))
	open = open[:min(len(open), mostShown)]
	if slices.EqualFunc(open, t.shown, func(a, b toDo) bool { return a.id == b.id && a.Box.Ticked == b.Box.Ticked }) {
		return
	}
	t.shown = open
	var rows []kit.Object
	for _, one := range open {
		rows = append(rows, t.row(one))
	}
	kit.Fill(t.list, rows...)
}

func (t *toDos) row(one toDo) kit.Object {
	var box *kit.Check
	box = kit.NewCheck(kit.Body(""), func(on bool) {
		if kit.Failed("The to-do was not changed", t.tick(one.id, on)) {
			box.Set(!on)
		}
	})
	box.Set(one.Box.Ticked)
	source := prose.Span{Text: model.Stem(one.id.path), Color: look.Muted}
	source.Follow = func() { t.Open(links.Place{Path: one.id.path}) }
	from := prose.Span{Text: " · from the note ", Color: look.Muted}
	spans := append(t.linksFrom(one.id.path).Spans(one.Text), from, source)
	return kit.Panes(0, kit.Column(0, box.Pressable), kit.Grow(kit.Pad(0, 0.15, prose.Paragraph(spans))))
}

func (t *toDos) tick(id toDoID, on bool) error {
	t.pressed[id] = true
	return t.Files.ChangeNote(id.path, func(text string) string {
		n := note.New(text)
		for _, one := range toDosOf(id.path, n) {
			if one.id == id && one.Box.Ticked != on {
				return n.Toggled(one.Box)
			}
		}
		return text
	})
}
