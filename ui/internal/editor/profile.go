package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

func (p *page) profile() kit.Object {
	name := p.Field(kit.NewField("Type a name", nil), "name", func(b *character.Build) *string { return &b.Name })
	notes := p.notes("", 4, "notes", func(b *character.Build) *string { return &b.Notes })
	short := p.details(kit.Grid(12, 0.5), false)
	long := p.details(kit.Column(0.5), true)
	nameRow := kit.Row(0.4, kit.Grow(name), kit.Button("Random name", p.rollName))
	left := kit.Column(0.5, kit.Labelled("Name", nameRow), short.Container)
	return p.scrolling(
		kit.Panes(0.9, kit.Grow(left), p.portrait()),
		long.Container,
		kit.Labelled("Notes", notes),
		kit.Labelled("Tags", p.tags()),
	)
}

// details has a field for each of the game's long details, or for each of its short ones.
func (p *page) details(box *fyne.Container, long bool) *kit.Rows[*gamefile.Detail] {
	listed := func(s *rules.Sheet) []*gamefile.Detail {
		return slices.DeleteFunc(slices.Clone(s.Rules.Details.All()), func(d *gamefile.Detail) bool {
			return d.Long != long || d.Banned
		})
	}
	return live.Rows(p.View, box, listed, func() (kit.Object, func(*gamefile.Detail)) {
		var id string
		label := kit.Small("").Limited(1)
		field := kit.NewField("", nil)
		if long {
			field = kit.NewArea("", 2, nil)
		}
		field.OnTyped = func(text string) {
			p.Type("detail "+id, func(b *character.Build) { setText(b.Details, id, text) })
		}
		return kit.Column(0.1, label, field), func(def *gamefile.Detail) {
			id = def.ID
			label.Set(def.Name)
			field.SetPlaceHolder(def.About)
			field.Set(p.Sheet().Build.Details[id])
		}
	})
}

// setText stores no empty text.
func setText(texts map[string]string, key, text string) {
	texts[key] = text
	if text == "" {
		delete(texts, key)
	}
}

func (p *page) rollName() {
	cast, err := generate.New(p.Sheet().Rules, generate.Brief{Seed: live.Dice().Uint64()})
	if !kit.Failed("No name could be made", err) {
		p.Edit(func(b *character.Build) { b.Name = cast.Name(b) })
	}
}

func (p *page) tags() *kit.Field {
	field := kit.NewField("Words to search by, with commas between them. Players never see them.", func(text string) {
		p.Type("tags", func(b *character.Build) { b.Tags = kit.Split(text) })
	})
	p.Bind(func(s *rules.Sheet) {
		if !slices.Equal(kit.Split(field.Text), s.Build.Tags) { // or a comma just typed would vanish
			field.Set(strings.Join(s.Build.Tags, ", "))
		}
	})
	return field
}
