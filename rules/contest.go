package rules

import "traitsmith/rules/character"

// Contest is a system that settles a conflict by comparing two sides, without dice.
type Contest interface {
	// Slots lists the abilities that a side brings.
	Slots() []Slot
	Resolve(first, second Side) Verdict
}

// Slot is a place for one ability in a conflict.
type Slot struct {
	Name       string
	Descriptor string // what its descriptors are called
	Groups     []string
}

// Side is a party to a conflict: a character, or numbers typed in.
type Side struct {
	Sheet      *Sheet
	Uses       []Use    // by slot
	Helpers    []string // one for each descriptor that a helper brings
	AllowMagic bool     // the GM lets magical descriptors apply without a spell
}

// Use is an ability as a side uses it.
type Use struct {
	Ability string // with a sheet
	Ticked  []int  // with a sheet: the descriptors that apply, as indexes of the build's traits
	Rating  int    // without one
	Applies int    // without one: how many descriptors apply
}

// Verdict is the result of a conflict.
type Verdict struct {
	Totals   [2]int
	Workings [2]string
	Winner   int // 0 or 1, or −1 for a tie
	Headline string
	Reason   string
	Remarks  []string
}

// Advancer is a system in which marks earn descriptors.
type Advancer interface {
	Tracks(*Sheet) []Progress
	// Reward adds or rewrites a descriptor.
	Reward(*Sheet, Reward) (*Sheet, error)
}

// Progress is the marks towards one kind of reward.
type Progress struct {
	Name   string // of the descriptor that it earns
	Groups []string
	Marked []int // indexes of the build's traits
	Ready  bool
	Says   string
}

// Reward is a descriptor that was earned or granted.
type Reward struct {
	Trait    character.Trait
	Replaces *int // the index of the trait that it rewrites
	Granted  bool // by the GM, so that no marks are spent
}
