package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"traitsmith/resources"
	"traitsmith/rules/internal/tomldoc"
)

// RuleSet is a system's catalogue, with any house rules merged over it. It never changes once made.
type RuleSet struct {
	System System
	Name   string // the game's short name
	About  string

	// HouseRules is what was merged over the catalogue, in the form that a character carries.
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

	base      *RuleSet // without house rules
	catalogue []tomldoc.Assignment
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

// builtIn loads a system's embedded catalogue. A mistake in it is a bug, which every test of the system shows.
func builtIn(system System) *RuleSet {
	catalogue, err := tomldoc.Parse(resources.Catalogue(system.ID()))
	rs := &RuleSet{System: system, catalogue: catalogue}
	rs.base = rs
	if err = cmp.Or(err, rs.load(nil)); err != nil {
		panic(fmt.Sprintf("catalogue %s: %v", system.ID(), err))
	}
	return rs
}

// Base is the rule set without house rules.
func (rs *RuleSet) Base() *RuleSet { return rs.base }

// With merges a text of house rules over the system's catalogue, in place of any that rs has.
// An error names the line and the cause.
func (rs *RuleSet) With(houseRules string) (*RuleSet, error) {
	house, err := tomldoc.Parse(houseRules)
	if err != nil {
		return nil, err
	}
	if len(house) == 0 {
		return rs.base, nil
	}
	merged := &RuleSet{System: rs.System, base: rs.base, catalogue: rs.catalogue}
	for _, assignment := range house {
		merged.HouseRules = append(merged.HouseRules, assignment.String())
	}
	if err := merged.load(house); err != nil {
		return nil, err
	}
	return merged, nil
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
func (rs *RuleSet) NewCharacter() *Sheet { return rs.Evaluate(&Build{Format: Format}) }

// Evaluate computes the sheet of a build under these rules. The sheet's build carries their house rules.
func (rs *RuleSet) Evaluate(b *Build) *Sheet {
	if b.System != rs.System.ID() || !slices.Equal(b.HouseRules, rs.HouseRules) {
		b = b.Clone()
		b.System, b.HouseRules = rs.System.ID(), rs.HouseRules
	}
	return rs.System.Evaluate(rs, b)
}
