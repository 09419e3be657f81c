package rules

import (
	"math/rand/v2"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
)

// Engine is a game's formulas, compiled. Package engine has the only one. This is an interface because that package
// imports this one, for the sheets that it makes.
type Engine interface {
	// Evaluate is a pure function, and does not change the build.
	Evaluate(*character.Build) *Sheet
	// Pages lists the editor's pages between the profile and the gear.
	Pages() []Section
	// Blocks describes the part of the printed sheet that is the game's own.
	Blocks(*Sheet) []Block
	// Attacks gives the character's lines of attack as they are shown, a typed one first.
	Attacks(*Sheet) []Attack
	// Checks lists what the character can attempt.
	Checks(*Sheet) []Check
	// Prepare works out an attempt. [Sheet.Prepare] has checked it, and filled in its target.
	Prepare(*Sheet, Attempt) (Trial, error)
	// Roll works out a formula that is rolled once, such as a value's roll or an archetype's money.
	Roll(*Sheet, gamefile.Place, *rand.Rand) int
	// DiceOf writes a value's roll as the character would roll it, such as "d8+2".
	DiceOf(*Sheet, *gamefile.Value) string
	// InfluenceOfItem says what the build's item at an index does to scores and values while it is in use.
	InfluenceOfItem(s *Sheet, index int) string
	// InfluenceOfRole says the same of a role, whether or not the character has it.
	InfluenceOfRole(*Sheet, *gamefile.Role) string
	// CountedIn names, for each of the sheet's modifiers, the figures that hold it already.
	CountedIn(*Sheet) [][]string
}

// Procedures is what a game does that no formula can say. Each is nil in a game that lacks it.
type Procedures struct {
	Creation Procedure
	Planner  Planner
	Contest  Contest
	Follower Follower
	Advancer Advancer
}

// Attack is a line of attack as it is shown.
type Attack struct {
	Name    string
	Figures []Fact // attack, defence and damage; a missile's defence is empty
}

// SectionKind picks the editor of a section.
type SectionKind int

const (
	ScoreSection      SectionKind = iota // scores
	RoleSection                          // the roles, each with what it lacks
	TraitSection                         // traits from a searchable catalogue
	SkillSection                         // skills from a searchable catalogue
	ScaleSection                         // every trait as a scale, with a pair on one scale through zero
	DescriptorSection                    // free text on scores
	RosterSection                        // every skill with its level, where all or most are held
	RollSection                          // the values that are rolled once
)

// Section is a page of the editor. The catalogue gives its fields their ranges and options.
type Section struct {
	Kind   SectionKind
	Title  string
	Hint   string
	Groups []string // of the entries that it edits
	Budget string   // the value that it spends, if any
	ID     string
}
