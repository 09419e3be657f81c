package adventurepage

import (
	"errors"
	"fmt"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

var errNoName = errors.New("type a name")

// AddScene asks for a name, saves a scene of that name at the end of an adventure, and opens it.
func (h Host) AddScene(folder string) {
	h.PickGame("A new scene for which game?", func(rs *rules.RuleSet) {
		h.add("scene", "Ambush at the ford", folder, func(in *model.Folder, name string) (string, error) {
			return h.Files.CreateScene(in, rs, name)
		})
	})
}

// AddNote is the same for a note.
func (h Host) AddNote(folder string) {
	h.add("note", "What is going on", folder, func(in *model.Folder, name string) (string, error) {
		return h.Files.CreateNote(in, name, "")
	})
}

func (h Host) add(noun, example, folder string, create func(in *model.Folder, name string) (string, error)) {
	hint := fmt.Sprintf("Type a name, such as “%s”. "+
		"The file is saved in the folder %s.", example, filepath.Base(folder))
	kit.Prompt("New "+noun, hint, "", "Create "+noun, func(name string) error {
		if name == "" {
			return errNoName
		}
		in, err := model.OpenFolder(folder)
		if err != nil {
			return err
		}
		path, err := create(in, name)
		if err != nil {
			return err
		}
		unplaced := h.Files.PutLast(path)
		kit.AfterDialogs(func() {
			h.OpenNew(path)
			kit.Failed("The file was saved, but could not be put at the end of the adventure", unplaced)
		})
		return nil
	})
}

// Start asks for a name, makes a folder of that name in the campaign, and shows it. One that is there is only shown.
func (h Host) Start() {
	const hint = "Type a name. An adventure is a folder in the campaign that holds scenes, notes and NPCs."
	kit.Prompt("New adventure", hint, "", "Create adventure", func(name string) error {
		if name == "" {
			return errNoName
		}
		folder := filepath.Join(h.Files.Library().Folder, model.SafeName(name))
		_, err := model.OpenFolder(folder)
		if err == nil && name != filepath.Base(folder) {
			err = h.Files.SetTitle(folder, name)
		}
		if err == nil {
			kit.AfterDialogs(func() { h.ShowFolder(folder) })
		}
		return err
	})
}
