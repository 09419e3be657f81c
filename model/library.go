package model

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

// Library is a campaign folder at one moment. It never changes; [Files.Watch] gives new ones.
type Library struct {
	Folder   string
	Listings []*Listing // the characters, by path
	Others   []*Listing // the documents of every other kind
	Places   []string   // the subfolders, relative to Folder
	Pending  int        // files still to be read
	Failures []error    // subfolders, games and house rules that could not be read

	rules  map[string]CampaignRules // by system; nil until the folder has been read
	unread error                    // why the folder itself could not be read
	twins  map[string]bool          // by path

	orders map[string]storedOrder // by place, for those that have one
	parts  map[string][]Part      // by place

	othersInOrder []*Listing // the journal, and then the parts of each place

	pictures []string      // the paths of the files that a note can show
	index    func() *Index // nil until the folder has been read
}

// IsRead reports whether all of the folder has been looked at.
func (l *Library) IsRead() bool { return l.Pending == 0 && (l.rules != nil || l.unread != nil) }

// Order is a way to sort listings within their places.
type Order int

const (
	ByName Order = iota
	BySystem
	NewestFirst
)

// Query picks listings. Its zero value picks all.
type Query struct {
	Text     string // every word must occur, accents or not
	System   string
	Tag      string
	Troubled bool
	Order    Order
}

// among picks the listings that match.
func (q Query) among(listings []*Listing) []*Listing {
	wanted := q.words()
	return slices.DeleteFunc(slices.Clone(listings), func(listing *Listing) bool {
		return q.Troubled && !listing.Troubled() ||
			q.System != "" && listing.system != q.System ||
			q.Tag != "" && (listing.Sheet == nil || !slices.Contains(listing.Sheet.Build.Tags, q.Tag)) ||
			!listing.sieve.mayHave(wanted) || !hasAll(listing.text, wanted)
	})
}

// Search lists the characters that match, grouped by place.
func (l *Library) Search(query Query) []*Listing {
	found := query.among(l.Listings)
	places := make(map[string]int, len(l.Places))
	for i, place := range l.Places {
		places[place] = i + 1 // the top of the campaign comes first
	}
	slices.SortStableFunc(found, func(a, b *Listing) int {
		if a.Place != b.Place {
			return places[a.Place] - places[b.Place]
		}
		first := 0
		switch query.Order {
		case BySystem:
			first = cmp.Compare(a.system, b.system)
		case NewestFirst:
			first = b.stamp.Changed.Compare(a.stamp.Changed)
		}
		return cmp.Or(first, cmp.Compare(a.order, b.order))
	})
	return found
}

// Tags lists the tags in use.
func (l *Library) Tags() []string {
	seen := map[string]bool{}
	for _, listing := range l.Listings {
		if listing.Sheet != nil {
			for _, tag := range listing.Sheet.Build.Tags {
				seen[tag] = true
			}
		}
	}
	tags := slices.Sorted(maps.Keys(seen))
	sortNames(tags)
	return tags
}

// HasTwin reports whether another file seems to hold the same character, as a sync tool's conflict copy does.
func (l *Library) HasTwin(listing *Listing) bool { return l.twins[listing.Path] }

// House gives the campaign's rules for a system in an edition. Its house rules are empty if it has none.
// Compare nothing with them while they have an Err.
func (l *Library) House(rs *rules.RuleSet) HouseRules {
	house := l.over(l.rules[rs.ID], rs)
	if l.unread != nil {
		house.Err = l.unread
	} else if l.rules == nil {
		house.Err = errors.New("the campaign is still loading; try again in a moment")
	}
	return house
}

func (l *Library) over(campaign CampaignRules, rs *rules.RuleSet) HouseRules {
	if rs.Game == nil {
		campaign.gameErr = nil // a file with a built-in game's id is listed as a failure, and otherwise passed over
	}
	house := campaign.Over(rs)
	house.Path = cmp.Or(house.Path, filepath.Join(l.Folder, rs.ID+houseRulesSuffix))
	return house
}

// Games lists the built-in games and then the campaign's own, each as a new character would have it.
func (l *Library) Games(registry *rules.Registry) (games []*rules.RuleSet) {
	books := registry.FirstEditions()
	for _, system := range slices.Sorted(maps.Keys(l.rules)) {
		if game := l.rules[system].game; game != nil {
			books = append(books, game)
		}
	}
	for _, book := range books {
		games = append(games, l.Game(book))
	}
	return games
}

// Game gives a game as a new character would have it: in the campaign's edition, and under its house rules.
func (l *Library) Game(book *rules.RuleSet) *rules.RuleSet {
	editionsInUse := func() (editions []int) {
		for _, listing := range l.Listings {
			if listing.system == book.ID {
				editions = append(editions, listing.Sheet.Rules.Edition)
			}
		}
		return editions
	}
	return l.House(l.rules[book.ID].ForNew(book, editionsInUse)).Rules
}

// GameFile is the campaign's file for a game, or empty.
func (l *Library) GameFile(system string) string { return l.rules[system].GamePath }

// GameFiles lists the files of the campaign's own games, whether they have mistakes or not.
func (l *Library) GameFiles() (paths []string) {
	for _, system := range slices.Sorted(maps.Keys(l.rules)) {
		if path := l.GameFile(system); path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}

// Holds reports whether a path is in the campaign's folder or below it, however it is spelt or linked.
func (l *Library) Holds(path string) bool {
	isItsFolder := func(place string) bool { return disk.Same(filepath.Join(l.Folder, place), filepath.Dir(path)) }
	linksToIt := func(listing *Listing) bool { return listing.isLink && disk.Same(listing.Path, path) }
	return path != "" && (disk.Within(l.Folder, path) ||
		slices.ContainsFunc(l.Places, isItsFolder) ||
		slices.ContainsFunc(l.Listings, linksToIt))
}
