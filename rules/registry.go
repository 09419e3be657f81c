package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"traitsmith/resources"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/words"
)

// Registry knows the systems, and finds the rules that a character was made under. It is safe for concurrent use.
type Registry struct {
	ids      []string
	builtIn  map[string]func() *RuleSet
	compiler Compiler // for games that are not built in
	games    memory
}

// Compiler gives a rule set its engine and its procedures. Package systems has the only one.
type Compiler func(*RuleSet, *spec.Stack) error

// NewRegistry registers the built-in games with those ids, and lets a GM's own be read.
func NewRegistry(compiler Compiler, ids ...string) *Registry {
	r := &Registry{builtIn: map[string]func() *RuleSet{}, compiler: compiler}
	for _, id := range ids {
		r.add(id, compiler)
	}
	return r
}

// add registers an embedded catalogue. A mistake in it is a bug, which every test of the system shows.
func (r *Registry) add(id string, compiler Compiler) {
	r.ids = append(r.ids, id)
	r.builtIn[id] = sync.OnceValue(func() *RuleSet {
		read := func(edition int) (*spec.File, error) { return readBuiltIn(id, edition) }
		rs, err := newBook(resources.Editions(id), read, compiler).editions[0]()
		if err != nil {
			panic(fmt.Sprintf("catalogue %s: %v", id, err))
		}
		return rs
	})
}

func readBuiltIn(id string, edition int) (*spec.File, error) {
	text := resources.Catalogue(id)
	for later := 2; later <= edition; later++ {
		text += resources.Edition(id, later)
	}
	file, err := spec.Read(id, text)
	if err != nil {
		return nil, err
	}
	file.BuiltIn = true
	file.Lines, file.Places = nil, nil // nobody carries a built-in game
	if edition > 1 {
		file.Supply(2, common())
	}
	return file, nil
}

var usual, common = parsedOnce(resources.Usual), parsedOnce(resources.Common)

func parsedOnce(embedded string) func() []tomldoc.Assignment {
	return sync.OnceValue(func() []tomldoc.Assignment {
		assignments, err := tomldoc.Parse(embedded)
		if err != nil {
			panic(err)
		}
		return assignments
	})
}

// IDs lists the ids of the built-in systems.
func (r *Registry) IDs() []string { return r.ids }

// FirstEditions lists every built-in system's rules in edition 1, without house rules.
func (r *Registry) FirstEditions() []*RuleSet {
	all := make([]*RuleSet, len(r.ids))
	for i, id := range r.ids {
		all[i] = r.builtIn[id]()
	}
	return all
}

// FirstEdition returns a built-in system's rules in edition 1, without house rules.
func (r *Registry) FirstEdition(id string) (*RuleSet, error) {
	id = words.ID(id)
	load, known := r.builtIn[id]
	if !known {
		return nil, fmt.Errorf("the system %.60q is unknown; the systems are %s, and any with a file ID.game.toml in the campaign",
			id, strings.Join(r.ids, ", "))
	}
	return load(), nil
}

// ReadGame reads the text of a GM's own game, and gives its edition 1. An error in any edition names the line and the cause.
func (r *Registry) ReadGame(id, text string) (*RuleSet, error) {
	id = words.ID(id)
	switch {
	case slices.Contains(r.ids, id):
		return nil, fmt.Errorf("%s is the id of a built-in game; choose another, or change that game by house rules", id)
	case id == "":
		return nil, fmt.Errorf("a game cannot have the id %.60q", id)
	}
	return r.games.get(source{id: id, text: text}, func() (*RuleSet, error) {
		file, err := spec.Read(id, text)
		if err != nil {
			return nil, err
		}
		if file.Lines == nil {
			return nil, errors.New("the game is empty; give it a name at least, such as name = \"Lantern\"")
		}
		file.Supply(1, usual())
		file.Supply(1, common())
		game := newBook(len(file.Editions), func(int) (*spec.File, error) { return file, nil }, r.compiler)
		for _, edition := range game.editions {
			if _, err := edition(); err != nil {
				return nil, err
			}
		}
		return game.editions[0]()
	})
}

// Evaluate computes a build's sheet under its own system and edition, and the game and house rules that it carries.
func (r *Registry) Evaluate(b *character.Build) (*Sheet, error) {
	rs, err := r.rulesOf(b)
	if err != nil {
		return nil, err
	}
	if !rs.whole().isIn(b) { // a copy that was edited by hand is kept whole too, in the usual spelling
		b = b.Clone()
		rs.whole().PutIn(b)
	}
	return rs.Evaluate(b), nil
}

func (r *Registry) rulesOf(b *character.Build) (*RuleSet, error) {
	rs, err := r.FirstEdition(b.System)
	if len(b.Game) > 0 {
		rs, err = r.ReadGame(b.System, strings.Join(b.Game, "\n"))
		if err != nil {
			return nil, fmt.Errorf(`in "game", %w`, err)
		}
	}
	if err != nil {
		return nil, err
	}
	rs, err = rs.InEdition(max(b.Edition, 1))
	if err != nil || len(b.HouseRules) == 0 {
		return rs, err
	}
	rs, err = rs.With(strings.Join(b.HouseRules, "\n"))
	if err != nil {
		return nil, fmt.Errorf(`in "house-rules", %w`, err)
	}
	return rs, nil
}
