package gear

import (
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// FollowCatalogue makes an item the catalogue's of its name, with only the figures that differ as its own.
func FollowCatalogue(rs *rules.RuleSet, item *character.Item, catalogue []character.Item) {
	at := slices.IndexFunc(catalogue, func(known character.Item) bool {
		return words.IDFor(item.Name) != "" && words.IDFor(rs.ItemName(&known)) == words.IDFor(item.Name)
	})
	if at >= 0 {
		item.ID = catalogue[at].ID
		item.Name = ""
		isAsInCatalogue := func(column, text string) bool { return text == rs.ItemField(&catalogue[at], column) }
		maps.DeleteFunc(item.Fields, isAsInCatalogue)
	}
}

// Follow makes each typed item the catalogue's of its name, if there is one. What was typed in its columns stays.
func Follow(s *rules.Sheet) *rules.Sheet {
	return s.Try(func(b *character.Build) {
		for _, list := range Lists(s.Rules) {
			catalogue := list.Catalogue(s)
			for i := range b.Items {
				if item := &b.Items[i]; item.ID == "" && item.List == list.ID {
					FollowCatalogue(s.Rules, item, catalogue)
				}
			}
		}
	})
}
