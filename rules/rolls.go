package rules

import (
	"fmt"
	"math/rand/v2"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// RollDue is the code of the note that a value has still to be rolled.
const RollDue = "roll-due"

// RolledValues lists the values that have a roll, and that apply to the character and are not simply set.
func (s *Sheet) RolledValues() (rolled []Value) {
	for _, v := range s.Values {
		if _, isSet := s.Build.Set[v.Def.ID]; v.Def.Roll.Given() && !v.Hidden && !isSet {
			rolled = append(rolled, v)
		}
	}
	return rolled
}

// RollValue rolls a value's dice, and stores the result in a copy of the sheet's build.
func (s *Sheet) RollValue(b *character.Build, def *gamefile.Value, random *rand.Rand) {
	number := s.Rules.Engine.Roll(s, gamefile.Key{Kind: "value", ID: def.ID}.At("roll"), random)
	says := fmt.Sprintf("%s: rolled %s on %s.", def.Name, words.Number(number), s.Rules.Engine.DiceOf(s, def))
	b.SetRoll(def.ID, number, says)
}

// TypeRoll stores what real dice have given a value.
func TypeRoll(b *character.Build, def *gamefile.Value, number int) {
	b.SetRoll(def.ID, number, fmt.Sprintf("%s: %s was typed in.", def.Name, words.Number(number)))
}
