package model

import (
	"cmp"
	"path/filepath"
	"reflect"
	"slices"

	"traitsmith/rules"
)

// PlayersCopy is the character without the GM's notes.
func PlayersCopy(sheet *rules.Sheet) *rules.Build {
	b := sheet.Build.Clone()
	b.GMNotes = ""
	return b
}

// Arrival is a player's file, as it would be in the campaign.
type Arrival struct {
	Sheet   *rules.Sheet // under the campaign's rules, with only the GM's own waivers and adjustments
	Apart   *rules.Sheet // the same, as a character that has nothing to do with Known
	Known   *Listing     // the version that the campaign has, if any
	Changes []string     // since that version
	Claims  []string     // what the file granted itself, which is left out
}

// Receive compares a player's character with the campaign. It writes nothing.
func (l *Library) Receive(sheet *rules.Sheet) Arrival {
	arrival, granted := Arrival{Known: l.versionOf(sheet.Build)}, &rules.Build{}
	b, house := sheet.Build.Clone(), l.House(sheet.Rules).Rules
	apart := b.Clone()
	apart.Unlimited, apart.Waivers, apart.Adjustments = false, nil, nil
	arrival.Apart = Identified(house.Evaluate(apart))
	if arrival.Known != nil {
		granted = arrival.Known.Sheet.Build
		if b.Portrait == nil {
			b.Portrait = granted.Portrait
		}
		b.Identity, b.Tags, b.GMNotes = cmp.Or(granted.Identity, b.Identity), granted.Tags, granted.GMNotes
	}
	claim := func(made bool, what string) {
		if made {
			arrival.Claims = append(arrival.Claims, what)
		}
	}
	claim(len(b.HouseRules) > 0 && !Follows(sheet, house), "house rules of its own")
	claim(b.Unlimited && !granted.Unlimited, "freedom from the limits of creation")
	claim(len(b.Waivers) > 0 && !reflect.DeepEqual(b.Waivers, granted.Waivers), "waivers")
	claim(len(b.Adjustments) > 0 && !reflect.DeepEqual(b.Adjustments, granted.Adjustments), "adjustments")
	b.Unlimited, b.Waivers, b.Adjustments = granted.Unlimited, granted.Waivers, granted.Adjustments

	arrival.Sheet = house.Evaluate(b)
	if arrival.Known != nil {
		arrival.Changes = arrival.Sheet.Differences(arrival.Known.Sheet)
	}
	for _, event := range b.History {
		isOld := func(old rules.Event) bool { return reflect.DeepEqual(old, event) }
		if (event.Kind == rules.Awarded || event.Kind == rules.Story) && !slices.ContainsFunc(granted.History, isOld) {
			arrival.Changes = append(arrival.Changes, "Its history adds, at no cost: "+sheet.Describe(event))
		}
	}
	return arrival
}

// versionOf finds the same character by its identity, or where one of the two has none, by its name.
// Among several, the one with the shortest file name is taken for the original, and the others for its copies.
func (l *Library) versionOf(b *rules.Build) (namesake *Listing) {
	shorter := func(a, b *Listing) int { return len(filepath.Base(a.Path)) - len(filepath.Base(b.Path)) }
	for _, listing := range slices.SortedStableFunc(slices.Values(l.Listings), shorter) {
		if listing.system() != b.System {
			continue
		}
		switch own := listing.Sheet.Build; {
		case own.Identity != "" && b.Identity != "":
			if own.Identity == b.Identity {
				return listing
			}
		case namesake == nil && b.Name != "" && listing.name == rules.Fold(b.Name):
			namesake = listing
		}
	}
	return namesake
}
