package adventurepage

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/people"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// peopleList shows who is in an adventure's folder.
type peopleList struct {
	*fyne.Container
	tiles *kit.Rows[*model.Listing]
	more  *kit.Text
}

func newPeople(open func(path string)) *peopleList {
	l := &peopleList{more: kit.Small("").Wrapped()}
	l.tiles = kit.NewRows(kit.Grid(15, 0.4), func() (kit.Object, func(*model.Listing)) {
		var path string
		name := kit.Strong("").Limited(1)
		about := kit.Small("").Limited(1)
		return kit.Tile(kit.Column(0, name, about), func() { open(path) }), func(listing *model.Listing) {
			person := people.Of(listing.Sheet)
			path = listing.Path
			name.Set(listing.Title())
			about.Set(strings.Trim(person.What+" · "+strings.Join(person.Factions, ", "), " ·"))
		}
	})
	l.Container = kit.Column(0.4, kit.Heading("Characters in this adventure"), l.tiles.Container, l.more)
	return l
}

func (l *peopleList) show(listings []*model.Listing) {
	const mostShown = 24
	listings = slices.DeleteFunc(slices.Clone(listings), func(one *model.Listing) bool { return one.Sheet == nil })
	l.tiles.Set(listings[:min(len(listings), mostShown)])
	l.more.Set("")
	if len(listings) > mostShown {
		l.more.Set("The library lists " + words.Number(len(listings)-mostShown) + " more.")
	}
	kit.SetVisible(l.Container, len(listings) > 0)
}
