package editor

import (
	"fmt"
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/gear"
	"traitsmith/ui/internal/kit"
)

var nameHeading = &gamefile.Column{Entry: gamefile.Entry{Name: "Name"}}

// fields edits an item. It makes its fields when they are first shown, and anew when the list's columns change.
func (r *itemRow) fields() (kit.Object, func()) {
	grid := kit.Grid(10.5, 0.3)
	const aboutGrey = "Grey text comes from the catalogue. Type over it to change it for this character only."
	hint := kit.Small(aboutGrey).Wrapped()
	inFight := kit.Row(0, kit.Link("Effect in a fight…", r.askEffect))
	var laidOut []*gamefile.Column
	var shows []func()
	return kit.Column(0.2, grid, hint, inFight), func() {
		headings := append([]*gamefile.Column{nameHeading}, r.Headings...)
		if !slices.Equal(headings, laidOut) {
			laidOut = headings
			shows = nil
			var cells []kit.Object
			for _, heading := range headings {
				field, show := r.field(heading)
				label := kit.NewTip(kit.Small(heading.Name).Limited(1), func() string { return heading.About })
				cells = append(cells, kit.Column(0, label, field))
				shows = append(shows, show)
			}
			kit.Fill(grid, cells...)
		}
		for _, show := range shows {
			show()
		}
		kit.SetVisible(hint, r.item().ID != "")
		kit.SetVisible(inFight, r.InFight != nil)
	}
}

// field shows what the item has of its own. What it takes from the catalogue stands in grey, until that is typed over.
func (r *itemRow) field(heading *gamefile.Column) (kit.Object, func()) {
	field := kit.NewField("", func(text string) {
		r.Type(fmt.Sprint("item ", r.index, heading.ID), func(b *character.Build) {
			if heading == nameHeading {
				b.Items[r.index].Name = text
			} else if r.isWrittenDamage(heading) {
				line := *b.Items[r.index].Line
				line.Damage = text
				b.Items[r.index].Line = &line
			} else {
				setText(b.Items[r.index].Fields, heading.ID, text)
			}
		})
	})
	return field, func() {
		listed := &character.Item{List: r.ID, ID: r.item().ID}
		own := r.item().Name
		usual := r.Sheet().Rules.ItemName(listed)
		if heading != nameHeading {
			own = r.item().Fields[heading.ID]
			usual, _ = gear.Figure(r.Sheet(), listed, heading.ID)
		}
		if r.isWrittenDamage(heading) {
			own = r.item().Line.Damage
		}
		field.Set(own)
		field.SetPlaceHolder(kit.Shortened(usual, 60))
	}
}

func (r *itemRow) advice() string {
	for _, heading := range r.Headings {
		if r.item().Fields[heading.ID] == "" {
			continue
		}
		if _, wanted := gear.Figure(r.Sheet(), r.item(), heading.ID); wanted != "" {
			return fmt.Sprintf("%s has no effect, because it must be %s", heading.Name, wanted)
		}
	}
	return ""
}
