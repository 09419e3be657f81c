package rules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/mistake"
)

// book is a game's editions, and the rule sets that have been made of them.
type book struct {
	compiler Compiler
	editions []func() *RuleSet
	merged   memory // with house rules
}

// compile makes the rule set of some contents: an edition's own, or with a base, one with house rules.
// It gives nil for no contents.
func (b *book) compile(
	contents *gamefile.Contents, mistakes *gamefile.Mistakes, base *RuleSet, house []tomldoc.Assignment,
) *RuleSet {
	if contents == nil {
		return nil
	}
	rs := &RuleSet{Contents: contents, Game: contents.File.Texts(), book: b}
	rs.base = cmp.Or(base, rs)
	for _, assignment := range house {
		rs.HouseRules = append(rs.HouseRules, assignment.String())
	}
	rs.sorted = sync.OnceValue(func() *sortedLines { return rs.sortLines(house) })
	b.compiler(rs, mistakes)
	return rs
}

// Editions is how many editions the game has.
func (rs *RuleSet) Editions() int { return len(rs.book.editions) }

// InEdition gives another edition of the game, without house rules.
func (rs *RuleSet) InEdition(edition int) (*RuleSet, error) {
	if edition < 1 || edition > rs.Editions() {
		return nil, fmt.Errorf("%s has no edition %d; its newest is %d", rs.Name, edition, rs.Editions())
	}
	return rs.book.editions[edition-1](), nil
}

// Newest gives the newest edition of the game, without house rules.
func (rs *RuleSet) Newest() *RuleSet { return rs.book.editions[rs.Editions()-1]() }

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

func (rs *RuleSet) checkEdition(house gamefile.HouseRules) error {
	if house.Edition == 0 || house.Edition == rs.Edition {
		return nil
	}
	if house.Edition > rs.Editions() {
		lacking := mistake.New(mistake.NoSuchEdition, rs.Name, strconv.Itoa(house.Edition), strconv.Itoa(rs.Editions()))
		return lacking.At(house.EditionLine)
	}
	return &EditionError{house.Edition, rs.Edition}
}

// NamedEdition is the edition that a text of house rules is for, or 0 if it does not say.
func NamedEdition(houseRules string) int {
	house, _ := gamefile.ReadHouseRules(houseRules) // [RuleSet.With] reports any mistake
	return house.Edition
}
