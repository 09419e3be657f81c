package gamefile

import (
	"slices"

	"traitsmith/rules/mistake"
)

// Trait is an attribute, defect, Talent, Flaw or trait.
type Trait struct {
	Entry
	Influence
	Levels     ByLevel[string]         `toml:"levels"` // all that it does at each level
	Rate       int                     `toml:"rate"`
	Ask        string                  `toml:"ask"`                    // the question that its detail answers
	AskUpTo    int                     `toml:"ask-up-to" range:"0,20"` // none means at every level
	Options    []string                `toml:"options"`                // the only details allowed
	Examples   []string                `toml:"examples" gm:"true"`     // details for the generator
	ForSkill   bool                    `toml:"for-skill"`
	Weapon     bool                    `toml:"weapon"`  // its detail names one
	Relates    string                  `toml:"relates"` // what the mark "related" on a skill is called
	Natural    bool                    `toml:"natural"` // it is claws or the like, and only for a stat block
	Repeatable bool                    `toml:"repeatable"`
	Pair       string                  `toml:"pair" names:"trait"` // its opposite on one scale
	Excludes   []string                `toml:"excludes" names:"trait,skill,role"`
	Needs      []string                `toml:"needs" names:"trait,skill,role"` // any one of these
	OddWith    []string                `toml:"odd-with" names:"trait"`         // legal beside it, but with a note
	Caps       map[string]ByLevel[int] `toml:"caps" names:"score"`             // the highest that it allows
	Advice     ByLevel[string]         `toml:"advice"`
	Roll       []int                   `toml:"roll" range:"1,6"` // category, row, and any first and last face
	LevelRoll  []int                   `toml:"level-roll"`       // the level for each face of a die
	Years      Formula                 `toml:"years"`
}

// Question is what the trait's detail answers at a level, or empty if that level needs none.
func (t *Trait) Question(level int) string {
	if t.AskUpTo > 0 && level > t.AskUpTo {
		return ""
	}
	return t.Ask
}

func (t *Trait) check(c *checker) {
	const mostLevels, mostInAList = 20, 100
	group := c.Groups.Get(t.Group)
	isDescriptor := group != nil && group.Descriptor != "" && (c.Scores.Has(t.ID) || c.byHouse("group"))
	if c.Since(c.key) == 0 { // it was added for a score, which may have changed its group since
		t.Group = c.Scores.Get(t.ID).Group
	} else if !isDescriptor {
		group = c.group(&t.Entry)
	}
	c.rate(group)
	if len(t.Levels) < 1 || len(t.Levels) > mostLevels {
		c.fail("levels", mistake.BadLevels)
	}
	if t.Levels == nil {
		t.Levels = []string{""}
	}
	longest := max(len(t.Effects), len(t.Needs), len(t.Excludes), len(t.OddWith), len(t.Options))
	if longest > mostInAList && !c.File.BuiltIn {
		c.fail("effects", mistake.TooMany, "100 effects, needs, exclusions or options in one of its lists")
	}
	if opposite := c.Traits.Get(t.Pair); opposite == t || opposite != nil && opposite.Pair != t.ID {
		c.fail("pair", mistake.NotFreeToPair, opposite.Name)
	}
	t.checkInfluence(c)
	t.checkRolls(c)
}

func (t *Trait) checkRolls(c *checker) {
	const faces = 6
	if !slices.Contains([]int{0, 2, 4}, len(t.Roll)) {
		c.fail("roll", mistake.BadTraitRoll)
	}
	for _, level := range t.LevelRoll {
		if found, isOutside := outside(level, 1, len(t.Levels)); isOutside {
			c.loader.fail(c.key.At("level-roll"), found)
		}
	}
	if len(t.LevelRoll) != 0 && len(t.LevelRoll) != faces {
		c.fail("level-roll", mistake.BadLevelRoll)
	}
}
