package home

import (
	"traitsmith/model"
	"traitsmith/rules/journal"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
)

// remarkForm takes a line for today's part of the journal.
type remarkForm struct {
	files        *model.Files
	field        *kit.Field
	forPlayers   *kit.Check
	isForPlayers bool
}

func newRemarkForm(files *model.Files) *remarkForm {
	r := &remarkForm{files: files, field: kit.NewArea("Write what happened in this session.", 3, nil)}
	r.forPlayers = kit.NewCheck(kit.Small("Include in the players' recap"), func(on bool) { r.isForPlayers = on })
	return r
}

func (r *remarkForm) completing() kit.Object {
	from := func() string { return r.files.Library().JournalPath() }
	return links.Links{Files: r.files, From: from}.Completing(r.field)
}

// add unticks the box again, so that no secret goes to the players because the remark before it did.
func (r *remarkForm) add() (isDone bool) {
	if words.IsBlank(r.field.Text) {
		return true
	}
	err := r.files.AddToJournal(journal.OfRemark(model.Today(), r.field.Text, r.isForPlayers))
	if kit.Failed("Your text was not added to the journal", err) {
		return false
	}
	r.field.Set("")
	r.isForPlayers = false
	r.forPlayers.Set(false)
	return true
}

// Draft is a remark that has been begun on the page, and outlasts it.
type Draft struct{ text string }

// Keep puts the remark into the GM's part of the journal, before the campaign is closed.
func (d *Draft) Keep(files *model.Files) (err error) {
	if !words.IsBlank(d.text) && files.Library().Folder != "" {
		err = files.AddToJournal(journal.OfRemark(model.Today(), d.text, false))
	}
	if err == nil {
		d.text = ""
	}
	return err
}

func newRemark(files *model.Files, draft *Draft, added func()) kit.Object {
	r := newRemarkForm(files)
	r.field.Set(draft.text)
	r.field.OnTyped = func(text string) { draft.text = text }
	r.field.OnEnter = func() {
		if r.add() {
			draft.text = ""
			added()
		}
	}
	below := kit.Row(0.3, kit.Grow(r.forPlayers.Pressable), kit.Button("Add to the journal", r.field.OnEnter))
	return kit.Column(0.2, r.completing(), below)
}

// AskForRemark takes a remark in a dialog, from whatever page is in view.
func AskForRemark(files *model.Files, added func()) {
	r := newRemarkForm(files)
	d := kit.NewDialog("Add to the journal", kit.Column(0.3, r.completing(), r.forPlayers.Pressable))
	r.field.OnEnter = func() {
		if r.add() {
			d.Close()
			added()
		}
	}
	d.Open(kit.Spacer(), d.Cancel(), kit.Primary("Add", r.field.OnEnter))
}
