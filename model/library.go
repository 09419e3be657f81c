package model

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"traitsmith/rules"
)

// Library is a campaign folder at one moment. It never changes; [Watcher] gives new ones.
type Library struct {
	Folder   string
	Listings []*Listing // by path
	Places   []string   // the subfolders, relative to Folder
	Pending  int        // files still to be read
	Failures []error    // subfolders and house rules that could not be read

	house map[string]HouseRules // by system: the last good ones
}

// Listing is a character file in a library.
type Listing struct {
	Path  string
	Place string
	Sheet *rules.Sheet // nil if the file could not be read
	Err   error

	changed time.Time
	size    int64
	name    string // folded
	text    string // all that a search looks at, folded
}

// Title is the character's name, or else the file's.
func (l *Listing) Title() string {
	if l.Sheet == nil {
		return filepath.Base(l.Path)
	}
	return l.Sheet.Build.Title()
}

// Troubled reports an unreadable file or an illegal character.
func (l *Listing) Troubled() bool { return l.Sheet == nil || !l.Sheet.Legal() }

func (l *Listing) index() {
	words := []string{l.Title(), l.Place}
	if s := l.Sheet; s != nil {
		words = append(append(words, s.Summary(), s.Build.Notes, s.Build.GMNotes), s.Build.Tags...)
		words = slices.AppendSeq(words, maps.Values(s.Build.Details))
		for _, trait := range s.Traits {
			words = append(words, trait.Title())
		}
		for _, skill := range s.Skills {
			if skill.Index >= 0 {
				words = append(words, skill.Title())
			}
		}
		for _, score := range s.Scores {
			if score.Number > 0 && s.Rules.Groups.Get(score.Def.Group).Descriptor != "" { // these are a game's skills
				words = append(words, score.Def.Name)
			}
		}
	}
	l.name, l.text = rules.Fold(l.Title()), rules.Fold(strings.Join(words, "\n"))
}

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

// Search lists the matches, grouped by place.
func (l *Library) Search(query Query) []*Listing {
	words := strings.Fields(rules.Fold(query.Text))
	found := slices.DeleteFunc(slices.Clone(l.Listings), func(listing *Listing) bool {
		return query.Troubled && !listing.Troubled() ||
			query.System != "" && listing.system() != query.System ||
			query.Tag != "" && (listing.Sheet == nil || !slices.Contains(listing.Sheet.Build.Tags, query.Tag)) ||
			slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(listing.text, word) })
	})
	slices.SortStableFunc(found, func(a, b *Listing) int {
		first := 0
		switch query.Order {
		case BySystem:
			first = cmp.Compare(a.system(), b.system())
		case NewestFirst:
			first = b.changed.Compare(a.changed)
		}
		return cmp.Or(cmp.Compare(a.Place, b.Place), first, cmp.Compare(a.name, b.name))
	})
	return found
}

func (l *Listing) system() string {
	if l.Sheet == nil {
		return ""
	}
	return l.Sheet.Build.System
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
	return slices.Sorted(maps.Keys(seen))
}

// House gives the campaign's house rules for a system, which are empty if it has none.
func (l *Library) House(rs *rules.RuleSet) HouseRules {
	if house, has := l.house[rs.System.ID()]; has {
		return house
	}
	return HouseRules{Path: filepath.Join(l.Folder, rs.System.ID()+houseRulesSuffix), Rules: rs.Base()}
}

// Holds reports whether a path is in the campaign's folder, or below it.
func (l *Library) Holds(path string) bool {
	relative, err := filepath.Rel(l.Folder, path)
	return err == nil && filepath.IsLocal(relative)
}
