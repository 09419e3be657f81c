package workshop

import (
	"fmt"

	"traitsmith/rules/draft"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// groupRoll is the field for a group's dice. As they are typed, the range follows them. If it is narrowed
// afterwards, or a file comes with a narrow one, the field says what that does to the rolls.
func (f *form) groupRoll(def *field) control {
	var group draft.Path
	field, dice := f.formulaField(def)
	field.follow = func(d *draft.Draft) *draft.Draft { return d.WithRangeOfRoll(group) }
	caution := kit.Caution()
	mend := kit.Link("Set the range to match the dice", func() { f.document.Replace(f.draft().WithRangeOfRoll(group)) })
	advice := kit.Column(0.1, caution, kit.Row(0, mend))
	return control{kit.Column(0.1, dice.Object, advice), func(path draft.Path) {
		group = entryOf(path)
		dice.show(path)
		caution.Set(cutRolls(f.draft(), group))
		kit.SetVisible(advice, caution.String() != "")
	}}
}

// cutRolls says that some of a group's rolls lie beyond its range, or nothing if none does.
func cutRolls(d *draft.Draft, group draft.Path) string {
	rolls, hasDice := d.RangeOfRoll(group)
	own := d.RangeOf(group)
	if !hasDice || own.Low <= rolls.Low && rolls.High <= own.High {
		return ""
	}
	const pattern = "The dice give %s to %s, but the range is %s to %s. A roll outside it counts as the nearest limit."
	return fmt.Sprintf(pattern,
		words.Number(rolls.Low), words.Number(rolls.High), words.Number(own.Low), words.Number(own.High))
}
