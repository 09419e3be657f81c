package editor

import (
	"bytes"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

// ImageExtensions are those of the files that can be a portrait.
var ImageExtensions = []string{".jpg", ".jpeg", ".png", ".webp"}

func line(placeholder string) func(func(string)) *kit.Field {
	return func(typed func(string)) *kit.Field { return kit.NewField(placeholder, typed) }
}

func area(placeholder string, rows int) func(func(string)) *kit.Field {
	return func(typed func(string)) *kit.Field { return kit.NewArea(placeholder, rows, typed) }
}

func (p *page) profile() kit.Object {
	name := p.Field(line("Who is this?"), "name", func(b *character.Build) string { return b.Name }, func(b *character.Build, text string) { b.Name = text })
	notes := p.Field(area("", 4), "notes", func(b *character.Build) string { return b.Notes }, func(b *character.Build, text string) { b.Notes = text })
	short, long := p.details(kit.Grid(12, 0.5), line("")), p.details(kit.Column(0.5), area("", 2))
	p.Bind(func(s *rules.Sheet) {
		shown := func(long bool) []*gamefile.Detail {
			return slices.DeleteFunc(slices.Clone(s.Rules.Details.All()), func(d *gamefile.Detail) bool { return d.Long != long || d.Banned })
		}
		short.Set(shown(false))
		long.Set(shown(true))
	})
	left := kit.Column(0.5, kit.Labelled("Name", kit.Row(0.4, kit.Grow(name), kit.Button("Roll a name", p.rollName))), short.Container)
	return p.scrolling(kit.Panes(0.9, kit.Grow(left), p.portrait()), long.Container, kit.Labelled("Notes", notes), kit.Labelled("Tags", p.tags()))
}

func (p *page) details(box *fyne.Container, newField func(func(string)) *kit.Field) *kit.Rows[*gamefile.Detail] {
	return kit.NewRows(box, func() (kit.Object, func(*gamefile.Detail)) {
		var id string
		label := kit.Small("").Limited(1)
		field := newField(func(text string) {
			p.Type("detail "+id, func(b *character.Build) {
				b.Details[id] = text
				if text == "" {
					delete(b.Details, id)
				}
			})
		})
		return kit.Column(0.1, label, field), func(def *gamefile.Detail) {
			id = def.ID
			label.Set(def.Name)
			field.Set(p.Sheet().Build.Details[id])
		}
	})
}

func (p *page) rollName() {
	cast, err := generate.New(p.Sheet().Rules, generate.Brief{Seed: live.Dice().Uint64()})
	if !kit.Failed("No name could be made", err) {
		p.Edit(func(b *character.Build) { b.Name = cast.Name(b) })
	}
}

func (p *page) tags() *kit.Field {
	field := kit.NewField("For the library, with commas between them. Players never see them.", func(text string) {
		p.Type("tags", func(b *character.Build) { b.Tags = kit.Split(text) })
	})
	p.Bind(func(s *rules.Sheet) {
		if !slices.Equal(kit.Split(field.Text), s.Build.Tags) { // or a comma just typed would vanish
			field.Set(strings.Join(s.Build.Tags, ", "))
		}
	})
	return field
}

func (p *page) portrait() kit.Object {
	picture := &canvas.Image{FillMode: canvas.ImageFillContain}
	empty := kit.Column(0, kit.Spacer(), kit.Small("Choose a portrait, or drop one on the window").Centered().Wrapped(), kit.Spacer())
	frame := kit.Sized(7.6, 9.8, empty)
	remove := kit.Link("Remove the portrait", func() { p.Edit(func(b *character.Build) { b.Portrait = nil }) })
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
			Verb:       "Use it",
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
