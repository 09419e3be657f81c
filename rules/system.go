package rules

import "traitsmith/rules/character"

// System is a game. It describes itself, so that the editor and the printed page are each written once.
// It may also be a [Procedure], [Planner], [Generator], [Checker], [Contest], [Follower] or [Advancer].
type System interface {
	// ID is the id in character files, and the name of the catalogue.
	ID() string
	// Form lists the editor's pages between the profile and the gear.
	Form() []Section
	// Evaluate is a pure function, and does not change the build.
	Evaluate(*RuleSet, *character.Build) *Sheet
	// Blocks describes the part of the printed sheet that is the game's own.
	Blocks(*Sheet) []Block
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
