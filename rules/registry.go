package rules

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"traitsmith/resources"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Registry knows the systems, and finds the rules that a character was made under. It is safe for concurrent use.
type Registry struct {
	ids      []string
	builtIn  map[string]*book
	compiler Compiler // for games that are not built in
	games    memory
}

// Compiler gives a rule set its engine and its procedures, and reports the mistakes in its formulas.
// Package systems has the only one.
type Compiler func(*RuleSet, *gamefile.Mistakes)

// NewRegistry registers the built-in games with those ids, and lets a GM's own be read.
func NewRegistry(compiler Compiler, ids ...string) *Registry {
	r := &Registry{ids: ids, builtIn: map[string]*book{}, compiler: compiler}
	for _, id := range ids {
		r.builtIn[id] = builtInBook(id, compiler)
	}
	return r
}

// builtInBook reads each edition when it is first needed.
// A mistake in one is a bug, which every test of the game shows.
func builtInBook(id string, compiler Compiler) *book {
	b := &book{compiler: compiler}
	for edition := 1; edition <= resources.Editions(id); edition++ {
		b.editions = append(b.editions, sync.OnceValue(func() *RuleSet {
			file, err := gamefile.ReadBuiltIn(id, edition)
			if err != nil {
				panic(fmt.Sprintf("catalogue %s: %v", id, err))
			}
			contents, mistakes := file.Load(edition)
			rs := b.compile(contents, mistakes, nil, nil)
			if mistakes.List != nil {
				panic(fmt.Sprintf("catalogue %s: %v", id, mistakes.List))
			}
			return rs
		}))
	}
	return b
}

// IDs lists the ids of the built-in systems.
func (r *Registry) IDs() []string { return r.ids }

// FirstEditions lists every built-in system's rules in edition 1, without house rules.
func (r *Registry) FirstEditions() []*RuleSet {
	all := make([]*RuleSet, len(r.ids))
	for i, id := range r.ids {
		all[i] = r.builtIn[id].editions[0]()
	}
	return all
}

// FirstEdition returns a built-in system's rules in edition 1, without house rules.
func (r *Registry) FirstEdition(id string) (*RuleSet, error) {
	id = words.ID(id)
	game, known := r.builtIn[id]
	if !known {
		const unknown = "there is no game called %.60q; " +
			"choose from %s, or a game that has a file ID.game.toml in the campaign"
		return nil, fmt.Errorf(unknown, id, strings.Join(slices.Concat(r.ids, resources.Starters), ", "))
	}
	return game.editions[0](), nil
}

// ReadGame reads the text of a GM's own game, and gives its edition 1. Its error tells the mistakes of every edition.
func (r *Registry) ReadGame(id, text string) (*RuleSet, error) {
	return onlyIfSound(r.TryGame(id, text))
}

// TryGame is [Registry.ReadGame] for a game that is being written. Beside its mistakes, it gives the game as it is
// without the mistaken keys, unless the text cannot be loaded at all.
func (r *Registry) TryGame(id, text string) (*RuleSet, error) {
	id = words.ID(id)
	switch {
	case slices.Contains(r.ids, id):
		const taken = "%s is the id of a built-in game; choose another id, or change that game with house rules"
		return nil, fmt.Errorf(taken, id)
	case id == "":
		return nil, fmt.Errorf("a game cannot have the id %.60q", id)
	}
	return r.games.get(source{id: id, text: text}, func() (*RuleSet, error) {
		file, err := gamefile.Read(id, text)
		if err != nil {
			return nil, err
		}
		game := &book{compiler: r.compiler}
		var all mistake.List
		for i := range file.Editions {
			contents, mistakes := file.Load(i + 1)
			rs := game.compile(contents, mistakes, nil, nil)
			all = append(all, mistakes.List...)
			if rs == nil {
				return nil, all.Err()
			}
			game.editions = append(game.editions, func() *RuleSet { return rs })
		}
		return game.editions[0](), all.Err()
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

// BuiltIn gives one edition of a built-in game, and reads no other. It gives nil if there is no such edition.
func (r *Registry) BuiltIn(id string, edition int) *RuleSet {
	if game := r.builtIn[id]; game != nil && edition >= 1 && edition <= len(game.editions) {
		return game.editions[edition-1]()
	}
	return nil
}

// editionOf gives a build's rules without its house rules.
func (r *Registry) editionOf(b *character.Build) (*RuleSet, error) {
	edition := max(b.Edition, 1)
	if len(b.Game) > 0 {
		first, err := r.ReadGame(b.System, strings.Join(b.Game, "\n"))
		if err != nil {
			return nil, fmt.Errorf(`in "game", %w`, err)
		}
		return first.InEdition(edition)
	}
	if rs := r.BuiltIn(b.System, edition); rs != nil {
		return rs, nil
	}
	first, err := r.FirstEdition(b.System)
	if err != nil {
		return nil, err
	}
	return first.InEdition(edition)
}

func (r *Registry) rulesOf(b *character.Build) (*RuleSet, error) {
	rs, err := r.editionOf(b)
	if err != nil || len(b.HouseRules) == 0 {
		return rs, err
	}
	rs, err = rs.With(strings.Join(b.HouseRules, "\n"))
	if err != nil {
		return nil, fmt.Errorf(`in "house-rules", %w`, err)
	}
	return rs, nil
}
