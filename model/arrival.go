package model

import (
	"cmp"
	"slices"

	"traitsmith/model/internal/merge"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
)

// Arrival is a player's file, as it would be in the campaign if every difference were the player's.
// An [Import] tells the player's changes from the GM's.
type Arrival struct {
	Sheet   *rules.Sheet // under the campaign's rules, with only what the GM has granted
	Apart   *rules.Sheet // the same, as a character that has nothing to do with Known
	Known   *Listing     // the version that the campaign has, if any
	Changes []string     // since that version
	Claims  []string     // what the file granted itself, which is left out
}

// Receive compares a player's character with the campaign. It writes nothing.
//
// It is kept for programs written against the first release. [Files.Receive] also knows what the player was sent, and what is not saved yet.
func (l *Library) Receive(sheet *rules.Sheet) (arrival Arrival) {
	var versions []version
	for _, listing := range l.Listings {
		if listing.Sheet != nil {
			versions = append(versions, version{path: listing.Path, sheet: listing.Sheet})
		}
	}
	known := append(versionsOf(sheet.Build, versions), version{})[0]
	i := &Import{Known: known.sheet, arrived: sheet, theirs: judgedBy(l.House(cmp.Or(known.sheet, sheet).Rules).Rules, sheet)}
	arrival.Apart, arrival.Claims, arrival.Sheet = Identified(i.newcomer()), i.claims(), i.newcomer()
	if i.Known == nil {
		return arrival
	}
	i.Changes = takingAll(merge.Compare(nil, i.ours(), i.theirs))
	arrival.Sheet = i.Result()
	if arrival.Sheet.Build.Portrait == nil {
		arrival.Sheet = arrival.Sheet.Try(func(b *character.Build) { b.Portrait = i.Known.Build.Portrait })
	}
	arrival.Known = l.Listings[slices.IndexFunc(l.Listings, func(listing *Listing) bool { return listing.Path == known.path })]
	arrival.Changes = history.Differences(arrival.Sheet, i.Known)
	return arrival
}
