package model

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

// CampaignRules is what a campaign says of one system: its game's file, its collections and its house rules, any of
// which may be missing. It never changes.
type CampaignRules struct {
	GamePath, HousePath string // empty for one that is missing

	game              *rules.RuleSet // the last good one
	text, lastGood    string
	gameErr, houseErr error

	collections   *rules.Collections
	collectionErr error // of one that cannot be read
}

// FindRules reads a system's files from a folder or the folders above it.
func FindRules(registry *rules.Registry, folder, system string) CampaignRules {
	game := findAbove(folder, system, gameSuffix)
	house := findAbove(folder, system, houseRulesSuffix)
	return CampaignRules{}.reread(registry, system, game, house, collectionsAbove(folder, system))
}

// ReadRules reads one file of a system: its game's or a collection if it is named so, and otherwise house rules.
// A game and house rules go with the collections beside them.
func ReadRules(registry *rules.Registry, path, system string) CampaignRules {
	collections := collectionsAbove(filepath.Dir(path), system)
	switch {
	case IsGameFile(path):
		return CampaignRules{}.reread(registry, system, path, "", collections)
	case IsCollectionFile(path):
		return CampaignRules{}.reread(registry, system, "", "", []string{path})
	}
	return CampaignRules{}.reread(registry, system, "", path, collections)
}

// reread gives what the files hold now. Where one has a mistake, its last good version stays in force.
func (c CampaignRules) reread(
	registry *rules.Registry, system, gamePath, housePath string, collections []string,
) CampaignRules {
	next := CampaignRules{GamePath: gamePath, HousePath: housePath}
	next.collections, next.collectionErr = loadCollections(system, collections)
	if gamePath != "" {
		next.game, next.gameErr = LoadGame(registry, gamePath)
		next.game = cmp.Or(next.game, c.game)
	}
	if housePath == "" {
		return next
	}
	next.text, next.houseErr = ReadText(housePath)
	next.lastGood = next.text
	if book, err := next.Book(registry, system); next.houseErr != nil || err == nil && next.mistakeOver(book) != nil {
		next.lastGood = c.lastGood
	}
	return next
}

// Book is edition 1 of a system, from the game's file or else from the program, without house rules.
func (c CampaignRules) Book(registry *rules.Registry, system string) (*rules.RuleSet, error) {
	switch {
	case c.game != nil:
		return c.game, nil
	case c.gameErr != nil && !slices.Contains(registry.IDs(), system):
		return nil, c.gameErr
	case registry.Starter(system) != nil:
		return registry.Starter(system), nil
	}
	return registry.FirstEdition(system)
}

// mistakeOver says why the house rules fit no edition of a game, or gives nil.
func (c CampaignRules) mistakeOver(book *rules.RuleSet) (mistake error) {
	for edition := book.Editions(); edition > 0; edition-- {
		other, _ := book.InEdition(edition) // each was read with the game
		_, err := c.collections.Over(other).With(c.text)
		if err == nil {
			return nil
		}
		if _, elsewhere := errors.AsType[*rules.EditionError](err); !elsewhere {
			mistake = cmp.Or(mistake, fileError(c.HousePath, err))
		}
	}
	return mistake
}

// Over gives the campaign's rules in the edition of a rule set. Without a game's file, they lie over its own game.
func (c CampaignRules) Over(rs *rules.RuleSet) HouseRules {
	house := HouseRules{Path: c.HousePath, Text: c.text, Err: cmp.Or(c.gameErr, c.houseErr, c.collectionErr)}
	if c.game != nil {
		book, err := c.game.InEdition(rs.Edition)
		rs = cmp.Or(book, rs)
		house.Err = cmp.Or(house.Err, fileError(c.GamePath, err))
	}
	game := c.collections.Over(rs)
	merged, err := game.With(c.text)
	if other, elsewhere := errors.AsType[*rules.EditionError](err); elsewhere {
		house.OtherEdition = other.Named
	} else if err != nil || c.houseErr != nil {
		house.Err = cmp.Or(house.Err, fileError(c.HousePath, err))
		merged, _ = game.With(c.lastGood) // those may not fit this edition either
	}
	if merged == nil {
		merged, _ = game.With("")
	}
	house.Rules = cmp.Or(merged, game)
	house.Err = cmp.Or(house.Err, brokenCollection(house.Rules))
	return house
}

// ForNew gives the edition of a game that a new character takes: the one that the house rules name, else the commonest
// of those in use, else the newest. It asks for those in use only if it must.
func (c CampaignRules) ForNew(book *rules.RuleSet, inUse func() []int) *rules.RuleSet {
	edition := rules.NamedEdition(c.lastGood)
	if edition == 0 && book.Editions() > 1 {
		counts := map[int]int{}
		for _, used := range inUse() {
			counts[used]++
		}
		edition = book.Editions()
		for older := edition - 1; older > 0; older-- {
			if counts[older] > counts[edition] {
				edition = older
			}
		}
	}
	chosen, _ := book.InEdition(edition) // house rules that name one which is not there are reported by Over
	return cmp.Or(chosen, book)
}

// EditionsNear lists the editions of a system's characters in the campaign that a folder belongs to. That is the folder
// of its files, if it has any; else the folder itself; else the nearest one above that holds such characters.
func (c CampaignRules) EditionsNear(folder, system string) (editions []int) {
	count := func(path string) {
		data, _ := disk.Read(path) // one that cannot be read has no say
		if b, err := Decode(data); err == nil && b.System == system {
			editions = append(editions, max(b.Edition, 1))
		}
	}
	folder = c.Campaign(folder)
	paths, _ := CharacterFiles(folder)
	for _, path := range paths {
		count(path)
	}
	folder, _ = filepath.Abs(folder)
	for editions == nil && folder != filepath.Dir(folder) {
		folder = filepath.Dir(folder)
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if Characters.claims(entry.Name()) && !disk.Hidden(entry) {
				count(filepath.Join(folder, entry.Name()))
			}
		}
	}
	return editions
}
