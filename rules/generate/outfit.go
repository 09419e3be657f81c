package generate

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/limit"
)

// mostTried bounds the items that are tried for one need, since each costs an evaluation and a game may have 20,000.
const mostTried = 200

// outfit gives a character its kit, something to use each of its skills with, its stock and its money.
// It takes nothing that the game objects to, even by a note. A list that the GM has begun only gets its stock.
// The last touch is a further edit, made here since each edit costs an evaluation.
func (m *Maker) outfit(lastTouch func(*character.Build)) *rules.Sheet {
	game := engine.Of(m.Rules)
	for _, kit := range m.Archetype.Kit {
		if kit.Skill == "" || m.holds(kit.Skill) {
			m.takeFromKit(kit)
		}
	}
	for _, detail := range game.MissingWeapons(m.Sheet) { // a master of the spear carries one
		m.takeBest(m.sample(m.generator.catalogue.weaponsCalled(detail)))
	}
	for _, skill := range m.Skills {
		isLearnt := skill.Cost > 0 || skill.Level > max(skill.Def.Free, 0)
		group := m.Rules.Groups.Get(skill.Def.Group)
		if !isLearnt || m.Build.StatBlock || group != nil && group.Everyone {
			continue
		}
		offered := game.ItemsFor(m.Sheet, skill.ID)
		if offered != nil && !slices.Contains(game.SkillsFor(m.Sheet, m.Build.Items...), skill.ID) {
			m.takeBest(m.sample(offered))
		}
	}
	isWeapon := func(item character.Item) bool { return game.IsWeaponList(item.List) }
	if m.Archetype.ID == "" && !slices.ContainsFunc(m.Build.Items, isWeapon) { // the game has none to say who is armed
		m.takeBest(m.sample(m.generator.catalogue.weaponsCalled("")))
	}
	m.stockLists()
	return m.Try(func(b *character.Build) {
		sortByRank(b.Items[len(m.chosen.Items)+m.ownItems:], m.skillWith)
		if b.Money == 0 {
			b.Money = game.Roll(m.Sheet, keyOf(m.Archetype).At("money"), m.Random)
		}
		lastTouch(b)
	})
}

func keyOf(archetype *gamefile.Archetype) gamefile.Key {
	return gamefile.Key{Kind: "archetype", ID: archetype.ID}
}

// sample gives some of a catalogue's items, in a random order. A secret one is never handed out by chance.
func (m *Maker) sample(defs []*gamefile.Item) (items []character.Item) {
	defs = slices.DeleteFunc(slices.Clone(defs), func(def *gamefile.Item) bool { return def.Secret })
	for _, at := range m.Random.Perm(len(defs))[:min(len(defs), mostTried)] {
		items = append(items, character.Item{List: defs[at].List, ID: defs[at].ID})
	}
	return items
}

// takeBest takes one of some items: what a trait names, or else what is wielded best.
func (m *Maker) takeBest(items []character.Item) {
	sortByRank(items, func(item character.Item) int {
		name := m.Rules.ItemName(&item)
		if slices.ContainsFunc(m.Traits, func(t rules.HeldTrait) bool { return t.Detail == name }) {
			return limit.Number
		}
		return m.skillWith(item)
	})
	m.takeFirst(items)
}

// takeFirst takes the first of some items that it can.
func (m *Maker) takeFirst(items []character.Item) {
	for _, item := range items {
		isBegun := slices.ContainsFunc(m.chosen.Items, func(own character.Item) bool { return own.List == item.List })
		if !isBegun && m.takeItem(item) {
			return
		}
	}
}

// takeItem takes an item that the character lacks, can pay for, and that brings no problem.
func (m *Maker) takeItem(item character.Item) bool {
	isSame := func(own character.Item) bool { return own.ID == item.ID && own.Name == item.Name }
	add := func(b *character.Build) { b.Items = append(b.Items, item) }
	isHarmless := func(next *rules.Sheet) bool { return len(next.Problems) <= len(m.Problems) && m.canUse(next) }
	return !slices.ContainsFunc(m.Build.Items, isSame) && m.attemptIf(add, isHarmless)
}

// skillWith is how well the character wields an item. One that needs no skill is lowest.
func (m *Maker) skillWith(item character.Item) int {
	best := -limit.Number
	skills := engine.Of(m.Rules).SkillsFor(m.Sheet, item)
	for i := range m.Skills {
		if slices.Contains(skills, m.Skills[i].ID) {
			best = max(best, m.Skills[i].Level)
		}
	}
	return best
}

// sortByRank puts the highest first, and keeps the order of equals. It ranks each item once.
func sortByRank(items []character.Item, rank func(character.Item) int) {
	ranks := map[[2]string]int{}
	key := func(item character.Item) [2]string { return [2]string{item.ID, item.Name} }
	for i := 0; len(items) > 1 && i < len(items); i++ {
		ranks[key(items[i])] = rank(items[i])
	}
	slices.SortStableFunc(items, func(a, b character.Item) int { return cmp.Compare(ranks[key(b)], ranks[key(a)]) })
}

// stockLists fills each list from the catalogue, up to the number that its stock asks for.
// Two thirds of that are spells or the like that do something in a fight, if the list has any.
func (m *Maker) stockLists() {
	for _, list := range m.Rules.Lists.All() {
		stock := gamefile.Key{Kind: "list", ID: list.ID}.At("stock")
		wanted := engine.Of(m.Rules).Roll(m.Sheet, stock, m.Random)
		for _, item := range m.Build.Items {
			if item.List == list.ID {
				wanted--
			}
		}
		if wanted <= 0 || list.Banned || m.Build.StatBlock {
			continue
		}
		offered := m.Rules.Catalogue(list.ID, false)
		isPeaceful := func(def *gamefile.Item) bool { return !m.Rules.DoesSomethingInAFight(def) }
		forFights := slices.DeleteFunc(slices.Clone(offered), isPeaceful)
		wanted -= m.takeUpTo(wanted-wanted/3, forFights)
		m.takeUpTo(wanted, offered)
	}
}

// takeUpTo takes some of a catalogue's items at random, and gives how many it could.
func (m *Maker) takeUpTo(count int, defs []*gamefile.Item) (taken int) {
	for _, item := range m.sample(defs) {
		if taken < count && m.takeItem(item) {
			taken++
		}
	}
	return taken
}
