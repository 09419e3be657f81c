package collections

import (
	"errors"
	"fmt"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

// Send asks which of a game's collections is to go to a friend, and saves a copy of it.
// The list begins at a likely one.
func Send(files *model.Files, system, likely string) {
	switch paths := files.Library().Collections(system); len(paths) {
	case 0:
		kit.Tell("There is no collection to send",
			"This game has no collection in the campaign yet. Add or import a creature to start one.")
	case 1:
		send(files, paths[0])
	default:
		kit.Pick("Send which collection?", Options(paths), likely, func(path string) { send(files, path) })
	}
}

func send(files *model.Files, path string) {
	isInCampaign := func(folder string) bool { return files.Library().Holds(filepath.Join(folder, "any")) }
	chooser.Request{
		Kind:       chooser.Save,
		Title:      "Save a copy of " + Title(path) + " for a friend",
		Verb:       "Save",
		Name:       filepath.Base(path),
		Extensions: []string{filepath.Ext(path)},
		Avoid:      isInCampaign,
	}.Show(func(to string) {
		if !kit.Failed("No copy was saved", copyForFriend(files, path, to)) {
			const pattern = "Send %s to your friend, who drops it on their Traitsmith window."
			kit.Tell("The copy is saved", fmt.Sprintf(pattern, to))
		}
	})
}

func copyForFriend(files *model.Files, from, to string) error {
	system := model.CollectionSystem(from)
	switch {
	case model.CollectionSystem(to) != system:
		const pattern = "name the file as “%s.NAME%s”, since its name says what it is and which game it is for"
		return fmt.Errorf(pattern, system, model.CollectionSuffix)
	case filepath.Dir(to) == filepath.Dir(from):
		return errors.New("a copy beside the collection would count in this campaign too; choose another folder")
	}
	return files.CopyCollection(from, to)
}
