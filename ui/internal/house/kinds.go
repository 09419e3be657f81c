package house

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gear"
	"traitsmith/ui/internal/kit"
)

// kind is a kind of entry that house rules can add, change and ban.
type kind struct {
	key, name string
	entries   func(*rules.RuleSet) []*rules.Entry
	begin     func(rs *rules.RuleSet, text rules.HouseText, id string) (rules.HouseText, error) // what a new one must have
	fields    func(*form)
}

var kinds = []kind{
	{key: "score", name: "Abilities", entries: func(rs *rules.RuleSet) []*rules.Entry { return rs.Scores.Entries() }, fields: scoreFields},
	{key: "trait", name: "Traits", entries: func(rs *rules.RuleSet) []*rules.Entry { return rs.Traits.Entries() }, fields: traitFields,
		begin: func(rs *rules.RuleSet, text rules.HouseText, id string) (rules.HouseText, error) {
			usual := usualTrait(rs)
			levels := 1
			if onScales(rs) {
				levels = len(usual.Levels)
			}
			text, err := rules.SetField(text, slices.Repeat([]string{"What it does."}, levels), "trait", id, "levels")
			if err != nil || usual.Rate == 0 {
				return text, err
			}
			return rules.SetField(text, 1, "trait", id, "rate")
		}},
	{key: "skill", name: "Skills", entries: func(rs *rules.RuleSet) []*rules.Entry { return rs.Skills.Entries() }, fields: skillFields,
		begin: func(rs *rules.RuleSet, text rules.HouseText, id string) (rules.HouseText, error) {
			if !hasRates(rs) {
				return text, nil
			}
			return rules.SetField(text, 3, "skill", id, "rate")
		}},
	{key: "role", entries: func(rs *rules.RuleSet) []*rules.Entry { return rs.Roles.Entries() }, fields: roleFields},
	{
		key:     "archetype",
		name:    "Archetypes",
		entries: func(rs *rules.RuleSet) []*rules.Entry { return rs.Archetypes.Entries() },
		fields:  archetypeFields,
	},
	{key: "item", name: "Equipment and spells", entries: func(rs *rules.RuleSet) []*rules.Entry { return rs.Items.Entries() }, fields: itemFields,
		begin: func(rs *rules.RuleSet, text rules.HouseText, id string) (rules.HouseText, error) {
			return rules.SetField(text, rs.Lists.All()[0].ID, "item", id, "list")
		}},
}

func (k kind) offered(rs *rules.RuleSet) bool {
	return k.key == "archetype" || k.key == "item" || groupsOf(rs, k.key) != nil
}

func (k kind) title(rs *rules.RuleSet) string {
	if k.name == "" {
		return rs.Groups.Get(groupsOf(rs, k.key)[0].ID).Plural
	}
	return k.name
}

// usualTrait shows which fields the game's traits use.
func usualTrait(rs *rules.RuleSet) *rules.TraitDef {
	usual := &rules.TraitDef{Levels: []string{""}}
	for i, def := range rs.Base().Traits.All() {
		if i == 0 || usual.Rate == 0 && def.Rate != 0 {
			usual = def
		}
	}
	return usual
}

func hasRates(rs *rules.RuleSet) bool {
	return slices.ContainsFunc(rs.Base().Skills.All(), func(def *rules.SkillDef) bool { return def.Rate != 0 })
}

func onScales(rs *rules.RuleSet) bool {
	return slices.ContainsFunc(rs.System.Form(), func(s rules.Section) bool { return s.Kind == rules.ScaleSection })
}

func options(entries ...[]*rules.Entry) []kit.Option { return kit.Options(slices.Concat(entries...)) }

func scoreFields(f *form) {
	f.lines("Descriptors for the generator, one to a line", "examples", f.rules.Scores.Get(f.id).Examples)
}

func traitFields(f *form) {
	rs, def := f.rules, f.rules.Traits.Get(f.id)
	usual := usualTrait(rs)
	if usual.Rate != 0 {
		f.number("Points for each level", "rate", def.Rate)
	}
	f.lines("What it does: one line for each level", "levels", def.Levels)
	if onScales(rs) {
		f.choice("Its opposite", "pair", append([]kit.Option{{Name: "None"}}, options(rs.Traits.Entries())...), def.Pair)
	}
	f.effects(def.Effects)
	f.text("The question that its detail answers, if it needs one", "ask", def.Ask)
	f.add(kit.Row(0, kit.Ticked("May be taken several times, with different details", def.Repeatable, func(on bool) { put(f, on, "repeatable") })))
	f.refs("Cannot be held with", "excludes", def.Excludes, options(rs.Traits.Entries(), rs.Skills.Entries(), rs.Roles.Entries()))
	f.refs("Needs one of", "needs", def.Needs, options(rs.Traits.Entries(), rs.Roles.Entries()))
	if usual.Roll != nil {
		f.add(
			kit.Labelled(
				"Rolled on: category, row, and for a split row its first and last face",
				f.numbers(def.Roll, func(dice []int) { put(f, dice, "roll") }),
			),
		)
	}
}

func skillFields(f *form) {
	def := f.rules.Skills.Get(f.id)
	if hasRates(f.rules) {
		f.number("Rate", "rate", def.Rate)
	}
	f.number("The level that everyone has for nothing", "free", def.Free)
	f.text("The question that its detail answers, if it needs one", "ask", def.Ask)
	f.refs("Counts as", "tags", def.Tags, options(f.rules.Tags.Entries()))
	f.figures("Needs at least", "min", def.Min, options(f.rules.Scores.Entries()))
}

func roleFields(f *form) {
	rs, def := f.rules, f.rules.Roles.Get(f.id)
	f.figures("Needs at least", "min", def.Min, options(rs.Scores.Entries()))
	f.figures("Needs at most", "max", def.Max, options(rs.Scores.Entries()))
	f.figures("Gives", "figures", def.Figures, options(rs.Values.Entries()))
}

func archetypeFields(f *form) {
	rs, def := f.rules, f.rules.Archetypes.Get(f.id)
	all := options(rs.Scores.Entries(), rs.Skills.Entries())
	if groupsOf(rs, "trait") != nil {
		all = append(all, options(rs.Traits.Entries())...)
	}
	if len(rs.Roles.All()) > 0 {
		f.refs("Is", "roles", def.Roles, options(rs.Roles.Entries()))
	}
	f.figures("Must have at least", "must", def.Must, all)
	f.refs("Never has", "never", def.Never, all)
	f.figures("Is drawn to (1 is a little, 9 is strongly)", "weights", def.Weights, all)
	f.kit(def.Kit)
}

func itemFields(f *form) {
	def := f.rules.Items.Get(f.id)
	list := kit.NewChoice("Which list?", options(f.rules.Lists.Entries()), def.List, func(id string) {
		if text, err := f.editor.text.Without("item", f.id, "fields"); f.apply(text, err) && put(f, id, "list") { // the other list has other columns
			f.build()
		}
	})
	f.add(kit.Labelled("List", list.Pressable))
	lists := gear.Lists(f.rules)
	for _, heading := range lists[slices.IndexFunc(lists, func(l gear.List) bool { return l.ID == def.List })].Headings {
		field := kit.NewField(heading.About, func(text string) { put(f, text, "fields", heading.ID) })
		field.Set(def.Fields[heading.ID])
		f.add(kit.Labelled(heading.Name, field))
	}
}
