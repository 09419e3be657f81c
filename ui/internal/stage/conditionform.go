package stage

import (
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

const mostRounds = 999

// conditionForm is how long a condition lasts, and what it does.
type conditionForm struct {
	content                                 kit.Object
	shown                                   fight.Condition
	rounds, attack, defence, damage, amount *kit.Stepper
	value                                   *kit.Choice
	values                                  []kit.Option
	first                                   string // the value that was shown, which the choice replaces
	about                                   *kit.Field
}

func newConditionForm(s *scene.Scene, bearer scene.ID) *conditionForm {
	const most = 999
	signed := func() *kit.Stepper { return kit.NewStepper(-most, most, 0, nil) }
	f := &conditionForm{
		rounds:  kit.NewStepper(0, mostRounds, 0, nil),
		attack:  signed(),
		defence: signed(),
		damage:  signed(),
		amount:  signed(),
		value:   kit.NewChoice("Which value?", nil, "", nil),
		about:   kit.NewField("", nil),
	}
	// The values that a fight reads come first.
	for _, value := range append(s.Fighter(bearer).Figures(), s.Fighter(bearer).Sheet.Values...) {
		option := kit.Option{ID: value.Def.ID, Name: value.Def.Name}
		if !value.Def.Budget && !slices.Contains(f.values, option) {
			f.values = append(f.values, option)
		}
	}
	cell := func(label string, field kit.Object, shown bool) kit.Object {
		cell := kit.Grow(kit.Labelled(label, field))
		cell.Hidden = !shown
		return cell
	}
	f.content = kit.Column(0.3,
		kit.Row(0.4,
			cell("Rounds (0: no limit)", f.rounds.Box, true),
			cell("Attack modifier", f.attack.Box, s.HasRule() && fight.RollsToHit(s.Rules)),
			cell("Defence modifier", f.defence.Box, s.HasRule() && fight.HasDefence(s.Rules)),
			cell("Damage modifier", f.damage.Box, s.HasRule()),
		),
		kit.Row(0.4,
			cell("Other value to change", f.value.Pressable, f.values != nil),
			cell("Change that value by", f.amount.Box, f.values != nil),
			cell("Other effects, in words", f.about, true),
		))
	return f
}

func (f *conditionForm) show(c fight.Condition) {
	f.shown = c
	f.first = ""
	if ids := slices.Sorted(maps.Keys(c.Values)); ids != nil {
		f.first = ids[0]
	}
	f.value.Set(f.values, f.first)
	f.value.Offer(f.values)
	f.rounds.Set(c.Rounds)
	f.attack.Set(c.Attack)
	f.defence.Set(c.Defence)
	f.damage.Set(c.Damage)
	f.amount.Set(c.Values[f.first])
	f.about.Set(c.About)
}

func (f *conditionForm) read() fight.Condition {
	c := fight.Condition{
		ID:      f.shown.ID,
		Name:    f.shown.Name,
		About:   strings.TrimSpace(f.about.Text),
		Values:  map[string]int{},
		Rounds:  f.rounds.Value(),
		Attack:  f.attack.Value(),
		Defence: f.defence.Value(),
		Damage:  f.damage.Value(),
	}
	maps.Copy(c.Values, f.shown.Values)
	delete(c.Values, f.first)
	if f.amount.Value() != 0 {
		c.Values[f.value.ID()] = f.amount.Value()
	}
	return c
}
