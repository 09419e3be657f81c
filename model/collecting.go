package model

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// CollectionPath gives the file in a campaign for a game's collection with a name, whether it is there yet or not.
func CollectionPath(campaign, system, name string) (string, error) {
	const longest = 80
	id := words.IDFor(name)
	if id == "" || len(id) > longest {
		return "", errors.New("give the collection a short name that has at least one letter or digit")
	}
	entries, _ := os.ReadDir(campaign) // writing will say why it cannot be read
	for _, path := range collectionsAmong(campaign, entries, system) {
		if words.IDFor(CollectionName(path)) == id {
			return path, nil
		}
	}
	return filepath.Join(campaign, system+"."+id+CollectionSuffix), nil
}

// Collect writes creatures or items into a collection, in place of any with their ids. A collection that would hide
// one of them gets the new version too. It writes nothing if an entry does not fit the rules, and it leaves each
// replaced file in the campaign's trash.
func Collect(rs *rules.RuleSet, path string, entries ...collection.Entry) error {
	byPath := map[string][]collection.Entry{path: entries}
	folder, _ := os.ReadDir(filepath.Dir(path))
	for _, other := range collectionsAmong(filepath.Dir(path), folder, rs.ID) {
		if filepath.Base(other) > filepath.Base(path) {
			byPath[other] = entriesIn(other, entries)
		}
	}
	texts := map[string]string{}
	for path, entries := range byPath {
		if len(entries) == 0 {
			continue
		}
		text, err := changedCollection(path, func(text string) (string, error) {
			return collection.Put(text, entries...)
		})
		if err != nil {
			return err
		}
		texts[path] = text
	}
	if err := collection.Check(rs, entries); err != nil {
		return err
	}
	var failures error
	for path, text := range texts {
		failures = errors.Join(failures, writeRules(path, []byte(text)))
	}
	return failures
}

// entriesIn picks the entries whose ids a collection has.
func entriesIn(path string, entries []collection.Entry) []collection.Entry {
	text, _ := ReadText(path) // one that cannot be read hides nothing
	has := gamefile.NewCollection(path, text).Read().Lines
	return slices.DeleteFunc(slices.Clone(entries), func(entry collection.Entry) bool { return has[entry.Key] == nil })
}

// changedCollection gives the text that a collection would have after a change, if that could be read again.
func changedCollection(path string, change func(text string) (string, error)) (string, error) {
	text, err := ReadText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	text, err = change(text)
	if err != nil {
		return "", fileError(path, fmt.Errorf("fix this mistake first: %w", err))
	}
	if len(text) > disk.MaxSize || !collection.CanBeRead(text) {
		const remedy = "the collection would become too large; put these into another collection"
		return "", fileError(path, errors.New(remedy))
	}
	return text, nil
}

// Collect is [Collect] for a collection of the open campaign. Any goroutine may call it.
func (f *Files) Collect(rs *rules.RuleSet, path string, entries ...collection.Entry) error {
	defer f.rescan()
	return Collect(rs, path, entries...)
}

// RemoveFromCollection takes an entry out of a collection, and leaves the old file in the campaign's trash.
func (f *Files) RemoveFromCollection(path string, entry gamefile.Key) error {
	defer f.rescan()
	text, err := changedCollection(path, func(text string) (string, error) { return collection.Remove(text, entry) })
	if err != nil {
		return err
	}
	return writeRules(path, []byte(text))
}

// IsSameFile reports whether two paths lead to one file.
func IsSameFile(path, other string) bool { return disk.Same(path, other) }

// CopyCollection copies a collection, as for a friend or from one. A file that it replaces in the campaign goes to the
// trash.
func (f *Files) CopyCollection(from, to string) error {
	data, err := disk.Read(from)
	if err != nil || disk.Same(from, to) {
		return fileError(from, err)
	}
	if err := f.prepareOverwrite(to, nil); err != nil {
		return err
	}
	defer f.rescan()
	return WriteFile(to, data)
}

// mistakesInCollection judges a collection by the rules of the campaign that it lies in.
func mistakesInCollection(registry *rules.Registry, path, text string) (mistake.List, error) {
	system := CollectionSystem(path)
	folder := filepath.Dir(path)
	found := FindRules(registry, folder, system)
	found.collections = &rules.Collections{Files: []*gamefile.Collection{gamefile.NewCollection(path, text)}}
	book, err := found.Book(registry, system)
	if err != nil {
		return nil, fileError(path, err)
	}
	book = found.ForNew(book, func() []int { return found.EditionsNear(folder, system) })
	game := found.collections.Over(book)
	rs, _ := game.TryWith(found.text) // a mistake in the house rules is not the collection's
	if rs == nil {
		rs, _ = game.TryWith("")
	}
	for _, leftOut := range rs.WithCreatures().LeftOut() {
		return mistake.In(leftOut.Mistakes.Err()), nil
	}
	return nil, nil
}

// Campaign is the nearest folder that holds files of these rules, or else the one that is given.
func (c CampaignRules) Campaign(otherwise string) (folder string) {
	if file := cmp.Or(c.GamePath, c.HousePath); file != "" {
		folder = filepath.Dir(file)
	}
	if c.HasCollections() && len(filepath.Dir(c.collections.Files[0].Path)) > len(folder) {
		folder = filepath.Dir(c.collections.Files[0].Path)
	}
	return cmp.Or(folder, otherwise)
}

// HasCollections reports whether the campaign has any for the game.
func (c CampaignRules) HasCollections() bool {
	return c.collections != nil && c.collections.Files != nil
}
