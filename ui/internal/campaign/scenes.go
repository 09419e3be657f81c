package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// SceneRow is how the library shows a scene.
var SceneRow = RowKind{Icon: theme.MediaPlayIcon, Caption: sceneCaption, Export: exportScene}

// sceneCaption says how far a scene has come, and whom the party meets in it.
func sceneCaption(listing *model.Listing) string {
	s := model.Scenes.Listed(listing)
	met := slices.DeleteFunc(slices.Clone(s.Members), func(m scene.Member) bool { return m.Side == scene.Party })
	if len(met) == 0 {
		met = s.Members
	}
	switch {
	case s.Ended():
		return "Played · " + s.List(met)
	case s.Round() > 0:
		return fmt.Sprintf("In round %s · %s", words.Number(s.Round()), s.List(met))
	case !s.IsFight():
		return s.Activity.Title() + " · " + cmp.Or(s.List(met), "No characters yet")
	}
	return cmp.Or(s.List(met), "No characters yet")
}

func exportScene(files *model.Files, path string) {
	if s, notes, err := files.NewestScene(path); !kit.Failed("The scene cannot be exported", err) {
		paper.ExportScene(paper.Scene{Scene: s, Files: files, LeftOut: notes})
	}
}
