package rules

import (
	"maps"
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/internal/tomldoc"
)

// RuleSet is a system's catalogue, with any house rules merged over it. It never changes once made.
type RuleSet struct {
	Engine Engine
	Procedures

	ID    string // in character files
	Name  string // the game's short name
	About string
	Noun  string // what the game calls a character, such as "hero"

	// PlainSheet prints every detail and every list by itself and in the file's order, with all working.
	PlainSheet bool
	// Edition counts from 1.
	Edition int
	// Game is the file of a game that is not built in, one assignment to a line.
	Game []string

	// HouseRules is what was merged over the catalogue, in the same form.
	HouseRules []string
	// HouseName is the name that the house rules give themselves.
	HouseName string

	Rulings    Table[RulingDef]
	Budgets    Table[BudgetDef]
	Costs      Table[CostDef]
	Groups     Table[GroupDef]
	Scores     Table[ScoreDef]
	Values     Table[ValueDef]
	Targets    Table[TargetDef]
	Bends      Table[BendDef]
	Traits     Table[TraitDef]
	Tags       Table[TagDef]
	Skills     Table[SkillDef]
	Roles      Table[RoleDef]
	Details    Table[DetailDef]
	Lists      Table[ListDef]
	Items      Table[ItemDef]
	Archetypes Table[ArchetypeDef]
	Powers     Table[PowerDef]
	Names      Table[NamesDef]

	base   *RuleSet // without house rules
	book   *book
	stack  *spec.Stack
	sorted func() *sortedLines
}

// tables gives the tables by the key that heads their entries in TOML.
func (rs *RuleSet) tables() map[string]anyTable {
	return map[string]anyTable{
		"ruling": &rs.Rulings, "budget": &rs.Budgets, "cost": &rs.Costs, "group": &rs.Groups, "score": &rs.Scores,
		"value": &rs.Values, "target": &rs.Targets, "bend": &rs.Bends, "trait": &rs.Traits, "tag": &rs.Tags,
		"skill": &rs.Skills, "role": &rs.Roles, "detail": &rs.Details, "list": &rs.Lists, "item": &rs.Items,
		"archetype": &rs.Archetypes, "power": &rs.Powers, "names": &rs.Names,
	}
}

func (rs *RuleSet) kinds() []string { return slices.Sorted(maps.Keys(rs.tables())) }

// Base is the rule set without house rules.
func (rs *RuleSet) Base() *RuleSet { return rs.base }

// With merges a text of house rules over the system's catalogue in this edition, in place of any that rs has.
// An error names the line and the cause. Rules that name another edition give an [*EditionError].
func (rs *RuleSet) With(houseRules string) (*RuleSet, error) {
	return rs.book.merged.get(source{edition: rs.Edition, text: houseRules}, func() (*RuleSet, error) {
		house, err := tomldoc.Parse(houseRules)
		if err != nil {
			return nil, err
		}
		if len(house) == 0 {
			return rs.base, nil
		}
		if err := rs.checkEdition(house); err != nil {
			return nil, err
		}
		return rs.book.load(rs.stack.File, rs.Edition, rs.base, house)
	})
}

// Ruling is the current value of a named ruling.
func (rs *RuleSet) Ruling(id string) string { return rs.Rulings.Get(id).Value.Text }

// NameOf is the name of the trait, skill, score, role, value, target or budget with that id.
func (rs *RuleSet) NameOf(id string) string {
	for _, table := range []anyTable{&rs.Traits, &rs.Skills, &rs.Scores, &rs.Roles, &rs.Values, &rs.Targets, &rs.Budgets} {
		if def := table.find(id); def != nil {
			return def.header().Name
		}
	}
	return id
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
