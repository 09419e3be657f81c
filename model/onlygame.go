package model

import (
	"maps"
	"slices"
)

// OnlyGame is the id of the game that all of a campaign is of: its characters, its scenes and its files of rules.
// It is empty if the campaign has several games, or none yet.
func (l *Library) OnlyGame() string {
	games := map[string]bool{}
	for system := range l.rules {
		games[system] = true
	}
	for _, listing := range slices.Concat(l.Listings, l.Others) {
		if listing.system != "" {
			games[listing.system] = true
		}
	}
	if len(games) != 1 || !l.IsRead() {
		return ""
	}
	return slices.Collect(maps.Keys(games))[0]
}
