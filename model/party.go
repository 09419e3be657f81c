package model

import (
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/rules"
)

// PartyTag marks a character as one of the party.
const PartyTag = "party"

// Party lists the players' characters of a game, or with "" of all: those that name a player, have the [PartyTag], or are in a place of that name.
func (l *Library) Party(system string) []*Listing {
	isParty := func(name string) bool { return strings.TrimPrefix(rules.Fold(name), "the ") == PartyTag }
	return slices.DeleteFunc(l.Search(Query{System: system}), func(listing *Listing) bool {
		if listing.Sheet == nil {
			return true
		}
		b := listing.Sheet.Build
		return strings.TrimSpace(b.Details["player"]) == "" && !slices.ContainsFunc(b.Tags, isParty) && !isParty(filepath.Base(listing.Place))
	})
}
