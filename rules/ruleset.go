package rules

import (
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
)

// RuleSet is a game in one edition, with any house rules merged over it, and compiled. It never changes once made.
type RuleSet struct {
	*gamefile.Contents
	Engine Engine
	Procedures

	// Game is the file of a game that is not built in, one assignment to a line.
	Game []string
	// HouseRules is what was merged over the game, in the same form, with the items and actions of any collections.
	HouseRules []string

	base      *RuleSet // without house rules
	book      *book
	sorted    func() *sortedLines
	collected *collected // nil outside a campaign that has collections
}

// Base is the rule set without house rules.
func (rs *RuleSet) Base() *RuleSet { return rs.base }

// With merges a text of house rules over the game in this edition, in place of any that rs has.
// Its error is a [mistake.List], or for rules that name another edition an [*EditionError].
func (rs *RuleSet) With(houseRules string) (*RuleSet, error) {
	return onlyIfSound(rs.TryWith(houseRules))
}

// TryWith is [RuleSet.With] for house rules that are being written. Beside their mistakes, it gives the rules as
// they are without the mistaken keys, unless the text cannot be loaded at all.
func (rs *RuleSet) TryWith(houseRules string) (*RuleSet, error) {
	if rs.collected != nil {
		return rs.withCollections(houseRules, false)
	}
	return rs.book.merged.get(source{edition: rs.Edition, text: houseRules}, func() (*RuleSet, error) {
		house, err := rs.readHouseRules(houseRules)
		if err != nil {
			return nil, err
		}
		if house.IsEmpty() {
			return rs.base, nil
		}
		contents, mistakes := rs.Contents.With(house)
		merged := rs.book.compile(contents, mistakes, rs.base, house.Assignments)
		return merged, mistakes.List.Err()
	})
}

func (rs *RuleSet) readHouseRules(text string) (gamefile.HouseRules, error) {
	house, err := gamefile.ReadHouseRules(text)
	if err != nil {
		return house, err
	}
	return house, rs.checkEdition(house)
}

func onlyIfSound(rs *RuleSet, err error) (*RuleSet, error) {
	if err != nil {
		return nil, err
	}
	return rs, nil
}

// NewCharacter starts a character under these rules.
func (rs *RuleSet) NewCharacter() *Sheet {
	return rs.Evaluate(&character.Build{})
}

// Evaluate computes the sheet of a build under these rules. The sheet's build carries what it [RuleSet.Needs] of them,
// or all of the game or the house rules if those are its own copy.
// It keeps its edition: one of another is judged by that, with these house rules if they fit it, and else its own.
func (rs *RuleSet) Evaluate(b *character.Build) *Sheet {
	if edition := max(b.Edition, 1); edition != rs.Edition && b.System == rs.ID {
		rs = rs.nearest(edition, b.HouseRules)
	}
	carried := rs.carriedBy(b)
	if b.System != rs.ID || max(b.Edition, 1) != rs.Edition || !carried.isIn(b) {
		b = b.Clone()
		b.System = rs.ID
		carried.PutIn(b)
		if max(b.Edition, 1) != rs.Edition {
			b.Edition = rs.Edition
		}
	}
	return rs.Engine.Evaluate(b)
}
