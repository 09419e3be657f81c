package gamefile

import (
	"maps"
	"slices"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Influence is the keys by which a trait, a role or an item changes the numbers of whoever has it.
type Influence struct {
	Bonuses map[string]LevelAmount `toml:"bonuses" names:"score"` // what it adds to scores
	Effects []Effect               `toml:"effects"`
}

// IsEmpty reports whether it changes nothing.
func (in *Influence) IsEmpty() bool { return len(in.Bonuses)+len(in.Effects) == 0 }

func (in *Influence) checkInfluence(c *checker) {
	const mostEffects = 100
	if len(in.Effects) > mostEffects && !c.File.BuiltIn {
		c.fail("effects", mistake.TooMany, "100 effects")
	}
	for _, effect := range in.Effects {
		effect.check(c)
		if c.key.Kind == "item" && len(effect.By.ByLevel) > 1 {
			c.fail("effects", mistake.ItemHasNoLevels)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(in.Bonuses)) {
		if c.key.Kind == "item" && len(in.Bonuses[id].ByLevel) > 1 {
			c.loader.fail(c.key.At("bonuses").Of(id), mistake.New(mistake.ItemHasNoLevels))
		}
	}
}

// Effect is what a trait, a role or an item does to numbers.
type Effect struct {
	On     []string    `toml:"on" names:"value,target,score,skill,check"`     // none means any check
	By     LevelAmount `toml:"by"`                                            // no effect at a level where it is 0
	When   string      `toml:"when"`                                          // the situation; none means always
	ID     string      `toml:"id"`                                            // of the situation
	Always []string    `toml:"always" names:"value,target,score,skill,check"` // where it counts unasked
	Detail string      `toml:"detail"`                                        // only if the trait has this detail
	Dice   bool        `toml:"dice"`                                          // the amount is dice
	Bend   string      `toml:"bend" names:"bend" optional:"true"`             // bends the dice, in place of adding
}

func (e Effect) check(c *checker) {
	if !e.By.Given() {
		c.fail("effects", mistake.EffectHasNoAmount)
	}
	if !words.IsBlank(e.When) {
		return
	}
	for _, id := range e.On {
		switch {
		case c.Values.Has(id) || c.Targets.Has(id) || c.Checks.Has(id):
		case c.Scores.Has(id):
			c.fail("effects", mistake.EffectOnScore, id)
		default:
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
