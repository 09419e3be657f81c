// Package character is a character as it is stored: its choices, its dice and its history.
// It knows no game, and computes no value.
package character

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/words"
)

// Stage says whether the limits of creation still apply.
type Stage string

const (
	Creation Stage = "creation"
	Play     Stage = "play"
)

// Extra holds the keys of a JSON object that this version does not know, so that they survive a save.
type Extra map[string]json.RawMessage

// OwnKeyPrefix begins the name under which a key of the user's own is kept, once a newer format has given it a meaning.
const OwnKeyPrefix = "own-"

// Build is a character as it is stored: choices and dice, never a computed value.
// Once evaluated it is shared, so change only a [Build.Clone].
type Build struct {
	System      string            `json:"system"`
	Edition     int               `json:"edition,omitzero"`    // none is 1
	StatBlock   bool              `json:"stat-block,omitzero"` // a creature or the like, which has no budgets
	StandIn     bool              `json:"stand-in,omitzero"`   // its numbers are ours, and not the rulebook's
	Name        string            `json:"name"`
	Identity    string            `json:"identity,omitempty"`    // tells a new version of a character from a namesake
	SentCopy    string            `json:"sent-copy,omitempty"`   // in a player's copy: its name in the campaign
	LastImport  string            `json:"last-import,omitempty"` // in the GM's: the player's file last merged
	Stage       Stage             `json:"stage,omitempty"`
	Tags        []string          `json:"tags,omitempty"`
	Roles       []string          `json:"roles,omitempty"`
	Scores      map[string]int    `json:"scores,omitempty"`
	Traits      []Trait           `json:"traits,omitempty"`
	Skills      []Skill           `json:"skills,omitempty"`
	Items       []Item            `json:"items,omitempty"`
	Details     map[string]string `json:"details,omitempty"`
	Factions    []string          `json:"factions,omitempty"`
	Ties        []Tie             `json:"ties,omitempty"`
	Notes       string            `json:"notes,omitempty"`
	GMNotes     string            `json:"gm-notes,omitempty"`
	Unlimited   bool              `json:"unlimited,omitzero"` // free of the budgets and ranges of creation
	Waivers     []Waiver          `json:"waivers,omitempty"`
	Adjustments []Adjustment      `json:"adjustments,omitempty"`
	Log         []Move            `json:"creation-log,omitempty"`
	History     []Event           `json:"history,omitempty"`
	HouseRules  []string          `json:"house-rules,omitempty"` // one TOML assignment to a line
	Portrait    []byte            `json:"portrait,omitempty"`    // a JPEG
	Money       int               `json:"money,omitzero"`        // in the game's unit
	Set         map[string]int    `json:"set,omitempty"`         // values that are set, in place of their formulas
	Line        *SetLine          `json:"line,omitzero"`         // an attack that is simply set, before any others
	Lost        map[string]int    `json:"lost,omitempty"`        // wounds and spent energy; lasting conditions
	Growth      []Move            `json:"growth-log,omitempty"`  // dice rolled after creation, as for a level
	Game        []string          `json:"game,omitempty"`        // a GM's own game, one TOML assignment to a line
	Extra       Extra             `json:",embed"`
}

// SetLine is a line of attack as a GM has typed it. Replace it whole.
type SetLine struct {
	Attack  int    `json:"attack"`
	Defence int    `json:"defence"`
	Damage  string `json:"damage"` // a number or dice
	Extra   Extra  `json:",embed"`
}

// Trait is a held attribute, defect, Talent, Flaw, trait or descriptor.
type Trait struct {
	ID      string `json:"id"`
	Level   int    `json:"level"`
	Skill   string `json:"skill,omitempty"`
	Detail  string `json:"detail,omitempty"`
	Magical bool   `json:"magical,omitzero"`
	Marked  bool   `json:"marked,omitzero"` // carries an advancement mark
	Since   int    `json:"since,omitzero"`  // bought in play, when its skill already had this many levels
	// UnmarkedAt is the rating that its ability had before it moved in play. It is marked only above that.
	UnmarkedAt *int  `json:"unmarked-at,omitzero"`
	Unearned   bool  `json:"unearned,omitzero"` // a descriptor that was added or rewritten in play, and not as a reward
	Extra      Extra `json:",embed"`
}

// Same reports whether two traits are the same choice, at whatever levels.
func (t Trait) Same(other Trait) bool {
	sameDetail := strings.EqualFold(strings.TrimSpace(t.Detail), strings.TrimSpace(other.Detail))
	return t.ID == other.ID && t.Skill == other.Skill && sameDetail
}

// Skill is a held skill. One with a Name and a Rate need not be in the catalogue.
type Skill struct {
	ID      string `json:"id"`
	Name    string `json:"name,omitempty"`
	Level   int    `json:"level"`
	Detail  string `json:"detail,omitempty"`
	Rate    *int   `json:"rate,omitzero"`
	Related bool   `json:"related,omitzero"` // to the character's addiction
	Attack  *int   `json:"attack,omitzero"`  // the part of its level that goes to attack
	Extra   Extra  `json:",embed"`
}

// InPlay reports whether creation is over.
func (b *Build) InPlay() bool { return b.Stage == Play }

// HasNoLimits reports whether the budgets and the ranges of creation are lifted.
func (b *Build) HasNoLimits() bool { return b.Unlimited || b.StatBlock }

// Title is the name to show, even if the character has none.
func (b *Build) Title() string {
	if words.IsBlank(b.Name) {
		return "Unnamed"
	}
	return b.Name
}

// Clone returns a copy that is safe to edit, with Scores and Details ready to be written to.
// Data that is only ever replaced whole, such as the portrait, is shared.
func (b *Build) Clone() *Build {
	c := *b
	c.Scores = writable(b.Scores)
	c.Details = writable(b.Details)
	c.Tags = slices.Clone(b.Tags)
	c.Factions = slices.Clone(b.Factions)
	c.Ties = slices.Clone(b.Ties)
	c.Roles = slices.Clone(b.Roles)
	c.Traits = slices.Clone(b.Traits)
	c.Skills = slices.Clone(b.Skills)
	c.Items = slices.Clone(b.Items)
	c.Waivers = slices.Clone(b.Waivers)
	c.Adjustments = slices.Clone(b.Adjustments)
	c.Log = slices.Clone(b.Log)
	c.History = slices.Clone(b.History)
	c.Growth = slices.Clone(b.Growth)
	c.Set = maps.Clone(b.Set)
	c.Lost = maps.Clone(b.Lost)
	for i := range c.Items {
		c.Items[i].Fields = writable(c.Items[i].Fields)
	}
	return &c
}

func writable[V any](m map[string]V) map[string]V {
	if m == nil {
		return map[string]V{}
	}
	return maps.Clone(m)
}
