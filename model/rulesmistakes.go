package model

import (
	"errors"
	"path/filepath"

	"traitsmith/rules"
	"traitsmith/rules/mistake"
)

// MistakesIn lists the mistakes in a game's file, in house rules or in a collection.
// Its error is for a file that cannot be read, or for house rules whose game cannot.
func MistakesIn(registry *rules.Registry, path string) (mistake.List, error) {
	text, err := ReadText(path)
	switch {
	case err != nil:
		return nil, err
	case IsGameFile(path):
		_, err = registry.ReadGame(systemOf(path, gameSuffix), text)
		return mistake.In(err), nil
	case IsCollectionFile(path):
		return mistakesInCollection(registry, path, text)
	case systemOf(path, houseRulesSuffix) == "":
		const rule = "the file's name must show what kind of file it is, " +
			"as in lantern.game.toml, yags.house-rules.toml or yags.beasts.collection.toml"
		return nil, fileError(path, errors.New(rule))
	}
	book, err := bookUnder(registry, path)
	if err != nil {
		return nil, err
	}
	_, err = book.With(text)
	return mistake.In(err), nil
}

// bookUnder gives the game that a file of house rules lies over, in the edition that a new character would have.
func bookUnder(registry *rules.Registry, housePath string) (*rules.RuleSet, error) {
	system := systemOf(housePath, houseRulesSuffix)
	folder := filepath.Dir(housePath)
	found := FindRules(registry, folder, system)
	book, err := found.Book(registry, system)
	if err != nil {
		return nil, fileError(housePath, err)
	}
	found.lastGood = found.text // they name their edition, even if they have a mistake
	book = found.ForNew(book, func() []int { return found.EditionsNear(folder, system) })
	return found.collections.Over(book), nil
}
