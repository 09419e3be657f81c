package layout

import (
	"slices"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
)

// booklet lays out the GM's pages of an adventure once.
type booklet struct {
	*pager
	setter setter
}

// Booklet lays out a whole adventure. The GM's pages are even in number if handouts follow, so that printed on both
// sides, no handout has a secret on its back.
func (pm *PageMaker) Booklet(b *book.Book) []*page.Page {
	handouts := pm.handoutsOfBooklet(b)
	endsEvenly := func(set booklet) bool { return handouts == nil || len(set.pages)%2 == 0 }
	chosen, draft := pm.bestFitting(b, endsEvenly)
	if !endsEvenly(draft) {
		draft.newPage()
	}
	set := pm.setBooklet(b, chosen, pagesOfAnchors(slices.Concat(draft.pages, handouts)))
	set.addLinesForPencil()
	if !endsEvenly(set) {
		set.newPage()
		set.addLinesForPencil()
	}
	set.addRunningHeads()
	for _, p := range set.pages {
		p.Scale(chosen.zoom)
	}
	pages := slices.Concat(set.pages, handouts)
	for i, p := range pages {
		pm.folio(p, i+1)
	}
	return pages
}

func (pm *PageMaker) handoutsOfBooklet(b *book.Book) []*page.Page {
	if b.Handouts == nil {
		return nil
	}
	pages := pm.handoutPages(b, 1)
	pages[0].Places = slices.Insert(pages[0].Places, 0, page.Place{Anchor: book.HandoutsAt, Title: handoutsTitle})
	return pages
}

const (
	peopleTitle     = "Who's who"
	statBlocksTitle = "Stat blocks"
	handoutsTitle   = "Handouts"
)

func (pm *PageMaker) setBooklet(b *book.Book, how fitting, pageOf map[page.Anchor]int) booklet {
	p := newPager(pm.Width/how.zoom, pm.Height/how.zoom)
	set := booklet{p, pm.newSetter(b, p)}
	set.setter.pageOf = pageOf
	set.addTitle(how.hasCover)
	for _, chapter := range b.Chapters {
		set.addChapter(chapter)
	}
	if b.People != nil {
		column := set.column()
		for _, person := range b.People {
			column.person(person, sized(bodyStyle, 8.8))
			column.add(rule(column.width, 5, page.Faint, 0.4))[0].space = true
			column.add(space(4))
		}
		set.addPart(book.PeopleAt, peopleTitle, *column.set)
	}
	if b.StatBlocks != nil {
		set.addPart(book.StatBlocksAt, statBlocksTitle, set.column().statBlocks(b.StatBlocks))
	}
	set.placeWaiting()
	return set
}

func (b booklet) column() setter { return b.setter.in(b.columnWidth()) }
func (b booklet) wide() setter   { return b.setter.in(b.textWidth()) }

func (b booklet) addPart(at page.Anchor, title string, strips []strip) {
	b.begin(b.wide().chapterHead(at, "", title), strips)
	b.inColumns(strips)
}

// addLinesForPencil rules the rest of the last page, if that is much.
func (b booklet) addLinesForPencil() {
	const above, least = 22, 5
	wide := b.wide()
	heading := wide.heading("Notes from play", wide.width)
	if lines := int((b.room() - above - heightOf(heading)) / writingLine); lines >= least {
		b.skip(above)
		b.across(append(heading, ruledLines(lines, wide.width)...))
	}
}

// addRunningHeads names the chapter with which each page begins.
func (b booklet) addRunningHeads() {
	chapter := ""
	for i, p := range b.pages {
		atTop := chapter
		for _, place := range p.Places {
			if place.Title != "" && place.Level == 0 {
				chapter = place.Title
				if place.Y == bookTop || atTop == "" {
					atTop = chapter
				}
			}
		}
		if i > 0 {
			b.setter.runningHead(p, b.setter.book.Title, atTop)
		}
	}
}
