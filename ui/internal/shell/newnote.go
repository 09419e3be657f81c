package shell

import (
	"errors"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// newNote asks for a name, and makes the note in the adventure in view, or else at the top of the campaign.
func (s *Shell) newNote() {
	const hint = "What is the note called? For example, “The harbour” or “Rumours”."
	s.withCampaign(func() {
		kit.Prompt("New note", hint, "", "Create note", func(name string) error {
			if words.IsBlank(name) {
				return errors.New("type a name for the note")
			}
			return s.createNote(s.folderForNew(), name, "")
		})
	})
}

// createNote opens the note once any dialog has closed, so that it gets the keyboard.
func (s *Shell) createNote(place, name, text string) error {
	folder, err := model.OpenFolder(place)
	if err != nil {
		return err
	}
	path, err := s.files.CreateNote(folder, name, text)
	if err == nil {
		kit.AfterDialogs(func() { s.opener.open(path) })
	}
	return err
}
