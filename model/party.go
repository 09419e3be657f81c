package model

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// PartyTag marks a character as one of the party.
const PartyTag = "party"

// isPlayers is the one test of a player's character: it names a player, has the [PartyTag], or is in a place of that
// name.
func isPlayers(place string, b *character.Build) bool {
	isParty := func(name string) bool { return strings.TrimPrefix(words.Fold(name), "the ") == PartyTag }
	hasPlayer := strings.TrimSpace(b.Details["player"]) != ""
	return hasPlayer || slices.ContainsFunc(b.Tags, isParty) || isParty(filepath.Base(place))
}

// IsPlayersMember reports whether one of a cast belongs to a player.
func IsPlayersMember(m scene.Member) bool { return isPlayers(path.Dir(m.File), m.Sheet.Build) }

// IsPlayers reports whether the character in a file belongs to a player. The path is empty for one without a file.
func (l *Library) IsPlayers(path string, b *character.Build) bool {
	place := filepath.Dir(path)
	if disk.Same(place, l.Folder) { // the campaign itself is no place, whatever it is called
		place = ""
	}
	return isPlayers(place, b)
}

// Party lists the players' characters of a game, or with "" of all.
func (l *Library) Party(system string) []*Listing {
	return slices.DeleteFunc(l.Search(Query{System: system}), func(listing *Listing) bool {
		return listing.Sheet == nil || !isPlayers(listing.Place, listing.Sheet.Build)
	})
}
