package house

import (
	"errors"
	"os"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

func (e *editor) close() {
	e.dialog.Close()
	e.Changed(e.file.Text)
}

func (e *editor) dismiss() {
	if e.text == e.file.Text {
		e.close()
		return
	}
	kit.Ask("Save the house rules?", "They have been changed.",
		kit.Answer{Label: "Discard", Action: e.close}, kit.Answer{Label: "Save", Action: e.save})
}

func (e *editor) save() {
	if first, err := e.rules.InEdition(1); err == nil && e.text.Edition() == 0 {
		if _, err := first.With(string(e.text)); err != nil { // they name what only this edition has, so they must say so
			set(e, e.rules.Edition, "edition")
		}
	}
	e.saveOver(e.file)
}

func (e *editor) saveOver(file model.HouseRules) {
	switch err := file.Replace(e.text); {
	case err == nil:
		e.close()
		e.Saved()
	case errors.Is(err, model.ErrChangedOnDisk):
		newer, _ := model.LoadHouseRules(file.Rules, file.Path) // it was just read, and a mistake in it does not matter here
		file.Text = newer.Text
		kit.Ask("Which house rules should be kept?", "Another program has changed "+filepath.Base(file.Path)+" since the editing began.",
			kit.Answer{Label: "The file's", Action: e.close},
			kit.Answer{Label: "Mine; the file's go to the trash", Action: func() { e.saveOver(file) }})
	default:
		kit.Ask("The house rules were not saved", kit.Sentence(err)+"\n\nYour changes are still here, and the file is unharmed.",
			kit.Answer{Label: "Save a copy…", Action: e.saveCopy})
	}
}

func (e *editor) saveCopy() {
	request := chooser.Request{Kind: chooser.Save, Title: "Save a copy of the house rules", Verb: "Save",
		Name: "Copy of " + filepath.Base(e.file.Path), Extensions: []string{".toml"}}
	request.Show(func(path string) {
		if _, err := os.Lstat(path); err == nil {
			kit.Tell("The copy was not saved", "A copy never replaces a file. Choose a new name.")
		} else if !kit.Failed("The copy was not saved", model.WriteFile(path, []byte(e.text))) {
			e.close()
		}
	})
}
