package rules

import (
	"fmt"
	"strings"
	"sync"

	"traitsmith/rules/internal/spec"
	"traitsmith/rules/internal/tomldoc"
)

// book is a game's editions, and the rule sets that have been made of them.
type book struct {
	compiler Compiler
	editions []func() (*RuleSet, error)
	merged   memory // with house rules
}

// newBook reads each edition when it is first needed, from a file that holds that one at least.
func newBook(editions int, read func(edition int) (*spec.File, error), compiler Compiler) *book {
	b := &book{compiler: compiler}
	for edition := 1; edition <= editions; edition++ {
		b.editions = append(b.editions, sync.OnceValues(func() (*RuleSet, error) {
			file, err := read(edition)
			if err != nil {
				return nil, err
			}
			return b.load(file, edition, nil, nil)
		}))
	}
	return b
}

// load makes the rule set of an edition: its own, or with a base, one with house rules.
func (b *book) load(file *spec.File, edition int, base *RuleSet, house []tomldoc.Assignment) (rs *RuleSet, err error) {
	rs = &RuleSet{ID: file.ID, Edition: edition, base: base, book: b, stack: file.Stack(edition, house)}
	if base == nil {
		rs.base = rs
	}
	if !file.BuiltIn {
		rs.Game = file.Lines
	}
	for _, assignment := range house {
		rs.HouseRules = append(rs.HouseRules, assignment.String())
	}
	err = rs.load()
	if err != nil {
		return nil, err
	}
	err = b.compiler(rs, rs.stack)
	if err != nil {
		return nil, err
	}
	rs.sorted = sync.OnceValue(func() *sortedLines { return rs.sortLines(house) })
	return rs, nil
}

// Editions is how many editions the game has.
func (rs *RuleSet) Editions() int { return len(rs.book.editions) }

// InEdition gives another edition of the game, without house rules.
func (rs *RuleSet) InEdition(edition int) (*RuleSet, error) {
	if edition < 1 || edition > rs.Editions() {
		return nil, fmt.Errorf("%s has no edition %d; its newest is %d", rs.Name, edition, rs.Editions())
	}
	return rs.book.editions[edition-1]()
}

// nearest is these rules in another edition, as far as it has them. Without that edition, it is rs.
func (rs *RuleSet) nearest(edition int, otherHouseRules []string) *RuleSet {
	other, err := rs.InEdition(edition)
	if err != nil {
		return rs
	}
	for _, lines := range [][]string{rs.HouseRules, otherHouseRules} {
		if merged, err := other.With(strings.Join(lines, "\n")); err == nil {
			return merged
		}
	}
	return other
}

// EditionError says that house rules are for another edition.
type EditionError struct{ Named, Wanted int }

func (e *EditionError) Error() string {
	return fmt.Sprintf("the house rules are for edition %d, and not for edition %d", e.Named, e.Wanted)
}

func (rs *RuleSet) checkEdition(house []tomldoc.Assignment) error {
	named, line, err := spec.NamedEdition(house)
	if err != nil || named == 0 || named == rs.Edition {
		return err
	}
	if _, err := rs.InEdition(named); err != nil {
		return &tomldoc.Error{Line: line, Cause: err.Error()}
	}
	return &EditionError{named, rs.Edition}
}

// Edition is the one that house rules name, or 0.
func (text HouseText) Edition() int {
	house, _ := tomldoc.Parse(string(text)) // [RuleSet.With] reports any mistake
	edition, _, _ := spec.NamedEdition(house)
	return edition
}
