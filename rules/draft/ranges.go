package draft

import (
	"strconv"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
)

// Range is the lowest and the highest of some numbers.
type Range struct{ Low, High int }

// RangeOfRoll is what a group's dice can give. It reports false if the group has none, or they are mistaken.
func (d *Draft) RangeOfRoll(group Path) (Range, bool) {
	roll, err := formula.Grammar{Dice: true}.Parse(d.Text(group.To("roll")))
	if err != nil || !roll.HasDice() {
		return Range{}, false
	}
	odds, err := roll.Odds(&formula.Env{Effort: formula.Moment})
	if err != nil || len(odds.Outcomes) == 0 {
		return Range{}, false
	}
	r := Range{odds.Outcomes[0].Number, odds.Outcomes[len(odds.Outcomes)-1].Number}
	return r, r.Low >= -limit.Number && r.High <= limit.Number
}

// RangeOf is a group's own range, as the loader reads it.
func (d *Draft) RangeOf(group Path) Range {
	low, _ := strconv.Atoi(d.Text(group.To("min")))
	high, err := strconv.Atoi(d.Text(group.To("max")))
	if err != nil {
		high = limit.Number
	}
	return Range{low, high}
}

// WithRangeOfRoll gives a group the range of its dice, if it has any, and keeps its default within that.
func (d *Draft) WithRangeOfRoll(group Path) *Draft {
	r, hasDice := d.RangeOfRoll(group)
	if !hasDice {
		return d
	}
	number := func(n int) Value { return Figure(strconv.Itoa(n)) }
	d = d.Set(group.To("min"), number(r.Low)).Set(group.To("max"), number(r.High))
	if start, err := strconv.Atoi(d.Text(group.To("default"))); err == nil {
		return d.Set(group.To("default"), number(min(max(start, r.Low), r.High)))
	}
	return d
}
