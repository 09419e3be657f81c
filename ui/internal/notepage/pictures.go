package notepage

import (
	"image"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
	"traitsmith/ui/internal/prose"
)

// picture opens in the system's viewer when it is pressed, where a map can be seen in full.
func (d *drawing) picture(picture *note.Picture) kit.Object {
	const mostPixels = 1600
	path, err := d.links.Files.Library().FindPicture(picture.File, d.links.From())
	if err != nil {
		return kit.Warning(kit.Sentence(err))
	}
	room := kit.Column(0, kit.Small("Loading the picture…"))
	show := func(loaded image.Image) {
		kit.Swap(room, kit.Spot(prose.Picture(loaded), func(fyne.Position) { platform.View(path) }))
	}
	if loaded := d.pictures[path]; loaded != nil {
		show(loaded)
	} else {
		kit.Background(func() func() {
			loaded, err := model.LoadPicture(path, mostPixels)
			if err != nil {
				return func() { kit.Swap(room, kit.Warning(kit.Sentence(err))) }
			}
			return func() {
				d.pictures[path] = loaded
				show(loaded)
			}
		})
	}
	return kit.Column(0.2, room, kit.Small(picture.Description).Wrapped())
}
