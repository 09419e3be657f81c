package shell

import (
	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/notepage"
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

func (t *noteTab) actions() actions { return actions{undo: t.Undo, redo: t.Redo} }

func (t *noteTab) screen() *screen {
	if t.built != nil {
		return t.built
	}
	t.pages = notepage.New(t.NoteDocument, t.shell.linksFrom(t.NoteDocument), t.shell.tablesOf(t.NoteDocument))
	t.built = t.shell.newScreen(t, t.pages.Container, t.pages.Tabs)
	t.built.side = kit.NewBox(look.Panel, t.pages.Side)
	t.built.sideTitle = func() string { return "Mentions" }
	t.built.onCampaign = t.pages.Renew
	t.built.onShown = func() {
		t.pages.Renew()
		t.pages.TakeKeyboard()
	}
	return t.built
}
