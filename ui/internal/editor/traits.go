package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

type traitCatalogue struct{ *page }

func (t traitCatalogue) entries(s *rules.Sheet) []kit.Option {
	rs := s.Rules
	options := kit.Options(rs.Traits.Entries(), t.section.Groups...)
	if !s.Build.HasNoLimits() {
		options = slices.DeleteFunc(options, func(o kit.Option) bool { return rs.Traits.Get(o.ID).Natural })
	}
	for i := range options {
		options[i].About += strings.Join(rs.Traits.Get(options[i].ID).Levels, " ")
	}
	return byName(options)
}

func byName(options []kit.Option) []kit.Option {
	model.SortByName(options, func(o kit.Option) string { return o.Name })
	return options
}

func (t traitCatalogue) rate(rs *rules.RuleSet, id string) string {
	switch def := rs.Traits.Get(id); {
	case t.section.Budget == "" || def.Rate == 0:
		return ""
	case len(def.Levels) == 1:
		return words.Count(def.Rate, "point")
	default:
		return words.Count(def.Rate, "point") + " a level"
	}
}

func (traitCatalogue) levels(rs *rules.RuleSet, id string) (levels []level) {
	for i, text := range rs.Traits.Get(id).Levels {
		levels = append(levels, level{i + 1, text})
	}
	return levels
}

func (traitCatalogue) take(rs *rules.RuleSet, b *character.Build, id string, level int) int {
	at := slices.IndexFunc(b.Traits, func(t character.Trait) bool {
		return t.ID == id && (!rs.Traits.Get(id).Repeatable || t.Detail == "" && t.Skill == "")
	})
	if at < 0 {
		at = len(b.Traits)
		b.Traits = append(b.Traits, character.Trait{ID: id})
	}
	b.Traits[at].Level = level
	return at
}

func (traitCatalogue) cost(s *rules.Sheet, index int) int {
	return s.Traits[slices.IndexFunc(s.Traits, func(t rules.HeldTrait) bool { return t.Index == index })].Cost
}

func (traitCatalogue) holdings(s *rules.Sheet) map[string]holding {
	all := map[string]holding{}
	for _, t := range s.Traits {
		if earlier, has := all[t.ID]; !has || earlier.manyTimes {
			all[t.ID] = holding{t.Level, true, t.Def.Repeatable && t.Detail+t.Skill != ""}
		}
	}
	return all
}

func (p *page) ownTraits(s *rules.Sheet) []rules.HeldTrait {
	return slices.DeleteFunc(slices.Clone(s.Traits), func(t rules.HeldTrait) bool {
		return !slices.Contains(p.section.Groups, t.Def.Group)
	})
}

func (t traitCatalogue) takenList() (kit.Object, func(string) kit.Object) {
	rows := live.Rows(t.View, kit.Column(0.3), t.ownTraits, t.heldRow)
	const howTo = " Choose one in the list on the left, and then click Take."
	hint := kit.Small(strings.TrimSpace("None yet. "+t.section.Hint) + howTo).Wrapped()
	t.Bind(func(*rules.Sheet) { kit.SetVisible(hint, len(rows.Objects) == 0) })
	return kit.Column(0.3, kit.Heading("This character has"), hint, rows.Container), func(id string) kit.Object {
		return rows.Find(func(held rules.HeldTrait) bool { return held.ID == id })
	}
}

func (t traitCatalogue) heldRow() (kit.Object, func(rules.HeldTrait)) {
	var held rules.HeldTrait
	var skills sortedSkills
	in := func(b *character.Build) *character.Trait {
		if held.Index < 0 { // a role gives it
			return b.SetTrait(held.ID, held.Level)
		}
		return &b.Traits[held.Index]
	}
	row := t.newHeldRow(
		func(b *character.Build, level int) { in(b).Level = level },
		func(text string) {
			t.Type(fmt.Sprint("trait ", held.Index), func(b *character.Build) { in(b).Detail = text })
		},
		func(b *character.Build) { b.Traits = slices.Delete(b.Traits, held.Index, held.Index+1) })
	effect := kit.NewRemark(kit.Small(""))
	choice := kit.NewChoice("What does it apply to?", nil, subject{}, func(chosen subject) {
		t.Edit(func(b *character.Build) {
			trait := in(b)
			trait.Detail = chosen.detail
			if held.Def.ForSkill {
				trait.Skill = chosen.skill
			}
		})
	})
	return row.card(effect.Container, choice.Pressable, row.detail), func(shown rules.HeldTrait) {
		held = shown
		def := held.Def
		row.title.Set(def.Name)
		if t.section.Budget != "" {
			row.cost.Set(price(held.Cost))
		}
		row.stepper.Min = max(held.Start, 1)
		row.stepper.Max = len(def.Levels)
		kit.SetVisible(row.remove, held.Index >= 0 && (held.Start == 0 || held.Ignored))
		row.stepper.Set(held.Trait.Level)
		kit.SetVisible(row.stepper.Box, len(def.Levels) > 1)
		effect.Reserve(def.Levels...)
		effect.Text.Set(def.Levels.At(held.Level))
		options, chosen := subjects(t.Sheet(), held, &skills)
		choice.Set(options, chosen)
		kit.SetVisible(choice.Pressable, options != nil)
		isFreeText := def.Options == nil && held.Skill == ""
		hasDetail := def.Question(held.Level) != "" || held.Detail != ""
		row.ask(cmp.Or(def.Ask, "Detail"), held.Detail, isFreeText && hasDetail)
	}
}
