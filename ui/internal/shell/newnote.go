package shell

import (
	"errors"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// newNote asks for a name, and makes the note beside the document in view, or else at the top of the campaign.
func (s *Shell) newNote() {
	const hint = "The name is also that of its file, and is how other notes link to it."
	s.withCampaign(func() {
		kit.Prompt("New note", hint, "", "Make it", func(name string) error {
			if words.IsBlank(name) {
				return errors.New("type a name for the note")
			}
			return s.createNote(s.folderInView(), name, "")
		})
	})
}

func (s *Shell) folderInView() string {
	if s.current != nil && s.files.Library().Holds(s.current.document().Path()) {
		return filepath.Dir(s.current.document().Path())
	}
	return s.campaignFolder()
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
