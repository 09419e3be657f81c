package shell

import (
	"path/filepath"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/notepage"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/tableview"
)

// noteTab is an open note.
type noteTab struct {
	*model.NoteDocument
	shell *Shell
	pages *notepage.Pages // made with the screen
	built *screen
}

func newNoteTab(s *Shell, document *model.NoteDocument) tab {
	return &noteTab{NoteDocument: document, shell: s}
}

func (t *noteTab) document() model.AnyDocument { return t.NoteDocument }

func (t *noteTab) actions() actions {
	return actions{
		undo:      t.Undo,
		redo:      t.Redo,
		duplicate: t.duplicate,
		rename:    t.rename,
		printIt:   func() { t.withFile(paper.PrintNote) },
		exportIt:  func() { t.withFile(paper.ExportNote) },
	}
}

// withFile asks for a file first if the note has none, as after a crash.
func (t *noteTab) withFile(then func(files *model.Files, path string)) {
	goOn := func() { then(t.shell.files, t.Path()) }
	if t.Path() == "" {
		t.shell.saver.saveAsThen(t, goOn)
	} else {
		goOn()
	}
}

func (t *noteTab) duplicate() {
	if t.Path() == "" {
		t.shell.add(model.Notes.New(t.Content()))
		return
	}
	err := t.shell.createNote(filepath.Dir(t.Path()), t.Title()+" (copy)", t.Content().Text())
	kit.Failed("The note was not duplicated", err)
}

func (t *noteTab) rename() {
	if t.Path() == "" {
		t.shell.saver.saveAs(t)
		return
	}
	const hint = "The note and its file get the new name, and every link to it is updated."
	kit.Prompt("Rename", hint, t.Title(), "Rename", func(name string) error {
		_, err := t.shell.files.Rename(t.Path(), name)
		return err
	})
}

func (t *noteTab) screen() *screen {
	if t.built != nil {
		return t.built
	}
	tables := t.tables()
	printHandouts := func() { t.withFile(paper.PrintHandouts) }
	t.pages = notepage.New(t.NoteDocument, t.shell.linksFrom(t.NoteDocument), tables.View, printHandouts)
	isPartOfOne := func() bool { return t.Path() != t.shell.files.Library().JournalPath() }
	editor := kit.Column(0, t.header(), kit.Grow(t.pages.Container))
	t.built = t.shell.newScreen(t, editor, t.pages.Tabs, t.shell.adventureBanner(t.NoteDocument, isPartOfOne))
	t.built.side = kit.NewBox(look.Panel, t.pages.Side)
	t.built.sideTitle = func() string { return "Appears in" }
	t.built.onCampaign = func() {
		t.pages.Renew()
		tables.Renew()
	}
	t.built.onShown = func() {
		t.built.onCampaign()
		t.pages.TakeKeyboard()
	}
	return t.built
}

func (t *noteTab) tables() *tableview.Tables {
	s := t.shell
	return tableview.New(t.NoteDocument, tableview.Host{
		Files:    s.files,
		Systems:  s.Systems,
		Links:    s.linksFrom(t.NoteDocument),
		AddScene: func(scene *model.SceneDocument) { s.add(scene) },
		IsInView: func() bool { return s.current == tab(t) && !s.ended },
	})
}

func (t *noteTab) header() kit.Object {
	title := kit.Title(t.Title(), 1.6).Limited(1)
	t.OnChange(func() { title.Set(t.Title()) })
	return kit.Pad(0.9, 0.2, kit.Row(0.3, kit.Grow(title), kit.Link("Rename…", t.rename)))
}
