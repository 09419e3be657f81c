package rules

import "strings"

// Ref is the id of another entry of the catalogue. It matches whatever its letter case or surrounding spaces.
type Ref = string

// ByLevel gives one figure or text for each level, from level 1. The last stands for all higher levels.
type ByLevel[T any] []T

// At returns the item for a level, or the zero value below level 1.
func (l ByLevel[T]) At(level int) (item T) {
	if level < 1 || len(l) == 0 {
		return item
	}
	return l[min(level, len(l))-1]
}

// Setting is the value of a ruling: a word, or a number written with or without quotes.
type Setting struct{ Text string }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Setting) UnmarshalText(text []byte) error {
	s.Text = strings.ToLower(strings.TrimSpace(string(text)))
	return nil
}

// RulingDef is a reading of the game's text that house rules may change.
type RulingDef struct {
	Entry
	Value    Setting  `toml:"value"`
	Choices  []string `toml:"choices"`
	OrNumber bool     `toml:"or-number"` // a whole number is a choice too
}

// BudgetDef is an amount that a character starts with.
type BudgetDef struct {
	Entry
	Amount    int    `toml:"amount"` // 0 if a formula gives it
	Awardable bool   `toml:"awardable"`
	Score     Ref    `toml:"score"` // an award raises this score
	Formula   string `toml:"-"`     // of the amount, if that is no whole number
}

// CostDef is a list of prices that formulas read.
type CostDef struct {
	Entry
	Steps []int `toml:"steps"`
}

// GroupDef is a family of scores, traits, skills or roles.
type GroupDef struct {
	Entry
	Plural     string `toml:"plural"`
	Of         string `toml:"of"` // "score", "trait", "skill" or "role"
	Min        int    `toml:"min"`
	Max        int    `toml:"max"`
	Default    int    `toml:"default"`      // Min, if that is higher
	FreeInPlay bool   `toml:"free-in-play"` // the range holds only at creation
	Open       bool   `toml:"open"`         // house rules may add and ban its scores
	Descriptor string `toml:"descriptor"`   // what free text on one of its scores is called
	Magical    bool   `toml:"magical"`      // those descriptors may be marked as magical
	Single     bool   `toml:"single"`       // a character has at most one of its roles
	Unlisted   bool   `toml:"unlisted"`     // a skill that is not in the catalogue joins it
}

// ScoreDef is a stat, attribute or ability. Its group gives its range.
type ScoreDef struct {
	Entry
	Short    string   `toml:"short"`
	Examples []string `toml:"examples"` // descriptors for the generator
}

// ValueDef names a derived value.
type ValueDef struct {
	Entry
	Short  string `toml:"short"`
	Main   bool   `toml:"main"`   // always in view, and large on paper
	Budget bool   `toml:"budget"` // what is left to spend
	Dice   bool   `toml:"dice"`
	Signed bool   `toml:"signed"`
}

// TargetDef names something other than a value, score or skill that an effect can change.
type TargetDef struct{ Entry }

// Effect is what a trait does to numbers.
type Effect struct {
	On     []Ref        `toml:"on,omitempty"`     // values, scores, skills or targets; none means any check
	By     ByLevel[int] `toml:"by,omitempty"`     // no effect at a level where it is 0
	When   string       `toml:"when,omitempty"`   // the situation; none means always
	ID     string       `toml:"id,omitempty"`     // of the situation; none makes one of its words
	Always []Ref        `toml:"always,omitzero"`  // checks that are the situation, so that it counts in them unasked
	Detail string       `toml:"detail,omitempty"` // only if the trait has this detail
	Dice   bool         `toml:"dice,omitempty"`   // the amount is dice
	Bend   Ref          `toml:"bend,omitempty"`   // bends the dice in a named way, instead of adding
}

// BendDef names a way of bending dice that a system's checks know.
type BendDef struct{ Entry }

