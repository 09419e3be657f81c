package stage

import (
	"cmp"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// pickArchetype asks in a form for what could also be typed as a list.
func (a *adder) pickArchetype() {
	rs := a.castingRules()
	kinds := append(kit.Options(rs.Archetypes.Entries()), kit.Option{Name: "Anyone", About: "An NPC of any kind."})
	kit.Pick("Choose a kind of NPC or creature", kinds, kinds[0].ID, func(id string) { a.askHowMany(rs, id) })
}

func (a *adder) askHowMany(rs *rules.RuleSet, archetype string) {
	kind := cast.Kind{Archetype: archetype}
	count := kit.NewStepper(1, mostAtOnce, 1, nil)
	levels := powerOptions(rs)
	power := kit.NewChoice("How strong are they?", levels, "", nil)
	strength := kit.Labelled("Power level", power.Pressable)
	strength.Hidden = len(levels) == 1 || cast.IsStatBlock(rs, archetype)
	d := kit.NewDialog("Add to the scene: "+kind.Name(rs),
		kit.Row(0.6, kit.Labelled("How many", count.Box), kit.Grow(strength)))
	d.OpenForm("Add", d.Then(func() {
		kind.Power = power.ID()
		typed := strings.Trim(a.list.Text, ", ") + ", " + cast.Times(count.Value(), kind.Name(rs))
		a.list.Set(strings.TrimPrefix(typed, ", "))
		a.generate()
	}))
}

// powerOptions lists the power levels from the weakest.
func powerOptions(rs *rules.RuleSet) (options []kit.Option) {
	for _, id := range cast.Powers(rs) {
		option := kit.Option{ID: id, Name: cmp.Or(rs.Powers.Name(id), "As strong as a new player character")}
		if power := rs.Powers.Get(id); power != nil {
			option.About = power.About
		}
		options = append(options, option)
	}
	return options
}

// aboutPowers says how a power level is typed, if the game has any.
func aboutPowers(rs *rules.RuleSet) string {
	var names []string
	for _, id := range cast.Powers(rs) {
		if id != "" {
			names = append(names, rs.Powers.Name(id))
		}
	}
	if names == nil {
		return ""
	}
	return "To make an NPC weaker or stronger, type " + words.Or(names) + " before the name."
}
