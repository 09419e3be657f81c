package rules

import (
	"fmt"
	"strings"
	"sync"

	"traitsmith/rules/internal/words"
)

// System is a game. It describes itself, so that the editor and the printed page are each written once.
// It may also be a [Procedure], [Planner], [Generator], [Checker], [Contest], [Follower] or [Advancer].
type System interface {
	// ID is the id in character files, and the name of the catalogue.
	ID() string
	// Form lists the editor's pages between the profile and the gear.
	Form() []Section
	// Evaluate is a pure function, and does not change the build.
	Evaluate(*RuleSet, *Build) *Sheet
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
)

// Section is a page of the editor. The catalogue gives its fields their ranges and options.
type Section struct {
	Kind   SectionKind
	Title  string
	Hint   string
	Groups []string // of the entries that it edits
	Budget string   // the value that it spends, if any
}

// Registry knows the systems, and finds the rules that a character was made under. It is safe for concurrent use.
type Registry struct {
	ids     []string
	builtIn map[string]func() *RuleSet

	mutex  sync.Mutex
	merged map[string]*RuleSet // by system and house rules, since a campaign's characters mostly share them
}

// NewRegistry registers systems. Each catalogue is read when first needed.
func NewRegistry(systems ...System) *Registry {
	r := &Registry{builtIn: map[string]func() *RuleSet{}, merged: map[string]*RuleSet{}}
	for _, system := range systems {
		r.ids = append(r.ids, system.ID())
		r.builtIn[system.ID()] = sync.OnceValue(func() *RuleSet { return builtIn(system) })
	}
	return r
}

// IDs lists the ids of the systems.
func (r *Registry) IDs() []string { return r.ids }

// All lists every system's rules, without house rules.
func (r *Registry) All() []*RuleSet {
	all := make([]*RuleSet, len(r.ids))
	for i, id := range r.ids {
		all[i] = r.builtIn[id]()
	}
	return all
}

// Get returns a system's rules, without house rules.
func (r *Registry) Get(id string) (*RuleSet, error) {
	load, known := r.builtIn[tidy(&id)]
	if !known {
		return nil, fmt.Errorf("the system %.60q is unknown; the systems are %s", id, words.And(r.ids))
	}
	return load(), nil
}

// Evaluate computes a build's sheet under its own system, and the house rules that it carries.
func (r *Registry) Evaluate(b *Build) (*Sheet, error) {
	rs, err := r.Get(b.System)
	if err != nil {
		return nil, err
	}
	if len(b.HouseRules) > 0 {
		if rs, err = r.merge(rs, strings.Join(b.HouseRules, "\n")); err != nil {
			return nil, fmt.Errorf(`in "house-rules", %w`, err)
		}
	}
	return rs.Evaluate(b), nil
}

func (r *Registry) merge(base *RuleSet, houseRules string) (*RuleSet, error) {
	const mostKept = 64
	r.mutex.Lock()
	defer r.mutex.Unlock()
	key := base.System.ID() + "\n" + houseRules
	if rs := r.merged[key]; rs != nil {
		return rs, nil
	}
	rs, err := base.With(houseRules)
	if err != nil {
		return nil, err
	}
	if len(r.merged) >= mostKept {
		clear(r.merged)
	}
	r.merged[key] = rs
	return rs, nil
}
