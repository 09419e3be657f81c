package shell

import (
	"errors"
	"fmt"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

// saver saves documents, and asks what it must.
type saver struct {
	files   *model.Files
	systems *rules.Registry
	prefs   preferences
	say     func(notice string)
	onSaved func()
}

// savingHooks is for a tab that has questions of its own around saving.
type savingHooks interface {
	beforeSaving(save func())
	afterSaving(then func())
}

func (sv *saver) save(t tab) { sv.saveThen(t, func() {}) }

func (sv *saver) saveAs(t tab) { sv.saveAsThen(t, func() {}) }

// saveThen calls saved only if the work is then safe in its file.
func (sv *saver) saveThen(t tab, saved func()) {
	if hooks, has := t.(savingHooks); has {
		hooks.beforeSaving(func() { sv.saveNow(t, saved) })
	} else {
		sv.saveNow(t, saved)
	}
}

func (sv *saver) saveNow(t tab, saved func()) {
	document := t.document()
	path := document.Path()
	to := func(label, path string) kit.Answer {
		return kit.Answer{Label: label, Action: func() { sv.afterSave(t, sv.files.SaveAs(document, path), saved) }}
	}
	elsewhere := func(label string) kit.Answer {
		return kit.Answer{Label: label, Action: func() { sv.saveAsThen(t, saved) }}
	}
	follow := sv.files.AfterSaving(document)
	switch err := sv.files.Save(document); {
	case errors.Is(err, model.ErrFileGone) && path == "":
		sv.saveAsThen(t, saved)
	case errors.Is(err, model.ErrChangedOnDisk):
		text := fmt.Sprintf("Another program has changed %s since it was opened here.", filepath.Base(path))
		reload := func() { kit.Failed("The file cannot be read", document.Reload(sv.systems)) }
		kit.Ask("Which version should be kept?", text,
			kit.Answer{Label: "Use the other version", Action: reload},
			to("Keep my version", path),
			elsewhere("Keep both…"))
	case errors.Is(err, model.ErrFileGone):
		text := troubleWith(document)
		answers := []kit.Answer{to("In its old folder", path), elsewhere("Elsewhere…")}
		if moved := sv.files.MovedTo(document); moved != "" {
			text = fmt.Sprintf("%s has been moved to %s.", filepath.Base(path), moved)
			answers = append(answers, to("In its new folder", moved))
		}
		kit.Ask("Where should it be saved?", text, answers...)
	default:
		if err == nil {
			kit.Failed("It was saved, but not every link to its old name could be updated", follow())
		}
		sv.afterSave(t, err, saved)
	}
}

func (sv *saver) afterSave(t tab, err error, saved func()) {
	if err != nil {
		title := fmt.Sprintf("The %s was not saved", t.document().Noun())
		text := kit.Sentence(err) + "\n\nYour work is still here, and any old file is unharmed."
		kit.Ask(title, text, kit.Answer{Label: "Save elsewhere…", Action: func() { sv.saveAsThen(t, saved) }})
		return
	}
	sv.prefs.addRecent(t.document())
	sv.onSaved()
	sv.say("Saved.")
	if hooks, has := t.(savingHooks); has {
		hooks.afterSaving(saved)
	} else {
		saved()
	}
}

func fileRequest(title, name string, kind *model.Kind) chooser.Request {
	return chooser.Request{
		Kind:       chooser.Save,
		Title:      title,
		Verb:       "Save",
		Name:       model.SafeName(name) + kind.Extension,
		Extensions: []string{kind.Extension},
	}
}

func (sv *saver) saveAsThen(t tab, saved func()) {
	document := t.document()
	request := fileRequest("Save the "+document.Noun(), document.FileName(), document.Kind())
	request.Start = sv.files.Library().Folder
	if document.Path() != "" {
		request.Start = filepath.Dir(document.Path())
	}
	request.Show(func(path string) { sv.afterSave(t, sv.files.SaveAs(document, path), saved) })
}

func (sv *saver) saveCopy(document *model.RulesDocument) {
	request := fileRequest("Save a copy, to send to a friend", document.FileName(), document.Kind())
	request.Avoid = sv.files.Library().Holds
	request.Show(func(path string) {
		if !kit.Failed("The copy was not saved", sv.files.SaveAs(document, path)) {
			sv.say("Saved a copy.")
		}
	})
}

func (sv *saver) savePlayersCopy(document *model.Document) {
	const unremembered = "No campaign is open, so Traitsmith cannot remember what you sent. " +
		"When the player sends the file back, you will be asked about every difference."
	request := fileRequest("Save a player's copy, without your secrets", document.Title()+" (player)", document.Kind())
	request.Start = sv.prefs.String(playersKey)
	request.Avoid = sv.files.Library().Holds // there it would be a twin
	request.Show(func(path string) {
		if kit.Failed("The copy was not saved", sv.files.Send(document, path)) {
			return
		}
		sv.prefs.SetString(playersKey, filepath.Dir(path))
		sv.say("Saved a player's copy.")
		if sv.files.Library().Folder == "" {
			kit.Tell("Saved a player's copy", unremembered)
		}
	})
}
