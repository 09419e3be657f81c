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
			"A collection is a file of your own creatures or items, and this campaign has none for this game yet. "+
				"Add or import a creature first.")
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
			const pattern = "Send %s to your friend. To use it, they drag the file onto their Traitsmith window."
			kit.Tell("The copy is saved", fmt.Sprintf(pattern, to))
		}
	})
}

func copyForFriend(files *model.Files, from, to string) error {
	system := model.CollectionSystem(from)
	switch {
	case model.CollectionSystem(to) != system:
		const pattern = "name the file “%s.NAME%s”, with any word for NAME; " +
			"Traitsmith recognises a collection and its game by that pattern"
		return fmt.Errorf(pattern, system, model.CollectionSuffix)
	case filepath.Dir(to) == filepath.Dir(from):
		return errors.New("choose a folder outside the campaign; a copy saved here would be loaded as a second " +
			"collection")
	}
	return files.CopyCollection(from, to)
}
