package model

import (
	"cmp"

	"traitsmith/rules/journal"
	"traitsmith/rules/party"
)

// NewOccasion is for a step of the party that is taken today.
func NewOccasion(reason string) party.Occasion {
	return party.Occasion{Date: Today(), Reason: reason, Step: newID()}
}

// TakenStep is a step of the party that has been made in its members' files.
type TakenStep struct {
	party.Step
	entry  journal.Entry
	undone bool
	last   changes // one for each part
}

// Take makes a step of the party, as [Files.ChangeTogether] does, and writes it into the journal.
func (f *Files) Take(step party.Step, entry journal.Entry) (*TakenStep, error) {
	taken := &TakenStep{Step: step, entry: entry, undone: true}
	return taken, f.Reverse(taken)
}

// Reverse takes a step back, or makes it again if it has been taken back.
func (f *Files) Reverse(t *TakenStep) error {
	var wanted []FileChange
	finder := f.finderIn(f.Library().Folder)
	for i, part := range t.Parts {
		path := part.File
		known := part.Sheet.Build
		if t.last != nil {
			path = t.last[i].write.Path
			known = t.last[i].after.Build
		}
		found, err := finder.find(f.Library().Link(path), known)
		if err != nil {
			return err
		}
		wanted = append(wanted, FileChange{Path: found.path, Change: part.Undo})
		if t.undone {
			wanted[i].Change = part.Do
		}
	}
	step, err := f.prepare(wanted, t.last)
	if err != nil {
		return err
	}
	says := t.Says
	if !t.undone {
		says = "Undo: " + says
	}
	if err := f.commit(says, step); err != nil {
		return err
	}
	t.undone = !t.undone
	t.last = step
	f.record(t.entry, t.undone)
	return nil
}

// Party gives the newest versions of the players' characters of a game.
func (f *Files) Party(system string) (members []party.Member) {
	newest := f.NewestOfMany()
	for _, listing := range f.Library().Party(system) {
		sheet, _ := newest(listing.Path) // the library will tell of one that can no longer be read
		sheet = f.withCatalogues(listing.Path, cmp.Or(sheet, listing.Sheet))
		members = append(members, party.Member{File: listing.Path, Sheet: sheet})
	}
	return members
}
