package layout

import (
	"sort"

	"traitsmith/export/internal/page"
)

// The limits of what is printed, as [page.Length] measures it. Without them, a small file could take all of memory.
const (
	longestName = 1_000   // of a name, a label or a heading
	mostText    = 500_000 // of all the texts of one character, or of a scene's own pages
)

// allowance gathers the texts that share mostText, and cuts them where they lie.
type allowance struct {
	texts []allowed
	isCut bool
}

type allowed struct {
	text   *string
	times  int // that it may be printed
	length int
}

func (a *allowance) addNames(names ...*string) {
	for _, name := range names {
		a.addRepeated(name, 1)
	}
}

// addRepeated adds a name that is printed many times, as a column's heading is in a card's phrases.
func (a *allowance) addRepeated(name *string, times int) {
	a.cutTo(name, longestName)
	a.texts = append(a.texts, allowed{text: name, times: times})
}

func (a *allowance) addTexts(texts ...*string) {
	for _, text := range texts {
		a.texts = append(a.texts, allowed{text: text, times: 1})
	}
}

func (a *allowance) cutTo(text *string, limit int) {
	if len(*text)*page.OutlinedLength <= limit {
		return
	}
	if _, end := page.Length(*text, limit); end < len(*text) {
		*text = (*text)[:end] + "…"
		a.isCut = true
	}
}

// share cuts the longest texts to one length, so that a vast one does not crowd out those that follow it.
func (a *allowance) share() {
	bytes := 0
	for _, t := range a.texts {
		bytes += len(*t.text) * t.times
	}
	if bytes*page.OutlinedLength <= mostText {
		return
	}
	for i := range a.texts {
		a.texts[i].length, _ = page.Length(*a.texts[i].text, mostText+page.OutlinedLength)
	}
	longest := sort.Search(mostText, func(limit int) bool { return a.totalWithin(limit+1) > mostText })
	for _, t := range a.texts {
		a.cutTo(t.text, longest)
	}
}

func (a *allowance) totalWithin(limit int) (total int) {
	for _, t := range a.texts {
		total += min(t.length, limit) * t.times
	}
	return total
}
