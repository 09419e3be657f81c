package editor

import (
	"cmp"
	"errors"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

type skillCatalogue struct{ *page }

// manyTimes reports whether a skill can be held once for each detail.
func manyTimes(def *gamefile.Skill) bool { return def.Ask != "" && def.Free == 0 }

func (k skillCatalogue) entries(s *rules.Sheet) []kit.Option {
	rs := s.Rules
	options := kit.Options(rs.Skills.Entries(), k.section.Groups...)
	for i, option := range options {
		options[i].About = rs.Groups.Name(rs.Skills.Get(option.ID).Group) + ". " + option.About
	}
	return byName(options)
}

// rate is blank, since a skill's price depends on its level. Each level that is offered shows its own.
func (skillCatalogue) rate(*rules.RuleSet, string) string { return "" }

// levels offers round ones of a wide range. The rest can be typed once the skill is taken.
func (skillCatalogue) levels(rs *rules.RuleSet, id string) (levels []level) {
	const mostOffered, usualSpan = 10, 100
	def := rs.Skills.Get(id)
	group := rs.Groups.Get(def.Group)
	lowest := group.Min
	if def.Free > 0 {
		lowest = max(lowest, def.Free)
	}
	highest := min(group.Max, lowest+usualSpan)
	if span := highest - lowest; span > mostOffered && span <= 15 { // a narrow range has no round levels
		highest = lowest + mostOffered/2
	}
	stride := 1
	for _, round := range []int{2, 5, 10} {
		if (highest-lowest)/stride > mostOffered {
			stride = round
		}
	}
	for number := lowest; number <= highest; number++ {
		if number == lowest || number%stride == 0 {
			levels = append(levels, level{number: number})
		}
	}
	return levels
}

func (skillCatalogue) take(rs *rules.RuleSet, b *character.Build, id string, level int) int {
	at := slices.IndexFunc(b.Skills, func(s character.Skill) bool {
		return s.ID == id && (!manyTimes(rs.Skills.Get(id)) || s.Detail == "")
	})
	if at < 0 {
		at = len(b.Skills)
		b.Skills = append(b.Skills, character.Skill{ID: id})
	}
	b.Skills[at].Level = level
	return at
}

func (skillCatalogue) cost(s *rules.Sheet, index int) int {
	return s.Skills[slices.IndexFunc(s.Skills, func(skill rules.HeldSkill) bool { return skill.Index == index })].Cost
}

func (skillCatalogue) holdings(s *rules.Sheet) map[string]holding {
	all := map[string]holding{}
	for _, skill := range s.Skills {
		if earlier, has := all[skill.ID]; !has || earlier.manyTimes {
			all[skill.ID] = holding{skill.Level, skill.Index >= 0, manyTimes(skill.Def) && skill.Detail != ""}
		}
	}
	return all
}

// ownSkills lists the bought skills, and then those that everyone has, in an order that editing them does not change.
func (p *page) ownSkills(s *rules.Sheet) []rules.HeldSkill {
	rank := func(skill rules.HeldSkill) int {
		if skill.Def.Free == 0 && skill.Start == 0 {
			return -1
		}
		return slices.Index(s.Rules.Skills.All(), skill.Def)
	}
	own := slices.DeleteFunc(slices.Clone(s.Skills), func(skill rules.HeldSkill) bool {
		return !slices.Contains(p.section.Groups, skill.Def.Group)
	})
	return slices.SortedStableFunc(slices.Values(own), func(a, b rules.HeldSkill) int { return rank(a) - rank(b) })
}

func (k skillCatalogue) takenList() (kit.Object, func(string) kit.Object) {
	rows := live.Rows(k.View, kit.Column(0.3), k.ownSkills, k.heldRow)
	unlisted := kit.Link("Add your own…", k.addUnlisted)
	k.Bind(func(s *rules.Sheet) {
		takesUnlisted := func(id string) bool { return s.Rules.Groups.Get(id).Unlisted }
		kit.SetVisible(unlisted, slices.ContainsFunc(k.section.Groups, takesUnlisted))
	})
	top := kit.Row(0, kit.Grow(kit.Heading("This character has")), unlisted)
	return kit.Column(0.3, top, kit.Small(k.section.Hint).Wrapped(), rows.Container), func(id string) kit.Object {
		return rows.Find(func(held rules.HeldSkill) bool { return held.ID == id })
	}
}

func (k skillCatalogue) addUnlisted() {
	const usualRate = 3
	const question = "What is the skill called? You can set its base cost afterwards."
	kit.Prompt("Add a skill that is not in the list", question, "", "Add", func(name string) error {
		id := words.IDFor(name)
		switch {
		case id == "":
			return errors.New("the name needs at least one letter or digit")
		case k.Sheet().Rules.Skills.Has(id):
			return errors.New("that skill is in the list already, so choose it there")
		}
		k.Edit(func(b *character.Build) {
			b.Skills = append(b.Skills, character.Skill{ID: id, Name: name, Level: 1, Rate: new(usualRate)})
		})
		return nil
	})
}

func (k skillCatalogue) heldRow() (kit.Object, func(rules.HeldSkill)) {
	var held rules.HeldSkill
	in := func(b *character.Build) *character.Skill {
		if held.Index < 0 {
			return b.SetSkill(held.ID, held.Level)
		}
		return &b.Skills[held.Index]
	}
	row := k.newHeldRow(
		func(b *character.Build, level int) { in(b).Level = level },
		func(text string) { k.Type("skill "+held.ID, func(b *character.Build) { in(b).Detail = text }) },
		func(b *character.Build) { b.Skills = slices.Delete(b.Skills, held.Index, held.Index+1) })
	rate := k.Stepper(1, limit.Number, func(b *character.Build, n int) { in(b).Rate = &n })
	rateRow := kit.Row(0.4, kit.Small("Base cost"), rate.Box)
	related := k.Check(kit.Small(""), func(b *character.Build, on bool) { in(b).Related = on })
	return row.card(row.detail, rateRow, related.Pressable), func(shown rules.HeldSkill) {
		held = shown
		s := k.Sheet()
		def := shown.Def
		group := s.Rules.Groups.Get(def.Group)
		row.title.Set(def.Name)
		if len(group.Sides) > 0 {
			row.title.Set(def.Name + " " + group.Sides.Text(held.Level))
		}
		if k.section.Budget != "" {
			row.cost.Set(priceIn(k.Sheet().Rules, k.section.Budget, held.Cost))
		}
		row.stepper.Min = group.Min
		row.stepper.Max = group.Max
		if group.Min >= 0 {
			row.stepper.Min = max(group.Min, held.Start)
		}
		row.stepper.Set(held.Level)
		kit.SetVisible(row.remove, held.Index >= 0 && (held.Start == 0 || held.Ignored))
		row.ask(cmp.Or(def.Ask, "Detail"), held.Detail, def.Ask != "" || held.Detail != "")
		rate.Set(*cmp.Or(held.Rate, &def.Rate))
		kit.SetVisible(rateRow, def.OwnRate)
		relation := ""
		for _, t := range s.Traits {
			relation = cmp.Or(relation, t.Def.Relates)
		}
		related.Label.Set(cmp.Or(relation, "Related"))
		related.Set(held.Related)
		kit.SetVisible(related.Pressable, relation != "" && held.Cost > 0 || held.Related)
	}
}
