package model

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/model/internal/attachments"
	"traitsmith/model/internal/disk"
	"traitsmith/model/merge"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// version is a character of the GM's that a player's file may be a version of.
type version struct {
	path     string
	document *Document // if it has no file
	sheet    *rules.Sheet
	open     bool
	sender   bool // the player's copy was made from this file
}

// Receive compares players' files, and the characters in their PDFs, with the newest versions of the campaign's.
// It gives what it can, and an error for the rest. Any goroutine may call it.
func (f *Files) Receive(paths ...string) (imports []*Import, err error) {
	versions := f.versions()
	for _, path := range paths {
		arrivals, failure := f.readPlayersFile(path)
		err = errors.Join(err, failure)
		for _, arrived := range arrivals {
			received, failure := f.receive(path, arrived, versions, "")
			err = errors.Join(err, failure)
			if failure == nil {
				imports = append(imports, received)
			}
		}
	}
	return imports, err
}

// ReceiveInto compares a player's character afresh, with the one of its [Import.KnownPaths] that the GM has picked.
func (f *Files) ReceiveInto(i *Import, known string) (*Import, error) {
	arrivals, err := f.readPlayersFile(i.Path)
	if err != nil {
		return nil, err
	}
	if IsPDF(i.Path) { // which may hold others too, and is never edited
		arrivals[0] = i.arrived
	}
	return f.receive(i.Path, arrivals[0], f.versions(), known)
}

func (f *Files) readPlayersFile(path string) ([]*rules.Sheet, error) {
	if IsPDF(path) {
		return LoadAll(f.registry, path)
	}
	arrived, err := f.Newest(path)
	// It may lack the campaign's game.
	if data, unread := disk.Read(path); err != nil && unread == nil && !attachments.IsPDF(data) {
		arrived, err = NewReader(f.registry).parse(data, f.Library().Folder)
		err = fileError(path, err)
	}
	if err != nil {
		return nil, err
	}
	return []*rules.Sheet{arrived}, nil
}

func (f *Files) versions() (versions []version) {
	own, _ := CharacterFiles(f.Library().Folder) // the library lists what cannot be read
	newest := f.NewestOfMany()
	for _, path := range own {
		if sheet, err := newest(path); err == nil {
			versions = append(versions, version{path: path, sheet: sheet})
		}
	}
	for _, open := range f.opened() {
		document, isCharacter := open.document.(*Document)
		if _, err := os.Stat(open.path); isCharacter && err != nil { // it has no file, or none any more
			versions = append(versions, version{document: document, sheet: open.sheet})
		}
	}
	return versions
}

func (f *Files) receive(path string, arrived *rules.Sheet, versions []version, picked string) (*Import, error) {
	b := arrived.Build
	i := &Import{
		Path:    path,
		Inside:  f.Library().Holds(path) && !IsPDF(path),
		arrived: arrived,
		sent:    f.loadSent(b.SentCopy, b.Identity, b.System),
	}
	versions, err := f.candidates(i, versions)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be compared until you fix your own version: %w", filepath.Base(path), err)
	}
	for _, v := range versions {
		if v.path != "" {
			i.KnownPaths = append(i.KnownPaths, v.path)
		}
		if i.Known == nil || v.path == picked && picked != "" {
			i.Known = v.sheet
			i.KnownPath = v.path
			i.document = v.document
		}
	}
	own := cmp.Or(i.Known, i.sent)
	judged := f.withCatalogues(i.KnownPath, cmp.Or(own, arrived)) // only the GM changes an edition, or a game
	house := f.House(judged.Rules)
	if house.Err != nil {
		const pattern = "%s cannot be checked until you fix the house rules: %w"
		return nil, fmt.Errorf(pattern, filepath.Base(path), house.Err)
	}
	if house.OtherEdition != 0 && own != nil {
		house.Rules = judged.Rules
	}
	i.theirs = underRules(house.Rules, arrived)
	i.sent = underRules(house.Rules, i.sent)
	i.Claims = i.claims()
	if i.Known != nil {
		base := i.sent
		if base != nil { // the player may have played on since an earlier import of this copy
			last := lastReturn(f.Library().Folder, b.SentCopy, i.Known.Build.LastImport)
			base = cmp.Or(underRules(house.Rules, f.loadSent(last, b.Identity, b.System)), base)
		}
		i.Changes = merge.Compare(base, i.ours(), i.theirs)
		i.Granted = merge.GrantsBeyond(i.Known, i.theirs)
	}
	return i, nil
}

// candidates lists the GM's versions of a player's character, the likeliest first. The player's file is never among
// them, and the file that it was sent from always is, wherever that lies.
func (f *Files) candidates(i *Import, all []version) ([]version, error) {
	b := cmp.Or(i.sent, i.arrived).Build
	sender := ""
	if i.sent != nil {
		sender = senderOf(f.Library().Folder, i.arrived.Build.SentCopy)
	}
	found := versionsOf(b, all)
	isSender := func(v version) bool { return disk.Same(v.path, sender) }
	if _, err := os.Stat(sender); err == nil && !slices.ContainsFunc(found, isSender) {
		sheet, err := f.Newest(sender)
		if err != nil {
			return nil, err
		}
		found = append(found, version{path: sender, sheet: sheet})
	}
	found = slices.DeleteFunc(found, func(v version) bool { return disk.Same(v.path, i.Path) })
	for at, v := range found {
		found[at].open = f.At(v.path) != nil
		found[at].sender = disk.Same(v.path, sender)
	}
	return versionsOf(b, found), nil
}

// versionsOf finds the same character by its identity, or where one of the two has none, by its name.
func versionsOf(b *character.Build, versions []version) []version {
	identified := func(v version) bool { return v.sheet.Build.Identity != "" && b.Identity != "" }
	namesake := func(v version) bool { return b.Name != "" && words.Fold(v.sheet.Build.Name) == words.Fold(b.Name) }
	found := slices.DeleteFunc(slices.Clone(versions), func(v version) bool {
		own := v.sheet.Build
		return own.System != b.System || identified(v) && own.Identity != b.Identity || !identified(v) && !namesake(v)
	})
	rank := func(v version) []int {
		return []int{firstIf(v.sheet.Build.SentCopy == ""), firstIf(identified(v)), firstIf(v.open), firstIf(v.sender),
			firstIf(namesake(v)), firstIf(v.path != ""), len(v.path)}
	}
	slices.SortStableFunc(found, func(a, b version) int { return slices.Compare(rank(a), rank(b)) })
	return found
}

func firstIf(preferred bool) int {
	if preferred {
		return 0
	}
	return 1
}

// underRules is a version of a character under some rules, in their edition. It is nil for none.
func underRules(rs *rules.RuleSet, s *rules.Sheet) *rules.Sheet {
	if s == nil {
		return nil
	}
	b := s.Build.Clone()
	if s.Rules.Edition != rs.Edition {
		b.Edition = rs.Edition
	}
	return rs.Evaluate(b)
}