// TraitDef is an attribute, defect, Talent, Flaw or trait.
type TraitDef struct {
	Entry
	Levels     ByLevel[string]         `toml:"levels"` // all that it does at each level
	Rate       int                     `toml:"rate"`
	Effects    []Effect                `toml:"effects"`
	Ask        string                  `toml:"ask"`       // the question that its detail answers
	AskUpTo    int                     `toml:"ask-up-to"` // the highest level that asks it; none means every level
	Options    []string                `toml:"options"`   // the only details allowed
	Examples   []string                `toml:"examples"`  // details for the generator
	ForSkill   bool                    `toml:"for-skill"`
	Relates    string                  `toml:"relates"` // what the mark "related" on a skill is called while it is held
	Repeatable bool                    `toml:"repeatable"`
	Pair       Ref                     `toml:"pair"`     // its opposite on one scale
	Excludes   []Ref                   `toml:"excludes"` // traits, skills or roles
	Needs      []Ref                   `toml:"needs"`    // any one of these traits or roles
	OddWith    []Ref                   `toml:"odd-with"` // traits that are legal beside it, but get a note
	Caps       map[string]ByLevel[int] `toml:"caps"`     // the highest scores that it allows
	Advice     ByLevel[string]         `toml:"advice"`
	Roll       []int                   `toml:"roll"`       // category, row and, in a split row, the first and last face
	LevelRoll  []int                   `toml:"level-roll"` // the level for each face of a die
}

// Question is what the trait's detail answers at a level, or empty if that level needs none.
func (t *TraitDef) Question(level int) string {
	if t.AskUpTo > 0 && level > t.AskUpTo {
		return ""
	}
	return t.Ask
}

// SkillDef is a skill.
type SkillDef struct {
	Entry
	Rate     int            `toml:"rate"`
	OwnRate  bool           `toml:"own-rate"` // an entry may give its own rate
	Free     int            `toml:"free"`     // everyone has this level for nothing
	Ask      string         `toml:"ask"`
	Examples []string       `toml:"examples"`
	Tags     []Ref          `toml:"tags"`
	Min      map[string]int `toml:"min"` // the scores that it needs
}

// TagDef names a kind of skill that a system's formulas treat specially.
type TagDef struct{ Entry }

// RoleDef is a hero type or a role.
type RoleDef struct {
	Entry
	Min     map[string]int `toml:"min"`
	Max     map[string]int `toml:"max"`
	Figures map[string]int `toml:"figures"` // what it gives, by value
}

// DetailDef is a free-text field of the profile.
type DetailDef struct {
	Entry
	Long     bool     `toml:"long"`
	Examples []string `toml:"examples"`
}

// ListDef is a list that the user fills in.
type ListDef struct {
	Entry
	Columns []string `toml:"columns"`
}

// ItemDef is a weapon, a piece of armour or the like, which a campaign offers ready-made.
type ItemDef struct {
	Entry
	List   Ref               `toml:"list"`
	Fields map[string]string `toml:"fields"`
	Secret bool              `toml:"secret"` // it is not offered in a player's file
}

// ArchetypeDef steers the generator.
type ArchetypeDef struct {
	Entry
	Roles    []Ref               `toml:"roles"`
	Weights  map[string]int      `toml:"weights"` // of scores, traits and skills
	Must     map[string]int      `toml:"must"`    // the least level of scores, traits and skills
	OneOf    [][]Ref             `toml:"one-of"`  // at least one trait or skill from each list
	Never    []Ref               `toml:"never"`
	Kit      []KitItem           `toml:"kit"`
	Examples map[string][]string `toml:"examples"` // replace the catalogue's own, by id
}

// KitItem is something that a generated character carries.
type KitItem struct {
	List  Ref      `toml:"list"`
	Names []string `toml:"names"`           // one is picked
	Skill Ref      `toml:"skill,omitempty"` // carried only with this skill
}

// PowerDef is a power level of the generator.
type PowerDef struct {
	Entry
	Awards map[string]int `toml:"awards"` // by budget
}

// NamesDef is a list of the parts that names are made from. In a part, {id} stands for one from the list of that id.
type NamesDef struct {
	Entry
	Parts []string `toml:"parts"`
}
