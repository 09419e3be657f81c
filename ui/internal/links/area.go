package links

import (
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/rules/note"
	"traitsmith/ui/internal/kit"
)

// Area is a field of plain notes that completes names, with its links on a line below it, where they can be pressed.
// Add it to a screen as its Container.
type Area struct {
	*fyne.Container
	field *kit.Field
	rows  *kit.Rows[note.Link]
	hint  *kit.Text
}

// Area gives links to a field. Call [Area.Renew] whenever its text has changed.
func (l Links) Area(field *kit.Field) *Area {
	a := &Area{field: field, hint: kit.Small("Type [[ to link to a character, a scene or a note.").Limited(1)}
	a.rows = kit.NewRows(kit.Flow(0.1), func() (kit.Object, func(note.Link)) {
		var shown note.Link
		button := kit.Link("", func() { l.Follow(shown) })
		return button, func(link note.Link) {
			shown = link
			button.Label.Set(kit.Shortened(link.Label(), 30))
		}
	})
	below := kit.Sized(0, 2.1, kit.Column(0, a.hint, a.rows.Container))
	a.Container = kit.Column(0.1, kit.Grow(l.Completing(field)), below)
	return a
}

// Renew shows the links that the text now has.
func (a *Area) Renew() {
	const mostShown = 24
	var distinct []note.Link
	for _, link := range note.LinksIn(a.field.Text) {
		isSame := func(other note.Link) bool { return other.Name == link.Name && other.Heading == link.Heading }
		if len(distinct) < mostShown && !slices.ContainsFunc(distinct, isSame) {
			distinct = append(distinct, link)
		}
	}
	a.rows.Set(distinct)
	kit.SetVisible(a.hint, distinct == nil)
}
