package model

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/journal"
)

// AfterSaving gives what must follow in other files once a document's edits are saved: a new name mends the links to
// it, and an award to a player's character enters the journal. Ask for it before saving, and call it afterwards.
func (f *Files) AfterSaving(document AnyDocument) (follow func() error) {
	before := f.Library().Index()
	var was *rules.Sheet
	edited, isCharacter := document.(*Document)
	if isCharacter {
		was = edited.saved
	}
	return func() error {
		library := f.Library()
		if was != nil && library.Holds(edited.path) && library.IsPlayers(edited.path, edited.current.Build) {
			f.recordAwards(was, edited.current)
		}
		return f.mendLinks(before, before.renamedIn(document))
	}
}

func (f *Files) recordAwards(was, now *rules.Sheet) {
	gone := ownAwards(was.Build.History, now)
	for _, award := range ownAwards(now.Build.History, now) {
		isSame := func(other journal.Entry) bool {
			return other.Date == award.Date && slices.Equal(other.ForGM, award.ForGM)
		}
		if at := slices.IndexFunc(gone, isSame); at >= 0 {
			gone = slices.Delete(gone, at, at+1)
		} else {
			f.record(award, false)
		}
	}
	for _, award := range gone {
		f.record(award, true)
	}
}

// ownAwards leaves out those that came with a step of the party or a fight, which the journal has already.
func ownAwards(history []character.Event, to *rules.Sheet) (awards []journal.Entry) {
	for _, event := range history {
		if event.Kind == character.Awarded && event.Step == "" && event.Date != "" {
			awards = append(awards, journal.OfAward(to, event))
		}
	}
	return awards
}
