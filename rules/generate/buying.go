package generate

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
)

func (m *Maker) paidFrom(budget string) []*option {
	return m.optionsWhere(func(o *option) bool { return o.budget == budget })
}

// raise is the edit that takes an option up by some levels. It takes once more a trait that can be repeated.
func (m *Maker) raise(o *option, levels int) func(*character.Build) {
	return func(b *character.Build) {
		level := m.level(o.id)
		def := m.Rules.Traits.Get(o.id)
		switch {
		case o.group.Of == "skill":
			b.SetSkill(o.id, min(max(max(level, 0)+levels, o.group.Min), o.group.Max)).Related = o.isRelated
		case o.group.Of == "score":
			b.Scores[o.id] = min(level+levels, o.group.Max)
		case def.Repeatable && (level == 0 || level == len(def.Levels)):
			b.Traits = append(b.Traits, character.Trait{ID: o.id, Level: 1, Detail: m.unusedDetail(b, def)})
		default:
			b.SetTrait(o.id, level+1)
		}
	}
}

func (m *Maker) unusedDetail(b *character.Build, def *gamefile.Trait) (detail string) {
	for tries := 0; tries < 20 && def.Ask != ""; tries++ {
		detail = m.example(def.ID, slices.Concat(def.Options, def.Examples))
		if !slices.ContainsFunc(b.Traits, character.Trait{ID: def.ID, Detail: detail}.Same) {
			break
		}
	}
	return detail
}

// buy takes an option up by some levels, if the result is good. A trait that is for a skill is for the favourite one.
func (m *Maker) buy(o *option, levels int, isGood func(*rules.Sheet) bool) bool {
	def := m.Rules.Traits.Get(o.id)
	if o.group.Of != "trait" || !def.ForSkill {
		return m.attemptIf(m.raise(o, levels), isGood)
	}
	skill := m.favourite()
	if skill == nil || skill.Def.Ask != "" || m.holds(o.id) {
		return false
	}
	for level := range def.Levels { // a low level may not cover that skill
		if m.attemptIf(func(b *character.Build) { b.SetTrait(o.id, level+1).Skill = skill.ID }, isGood) {
			return true
		}
	}
	return false
}

// stepPrice is what the next level of a trait or skill would cost. To ask takes far less time than to try.
// It is 0 where only trying can tell: for a score, and for a skill that a trait may make cheaper.
func (m *Maker) stepPrice(o *option) int {
	game := engine.Of(m.Rules)
	level := m.level(o.id)
	isFavoured := slices.ContainsFunc(m.Traits, func(t rules.HeldTrait) bool { return t.Skill == o.id })
	switch {
	case o.group.Of == "score" || isFavoured:
		return 0
	case level < 0 || o.group.Of == "trait" && (level == 0 || level == len(m.Rules.Traits.Get(o.id).Levels)):
		return game.Price(m.Sheet, o.id, 1)
	}
	return game.Price(m.Sheet, o.id, level+1) - game.Price(m.Sheet, o.id, level)
}

// spend buys in strides, and then in single steps, until nothing more can be paid for.
func (m *Maker) spend(budget string, isGood func(*rules.Sheet) bool) {
	const mostPurchases = 2000 // a game could make a step free, or a budget vast
	const stridesInARange = 20
	left := func() int { return m.Value(budget).Number }
	isPurchase := func(next *rules.Sheet) bool { return next.Value(budget).Number <= left() && isGood(next) }
	for _, inStrides := range []bool{true, false} {
		options := m.paidFrom(budget)
		hasLongRange := func(o *option) bool { return span(o.group) >= 2*stridesInARange }
		if inStrides && !slices.ContainsFunc(options, hasLongRange) {
			continue
		}
		buy := func(o *option) bool {
			levels := 1
			if inStrides {
				levels = max(span(o.group)/stridesInARange, 1)
			}
			price := m.stepPrice(o)
			return price >= 0 && price <= left() && m.buy(o, levels, isPurchase)
		}
		for bought := 0; bought < mostPurchases && left() > 0 && m.takeOne(&options, m.wish, buy); {
			bought++
		}
	}
}

// raiseFavourite makes most people good at one thing, while they can still pay for it.
func (m *Maker) raiseFavourite(budget string) {
	skill := m.favourite()
	for _, o := range m.paidFrom(budget) {
		if skill == nil || o.id != skill.ID {
			continue
		}
		o.liking *= 4
		if skill.Level == 1 && m.Random.IntN(4) > 0 {
			m.buy(o, 1, m.canUse)
		}
	}
}

// takeFamiliarities takes level 0 of further skills, in a game where that level is worth paying for: the archetype's
// as far as it can, and others with the points that are left over.
func (m *Maker) takeFamiliarities(budget string) {
	game := engine.Of(m.Rules)
	isPaidFor := map[*gamefile.Group]bool{}
	for _, o := range m.paidFrom(budget) {
		if _, known := isPaidFor[o.group]; !known {
			isPaidFor[o.group] = o.group.Of == "skill" && game.Price(m.generator.blank, o.id, 0) > 0
		}
	}
	isOpen := func(o *option) bool { return m.Weight(o.id, 0) > 0 || m.Value(budget).Number > 0 }
	options := m.optionsWhere(func(o *option) bool { return isPaidFor[o.group] && isOpen(o) })
	m.takeOne(&options, m.wish, func(o *option) bool {
		if isOpen(o) && m.level(o.id) < 0 && game.Price(m.Sheet, o.id, 0) <= m.Value(budget).Number {
			m.buy(o, 0, m.canUse)
		}
		return false // so that every one has its turn
	})
}

// takeWeaknesses gives most characters a step or two that gives points back, and as many as an overspent one needs.
func (m *Maker) takeWeaknesses(budget string) {
	givesPoints := func(next *rules.Sheet) bool { return next.Value(budget).Number > m.Value(budget).Number }
	take := func(o *option) bool {
		if m.stepPrice(o) > 0 && m.Value(budget).Number >= 0 {
			return false
		}
		edit := m.raise(o, 1)
		if o.group.Of == "score" {
			edit = m.raise(o, -1)
		}
		taken := m.attemptIf(edit, func(next *rules.Sheet) bool { return givesPoints(next) && m.canUse(next) })
		o.isWeakness = o.isWeakness || taken
		return taken
	}
	options := m.paidFrom(budget)
	wanted := m.Random.IntN(3)
	for (wanted > 0 || m.Value(budget).Number < 0) && m.takeOne(&options, m.weakness, take) {
		wanted--
	}
}

// takeAFew takes some of a group's traits or skills, which nothing limits but the rules.
func (m *Maker) takeAFew(group *gamefile.Group) {
	options := m.optionsWhere(func(o *option) bool {
		isOpen := o.group == group && !m.holds(o.id) && !m.isLeftToRoles(o.id, group)
		return isOpen && m.Weight(o.id, o.usual) > lastResort
	})
	count := 1 + m.Random.IntN(2)
	if group.Of == "skill" {
		count += 2
	}
	for range count {
		o := Pick(m.Random, options, m.wish)
		if o == nil {
			return
		}
		options = slices.DeleteFunc(options, func(other *option) bool { return other == o })
		if group.Of == "skill" {
			m.Set(o.id, max(m.middling(group), 1))
		} else {
			m.buy(o, 1, m.canUse)
		}
	}
}
