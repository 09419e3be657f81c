package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"traitsmith/model"
	"traitsmith/rules"
)

func (r *run) load(path string) (*rules.Sheet, error) {
	sheet, err := r.reader.Load(path)
	if err != nil {
		return nil, err
	}
	return r.judged(path, sheet)
}

// judged leaves a character its own game and house rules unless --rules is given, with a note if its campaign's differ.
func (r *run) judged(path string, sheet *rules.Sheet) (*rules.Sheet, error) {
	system := sheet.Build.System
	found := r.rulesFor(system, filepath.Dir(path))
	house := found.Over(sheet.Rules)
	switch given := r.givenFor(system); {
	case house.Err != nil:
		return nil, house.Err
	case given && house.OtherEdition != 0:
		return nil, fmt.Errorf("%s uses edition %d, but %s is for edition %d",
			path, sheet.Rules.Edition, r.rulesFile, house.OtherEdition)
	case given && found.GamePath != "":
		b := sheet.Build.Clone()
		b.Game = house.Rules.Game
		return r.Systems.Evaluate(b)
	case given:
		return house.Rules.Evaluate(sheet.Build), nil
	}
	note := func(code, about, differs string) {
		const remedy = " Open the character in the window to choose, or try the campaign's rules with --rules."
		problem := rules.Problem{Severity: rules.Note, Code: code, About: []string{about}, Message: differs + remedy}
		sheet.Problems = append(sheet.Problems, problem)
	}
	same := sheet.Follows(house.Rules)
	if !same.Game {
		note("game-differs", "game", "The character's copy of its game differs from its campaign's.")
	}
	if house.OtherEdition != 0 {
		note("edition-differs", "edition", "The character's edition differs from its campaign's.")
	} else if (found.HousePath != "" || found.HasCollections()) && !same.HouseRules {
		note("house-rules-differ", "house-rules", "The character's house rules differ from its campaign's.")
	}
	return sheet, nil
}

// givenFor reports whether --rules applies to a system. A file that is named for another one does not.
func (r *run) givenFor(system string) bool {
	name := normal(filepath.Base(r.rulesFile))
	named, _, _ := strings.Cut(name, ".")
	if model.IsGameFile(name) {
		return name == system+".game.toml"
	}
	return r.rulesFile != "" && (named == system || !slices.Contains(r.Systems.IDs(), named))
}

// rulesFor gives the rules of --rules, or else those of the campaign that a folder is in.
func (r *run) rulesFor(system, folder string) model.CampaignRules {
	if !r.givenFor(system) {
		return r.reader.Rules(folder, system)
	}
	if _, read := r.given[system]; !read {
		r.given[system] = model.ReadRules(r.Systems, r.rulesFile, system)
	}
	return r.given[system]
}

// system gives a system's rules as a new character in a folder would have them. An edition of 0 is the campaign's.
func (r *run) system(id, folder string, edition int) (*rules.RuleSet, error) {
	id = normal(id)
	found := r.rulesFor(id, folder)
	game := found
	if found.GamePath == "" { // --rules gives only house rules
		game = r.reader.Rules(folder, id)
	}
	book, err := game.Book(r.Systems, id)
	if err != nil {
		return nil, err
	}
	if edition == 0 {
		book = found.ForNew(book, func() []int { return game.EditionsNear(folder, id) })
	} else {
		book, err = book.InEdition(edition)
	}
	if err != nil {
		return nil, err
	}
	house := found.Over(book)
	if house.Err == nil && house.OtherEdition != 0 {
		return nil, fmt.Errorf("%s is for edition %d, and not for edition %d",
			house.Path, house.OtherEdition, book.Edition)
	}
	return house.Rules, house.Err
}

// editionFlag adds --edition, and gives a function that reads it: 0 if it is not given.
func editionFlag(command *cobra.Command) func() (int, error) {
	edition := command.Flags().Int("edition", 0, "the game's edition (default: the campaign's, or else the newest)")
	return func() (int, error) {
		if command.Flags().Changed("edition") && *edition < 1 {
			return 0, fmt.Errorf("--edition is %d; it must be 1 or more", *edition)
		}
		return *edition, nil
	}
}
