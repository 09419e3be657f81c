package model

import (
	"slices"
	"strings"

	"traitsmith/rules/scene"
)

// guestText is all that a search looks at of someone who exists only in a scene.
type guestText struct {
	member scene.ID
	name   string
	text   string
}

// indexGuests prepares a scene's listing for [Library.SearchGuests].
func (l *Listing) indexGuests() {
	l.guestTexts = nil
	for _, guest := range l.guests() {
		texts := append(Characters.Words(guest.Person()), guest.Name, guest.Person().Summary())
		l.guestTexts = append(l.guestTexts, guestText{guest.Member, guest.Name, Searchable(strings.Join(texts, "\n"))})
	}
}

// SearchGuests lists the people who exist only in a scene, and match a query that has a text. None has a tag or a
// problem.
func (l *Library) SearchGuests(query Query) (found []Target) {
	wanted := query.words()
	if len(wanted) == 0 || query.Tag != "" || query.Troubled {
		return nil
	}
	for _, listing := range l.Others {
		for _, guest := range listing.guestTexts {
			if (query.System == "" || listing.system == query.System) && hasAll(guest.text, wanted) {
				found = append(found, Target{Listing: listing, Name: guest.name, Member: guest.member})
			}
		}
	}
	return found
}

// SearchOthers lists the matches that are no characters, place by place in the GM's order. None has a tag.
func (l *Library) SearchOthers(query Query) []*Listing { return query.among(l.othersInOrder) }

// words are those of the text, the longest first, since that one is likeliest to be missing.
func (q Query) words() []string {
	wanted := strings.Fields(Searchable(q.Text))
	slices.SortFunc(wanted, func(a, b string) int { return len(b) - len(a) })
	return wanted
}

func hasAll(text string, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
}
