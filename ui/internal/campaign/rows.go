package campaign

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/words"
)

func (p *Panel) query() model.Query {
	query := p.filter.ID()
	query.Text = p.Search.Text
	query.Order = p.order.ID()
	return query
}

func (p *Panel) update() {
	query := p.query()
	p.found = p.library.Search(query)
	p.others = p.library.SearchOthers(query)
	guests := p.library.SearchGuests(query)
	p.list.Set(p.rowsFor(query, guests))
	switch chosen := len(p.ticked()); {
	case p.library.Pending > 0:
		p.status.Set(fmt.Sprintf("Loading files: %d left", p.library.Pending))
	case chosen > 0:
		p.status.Set(fmt.Sprintf("%d selected", chosen))
	case len(p.found)+len(p.others) == 0 && guests != nil:
		p.status.Set(fmt.Sprintf("%d found inside scenes", len(guests)))
	default:
		p.status.Set(cmp.Or(Counted(p.found, p.others), "No files to show"))
	}
}

// rowsFor lists each place with its scenes and notes, then its characters, and then those who are only in its scenes.
func (p *Panel) rowsFor(query model.Query, guests []model.Target) []row {
	others := byPlace(p.others)
	characters := byPlace(p.found)
	guestRows := map[string][]row{}
	for i, guest := range guests {
		guestRows[guest.Place] = append(guestRows[guest.Place], row{Listing: guest.Listing, guest: &guests[i]})
	}
	showsAll := query == model.Query{Order: query.Order}
	rows := make([]row, 0, len(p.library.Places)+len(p.others)+len(p.found)+len(guests))
	for _, place := range append([]string{""}, p.library.Places...) {
		if place != "" && (showsAll || len(others[place])+len(characters[place])+len(guestRows[place]) > 0) {
			rows = append(rows, row{place: place})
		}
		if p.folded[place] && query.Text == "" {
			continue
		}
		for _, listings := range [][]*model.Listing{others[place], characters[place]} {
			for _, listing := range listings {
				rows = append(rows, row{Listing: listing})
			}
		}
		rows = append(rows, guestRows[place]...)
	}
	return rows
}

// byPlace parts listings that are grouped by their places already.
func byPlace(listings []*model.Listing) map[string][]*model.Listing {
	groups := map[string][]*model.Listing{}
	start := 0
	for i, listing := range listings {
		if i+1 == len(listings) || listings[i+1].Place != listing.Place {
			groups[listing.Place] = listings[start : i+1]
			start = i + 1
		}
	}
	return groups
}

// countHoldings says of each place what it holds, whatever the search finds.
func (p *Panel) countHoldings() {
	listings := map[string][]*model.Listing{}
	for _, listing := range slices.Concat(p.library.Listings, p.library.Others) {
		listings[listing.Place] = append(listings[listing.Place], listing)
	}
	folders := map[string]int{}
	for _, place := range p.library.Places {
		folders[filepath.Dir(place)]++
	}
	p.holdings = map[string]string{}
	for _, place := range p.library.Places {
		p.holdings[place] = Counted(listings[place])
		if p.holdings[place] == "" && folders[place] > 0 {
			p.holdings[place] = words.Count(folders[place], "folder")
		}
	}
}

func (p *Panel) press(r row) {
	switch {
	case r.guest != nil:
		p.host.OpenGuest(*r.guest)
	case r.Listing != nil:
		p.host.Open([]string{r.Path})
	default:
		p.host.ShowAdventure(p.folderOf(r.place))
	}
}

func (p *Panel) fold(place string, folded bool) {
	p.folded[place] = folded
	p.update()
}

// foldByClick takes a click on the arrow at the end of a place's row.
func (p *Panel) foldByClick(r row, fromRight float32) (used bool) {
	used = r.Listing == nil && fromRight < 2.5
	if used {
		p.fold(r.place, !p.folded[r.place])
	}
	return used
}

// foldByKey has Left fold the current place, and Right unfold it.
func (p *Panel) foldByKey(key fyne.KeyName) (used bool) {
	r, has := p.list.Current()
	used = has && r.Listing == nil && (key == fyne.KeyLeft || key == fyne.KeyRight)
	if used {
		p.fold(r.place, key == fyne.KeyLeft)
	}
	return used
}

// listed is all that the search finds: the scenes and the notes, and then the characters.
func (p *Panel) listed() []*model.Listing { return slices.Concat(p.others, p.found) }

// listingsOf lists the file of a row, or those in its place. Someone who is only in a scene has none.
func (p *Panel) listingsOf(r row) []*model.Listing {
	switch {
	case r.guest != nil:
		return nil
	case r.Listing != nil:
		return []*model.Listing{r.Listing}
	}
	return slices.DeleteFunc(p.listed(), func(l *model.Listing) bool { return l.Place != r.place })
}

func (p *Panel) toggle(r row) {
	if r.guest != nil { // it has no box to tick
		p.press(r)
		return
	}
	listings := p.listingsOf(r)
	p.choose(listings, slices.ContainsFunc(listings, func(l *model.Listing) bool { return !p.selected[l.Path] }))
}

func (p *Panel) sweep(rows []row) {
	var listings []*model.Listing
	for _, r := range rows {
		if r.Listing != nil {
			listings = append(listings, p.listingsOf(r)...)
		}
	}
	p.choose(listings, true)
}

func (p *Panel) choose(listings []*model.Listing, selected bool) {
	for _, listing := range listings {
		p.selected[listing.Path] = selected
	}
	p.update()
}

// ticked lists the selected files among those that the search finds, so that no action reaches a hidden one.
func (p *Panel) ticked() []*model.Listing {
	if len(p.selected) == 0 {
		return nil
	}
	return slices.DeleteFunc(p.listed(), func(l *model.Listing) bool { return !p.selected[l.Path] })
}
