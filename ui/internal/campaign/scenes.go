package campaign

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// SceneRow is how the library shows a scene.
var SceneRow = RowKind{Icon: theme.MediaPlayIcon, Caption: sceneCaption, Export: exportScene}

// sceneCaption says how far a scene has come, and who is in it.
func sceneCaption(listing *model.Listing) string {
	s := model.Scenes.Listed(listing)
	switch {
	case s.Ended():
		return "Played · " + s.List(s.Members)
	case s.Round() > 0:
		return fmt.Sprintf("In round %s · %s", words.Number(s.Round()), s.List(s.Members))
	case !s.IsFight():
		return s.Activity.Title() + " · " + cmp.Or(s.List(s.Members), "Nobody yet")
	}
	return cmp.Or(s.List(s.Members), "Nobody yet")
}

func exportScene(files *model.Files, path string) {
	if s, notes, err := files.NewestScene(path); !kit.Failed("That cannot be exported", err) {
		paper.ExportScene(paper.Scene{Scene: s, LeftOut: notes})
	}
}
