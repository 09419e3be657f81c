// Package character is a character as it is stored: its choices, its dice and its history. It knows no game, and computes no value.
package character

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/words"
)

// The versions of the character file.
const (
	Format       = 1 // that of the first release, which every character has that needs no other
	NewestFormat = 2 // with an edition, a game of one's own, or formulas in its house rules
)

// Stage says whether the limits of creation still apply.
type Stage string

const (
	Creation Stage = "creation"
	Play     Stage = "play"
)

// Extra holds the keys of a JSON object that this version does not know, so that they survive a save.
type Extra map[string]json.RawMessage

// Build is a character as it is stored: choices and dice, never a computed value.
// Once evaluated it is shared, so change only a [Build.Clone].
type Build struct {
	Format      int               `json:"format"`
	System      string            `json:"system"`
	Name        string            `json:"name"`
	Identity    string            `json:"identity,omitempty"`    // tells a new version of a character from a namesake
	SentCopy    string            `json:"sent-copy,omitempty"`   // in a player's copy: what the campaign remembers it by
	LastImport  string            `json:"last-import,omitempty"` // in the GM's: the player's file that was last merged into it
	Stage       Stage             `json:"stage,omitempty"`
	Tags        []string          `json:"tags,omitempty"`
	Roles       []string          `json:"roles,omitempty"`
	Scores      map[string]int    `json:"scores,omitempty"`
	Traits      []Trait           `json:"traits,omitempty"`
	Skills      []Skill           `json:"skills,omitempty"`
	Items       []Item            `json:"items,omitempty"`
	Details     map[string]string `json:"details,omitempty"`
	Notes       string            `json:"notes,omitempty"`
	GMNotes     string            `json:"gm-notes,omitempty"`
	Unlimited   bool              `json:"unlimited,omitzero"` // free of the budgets and ranges of creation
	Waivers     []Waiver          `json:"waivers,omitempty"`
	Adjustments []Adjustment      `json:"adjustments,omitempty"`
	Log         []Move            `json:"creation-log,omitempty"`
	History     []Event           `json:"history,omitempty"`
	HouseRules  []string          `json:"house-rules,omitempty"` // one TOML assignment to a line
	Portrait    []byte            `json:"portrait,omitempty"`    // a JPEG
	Extra       Extra             `json:",embed"`

	// These are stored from format 2 on. In format 1, such keys are the user's own, and stay in Extra.
	Edition   int            `json:"-"` // none is 1
	Money     int            `json:"-"` // in the game's unit
	StatBlock bool           `json:"-"` // a creature or the like: no budgets, no limits of creation, and no skill that it does not list
	Set       map[string]int `json:"-"` // values that are simply set, in place of their formulas
	Line      *SetLine       `json:"-"` // an attack that is simply set, before any others
	Lost      map[string]int `json:"-"` // by track: the wounds and spent energy that it carries
	Growth    []Move         `json:"-"` // the dice that were rolled after the creation's, as for a level
	Game      []string       `json:"-"` // the file of a game that is not built in, one TOML assignment to a line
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
	return t.ID == other.ID && t.Skill == other.Skill && strings.EqualFold(strings.TrimSpace(t.Detail), strings.TrimSpace(other.Detail))
}

// Skill is a held skill. One with a Name and a Rate need not be in the catalogue.
type Skill struct {
	ID      string `json:"id"`
	Name    string `json:"name,omitempty"`
	Level   int    `json:"level"`
	Detail  string `json:"detail,omitempty"`
	Rate    *int   `json:"rate,omitzero"`
	Related bool   `json:"related,omitzero"` // to the character's addiction
	Extra   Extra  `json:",embed"`

	Attack *int `json:"-"` // from format 2 on: the part of its level that goes to attack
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
	c.Scores, c.Details = writable(b.Scores), writable(b.Details)
	c.Tags, c.Roles = slices.Clone(b.Tags), slices.Clone(b.Roles)
	c.Traits, c.Skills, c.Items = slices.Clone(b.Traits), slices.Clone(b.Skills), slices.Clone(b.Items)
	c.Waivers, c.Adjustments = slices.Clone(b.Waivers), slices.Clone(b.Adjustments)
	c.Log, c.History = slices.Clone(b.Log), slices.Clone(b.History)
	c.Growth, c.Set, c.Lost = slices.Clone(b.Growth), maps.Clone(b.Set), maps.Clone(b.Lost)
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

// RaiseFormat keeps what the user wrote under the keys that a newer format gives a meaning to, under other keys.
func (b *Build) RaiseFormat(format int) {
	if b.Format >= format {
		return
	}
	b.Format, b.Extra = format, b.Extra.clearOf("edition", "game", "money", "stat-block", "set", "line", "lost", "growth-log")
	for i := range b.Items {
		b.Items[i].Extra = b.Items[i].Extra.clearOf("id", "quantity", "from")
	}
	for i := range b.Skills {
		b.Skills[i].Extra = b.Skills[i].Extra.clearOf("attack")
	}
}

func (e Extra) clearOf(keys ...string) Extra {
	renamed := maps.Clone(e)
	for key, value := range e {
		if slices.Contains(keys, strings.ToLower(key)) {
			kept := "own-" + key
			for renamed[kept] != nil {
				kept = "own-" + kept
			}
			renamed[kept] = value
			delete(renamed, key)
		}
	}
	return renamed
}
