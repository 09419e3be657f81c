package editor

import (
	"bytes"

	"fyne.io/fyne/v2/canvas"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

// ImageExtensions are those of the files that can be a portrait.
var ImageExtensions = []string{".jpg", ".jpeg", ".png", ".webp"}

func (p *page) portrait() kit.Object {
	picture := &canvas.Image{FillMode: canvas.ImageFillContain}
	invitation := kit.Small("Click to add a portrait").Centered().Wrapped()
	empty := kit.Column(0, kit.Spacer(), invitation, kit.Spacer())
	frame := kit.Sized(7.6, 9.8, empty)
	remove := p.Link("Remove the portrait", func(b *character.Build) { b.Portrait = nil })
	remove.Hide()
	var shown []byte
	p.Bind(func(s *rules.Sheet) {
		if bytes.Equal(shown, s.Build.Portrait) {
			return
		}
		shown = s.Build.Portrait
		kit.SetVisible(remove, len(shown) > 0)
		kit.Background(func() func() {
			image, err := model.DecodePortrait(bytes.NewReader(s.Build.Portrait))
			return func() {
				if !bytes.Equal(shown, s.Build.Portrait) {
					return
				}
				picture.Image = image
				if err != nil {
					kit.Fill(frame, empty)
					return
				}
				kit.Fill(frame, picture)
				picture.Refresh()
			}
		})
	})
	choose := func() {
		request := chooser.Request{
			Title:      "Choose a portrait",
			Verb:       "Use this picture",
			Extensions: ImageExtensions,
		}
		request.Show(func(path string) { SetPortrait(p.Document, path) })
	}
	return kit.Column(0.2, kit.Tile(frame, choose), remove)
}

// SetPortrait gives a character the picture in a file, and keeps the window live meanwhile.
func SetPortrait(document *model.Document, path string) {
	kit.Background(func() func() {
		portrait, err := model.ImportPortrait(path)
		return func() {
			if !kit.Failed("That picture cannot be used", err) {
				document.Edit(func(b *character.Build) { b.Portrait = portrait })
			}
		}
	})
}
