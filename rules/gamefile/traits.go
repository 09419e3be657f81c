package gamefile

import (
	"slices"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Trait is an attribute, defect, Talent, Flaw or trait.
type Trait struct {
	Entry
	Levels     ByLevel[string]         `toml:"levels"` // all that it does at each level
	Rate       int                     `toml:"rate"`
	Effects    []Effect                `toml:"effects"`
	Ask        string                  `toml:"ask"`                    // the question that its detail answers
	AskUpTo    int                     `toml:"ask-up-to" range:"0,20"` // none means at every level
	Options    []string                `toml:"options"`                // the only details allowed
	Examples   []string                `toml:"examples" gm:"true"`     // details for the generator
	ForSkill   bool                    `toml:"for-skill"`
	Weapon     bool                    `toml:"weapon"`  // its detail names one
	Relates    string                  `toml:"relates"` // what the mark "related" on a skill is called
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
	for _, effect := range t.Effects {
		effect.check(c)
	}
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

// Effect is what a trait does to numbers.
type Effect struct {
	On     []string     `toml:"on" names:"value,target,score,skill,check"`     // none means any check
	By     ByLevel[int] `toml:"by"`                                            // no effect at a level where it is 0
	When   string       `toml:"when"`                                          // the situation; none means always
	ID     string       `toml:"id"`                                            // of the situation
	Always []string     `toml:"always" names:"value,target,score,skill,check"` // where it counts unasked
	Detail string       `toml:"detail"`                                        // only if the trait has this detail
	Dice   bool         `toml:"dice"`                                          // the amount is dice
	Bend   string       `toml:"bend" names:"bend" optional:"true"`             // bends the dice, in place of adding
}

func (e Effect) check(c *checker) {
	if len(e.By) == 0 {
		c.fail("effects", mistake.EffectHasNoAmount)
	}
	if !words.IsBlank(e.When) {
		return
	}
	for _, id := range e.On {
		if !c.Values.Has(id) && !c.Targets.Has(id) && !c.Checks.Has(id) {
			c.fail("effects", mistake.EffectOnChecks, id)
		}
	}
	if len(e.Always) > 0 {
		c.fail("effects", mistake.EffectAlways)
	}
	if len(e.On) == 0 {
		c.fail("effects", mistake.EffectOnNothing)
	}
}

// Target names something other than a value, score or skill that an effect can change.
type Target struct{ Entry }

// Bend names a way of bending dice that a game's checks know.
type Bend struct{ Entry }
