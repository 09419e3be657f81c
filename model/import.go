package model

import (
	"cmp"
	"errors"
	"fmt"

	"traitsmith/model/merge"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

// Import is a player's file, compared with the campaign. Nothing is written until it is merged or admitted.
type Import struct {
	Path   string
	Inside bool // it is a character file of the campaign's already

	Known      *rules.Sheet // the GM's newest version of the character, or nil
	KnownPath  string       // empty if that has no file
	KnownPaths []string     // all the files that seem to hold it, the likeliest first
	Changes    []merge.Change
	Granted    []string // by the GM, since the player's version; it stays
	Claims     []string // what the file grants itself; it is left out

	arrived, theirs *rules.Sheet // as in the file, and under the campaign's rules
	sent            *rules.Sheet // if the campaign remembers it
	document        *Document    // of Known, if that has no file
}

func (i *Import) ours() *rules.Sheet { return i.theirs.Rules.Evaluate(i.Known.Build) }

// newcomer is the player's character by itself, with no grants but those that it was sent with.
func (i *Import) newcomer() *rules.Sheet {
	sheet := merge.Ungranted(i.theirs)
	if i.sent != nil {
		sheet = merge.Result(i.sent, i.theirs, takingAll(merge.Compare(nil, i.sent, i.theirs)), Today())
	}
	return withIdentity(sheet, i.theirs.Build.Identity)
}

func takingAll(changes []merge.Change) []merge.Change {
	for i := range changes {
		changes[i].Choice = merge.TakeTheirs
	}
	return changes
}

func (i *Import) claims() []string {
	claims := merge.GrantsBeyond(i.theirs, i.sent, i.Known)
	usual := i.arrived.Follows(i.theirs.Rules)
	if i.Known != nil {
		known := i.arrived.Follows(i.Known.Rules)
		usual.Game = usual.Game || known.Game
		usual.HouseRules = usual.HouseRules || known.HouseRules
	}
	if !usual.Game {
		claims = append(claims, "A game file that differs from the campaign's")
	}
	if len(i.arrived.Build.HouseRules) > 0 && !usual.HouseRules {
		claims = append(claims, "House rules that differ from the campaign's")
	}
	if edition := i.arrived.Rules.Edition; edition > i.theirs.Rules.Edition {
		claims = append(claims, fmt.Sprintf("A move to edition %d", edition))
	}
	return claims
}

// Undecided counts the changes that the GM has still to choose between.
func (i *Import) Undecided() (count int) {
	for _, change := range i.Changes {
		if change.Choice == merge.Undecided {
			count++
		}
	}
	return count
}

// Result is the character as the campaign would have it, with the choices made so far.
func (i *Import) Result() *rules.Sheet {
	if i.Known == nil {
		return i.newcomer()
	}
	merged := merge.Result(i.ours(), i.theirs, i.Changes, Today())
	return merged.Try(func(b *character.Build) { b.Identity = cmp.Or(b.Identity, i.theirs.Build.Identity) })
}

// BeyondCreation lists what creation would not have allowed in a result that is in play only because the player's file
// says so.
func (i *Import) BeyondCreation(result *rules.Sheet) []rules.Problem {
	if !result.Build.InPlay() || i.Known != nil && i.Known.Build.InPlay() || i.sent != nil && i.sent.Build.InPlay() {
		return nil
	}
	return result.Try(func(b *character.Build) { b.Stage = character.Creation }).ErrorsSince(result)
}

// ErrOutdated is returned for an [Import] whose character has changed since it was compared.
var ErrOutdated = errors.New("the character has changed since it was compared")

// Merge makes the result the GM's version, as [Files.Change] does, and leaves the old one in the trash.
func (f *Files) Merge(i *Import) error {
	if i.Undecided() > 0 {
		return errors.New("choose which version to keep for each difference first")
	}
	merged := func(current *rules.Sheet) (*rules.Sheet, error) {
		b := i.Result().Build.Clone()
		campaign := f.Library().Folder
		if err := f.trashReplaced(i.Known, current, cmp.Or(i.KnownPath, SafeName(b.Name)+Extension)); err != nil {
			return nil, err
		}
		if i.sent != nil {
			b.LastImport = i.theirs.Build.SentCopy + "-" + newID()
			if err := storeSent(campaign, b.LastImport, i.arrived.Build); err != nil {
				return nil, err
			}
		}
		return i.theirs.Rules.Evaluate(b), nil
	}
	if i.document != nil {
		return f.changeOpen(i.document, merged)
	}
	return f.Change(i.KnownPath, merged)
}

// Admit makes the player's file a character of its own in the campaign, without its claims, and returns its path.
// A file that lies there already is rewritten.
func (f *Files) Admit(i *Import) (string, error) {
	sheet := i.newcomer()
	if i.Known != nil {
		sheet = Identified(sheet)
	}
	if i.Inside {
		return i.Path, f.Change(i.Path, func(current *rules.Sheet) (*rules.Sheet, error) {
			return sheet, f.trashReplaced(i.arrived, current, i.Path)
		})
	}
	folder, err := OpenFolder(f.Library().Folder)
	if err != nil {
		return "", err
	}
	return f.Create(folder, sheet.Build)
}

// trashReplaced puts a character that is about to be replaced into the trash, if it is still the one that was compared.
func (f *Files) trashReplaced(compared, current *rules.Sheet, path string) error {
	if !sameChoices(current, compared) {
		return ErrOutdated
	}
	return keepInTrash(f.Library().Folder, path, encoded(current))
}
