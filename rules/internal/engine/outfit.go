package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/npc"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// Outfit gives a generated character its kit, something to use each of its skills with, its stock and its money.
// It takes nothing that the game objects to, even by a note.
func (g *Game) Outfit(s *rules.Sheet, archetype *gamefile.Archetype, random *rand.Rand) *rules.Sheet {
	m, own := npc.New(s, archetype, random), s.Build.Items
	hasOwn := func(list string) bool {
		return slices.ContainsFunc(own, func(item character.Item) bool { return item.List == list })
	}
	for _, kit := range archetype.Kit {
		if !hasOwn(kit.List) && (kit.Skill == "" || m.Level(kit.Skill) > 0) {
			m.TakeOne(g.bestFirst(m, g.kitItems(kit)))
		}
	}
	g.takeNamedWeapons(m, hasOwn)
	for _, skill := range s.Skills {
		if (skill.Cost > 0 || skill.Level > max(skill.Def.Free, 0)) && !s.Build.StatBlock && !g.group(skill.Def.Group).Everyone {
			g.equip(m, skill.ID, hasOwn)
		}
	}
	if archetype.ID == "" { // the game has none to say who is armed
		g.arm(m)
	}
	g.Stock(m)
	return m.Try(func(b *character.Build) {
		skill := g.skillWith(m.Sheet)
		slices.SortStableFunc(b.Items[len(own):], func(a, b character.Item) int { return cmp.Compare(skill(b), skill(a)) })
		if purse := g.purses[archetype.ID]; purse != nil && b.Money == 0 {
			b.Money = g.rollFor(m.Sheet, purse, random)
		}
	})
}

// kitItems lists what a kit offers: the catalogue's items where it has them, and otherwise bare names.
func (g *Game) kitItems(kit gamefile.KitItem) (items []character.Item) {
	catalogue := g.rs.Catalogue(kit.List, true)
	for _, name := range kit.Names {
		item := character.Item{List: kit.List, Name: name}
		at := slices.IndexFunc(catalogue, func(def *gamefile.Item) bool { return def.ID == name })
		if at < 0 {
			at = slices.IndexFunc(catalogue, func(def *gamefile.Item) bool { return words.Fold(def.Name) == words.Fold(name) })
		}
		if at < 0 && g.rs.Game != nil { // it has been renamed since
			at = slices.IndexFunc(catalogue, func(def *gamefile.Item) bool { return def.ID == words.IDFor(name) })
		}
		if at >= 0 {
			item.ID, item.Name = catalogue[at].ID, ""
		} else if g.rs.Items.Get(name) != nil { // it is banned
			continue
		} else if kit.Skill != "" && slices.Contains(g.rs.Lists.Get(kit.List).Columns, "skill") {
			item.Fields = map[string]string{"skill": g.rs.NameOf(kit.Skill)}
		}
		items = append(items, item)
	}
	return items
}

// skillsOf lists the skills that can wield an item, as a character has them.
func (e *evaluation) skillsOf(item *character.Item) (skills []member) {
	for _, id := range cmp.Or(e.rs.Lists.Get(item.List), &gamefile.List{}).Columns {
		if column := e.rs.Columns.Get(id); column != nil && column.Kind == gamefile.SkillColumn {
			skills = append(skills, e.skillsNamed(e.rs.ItemField(item, id))...)
		}
	}
	return skills
}

// skillWith ranks items by how well the character wields them. One that needs no skill is lowest.
func (g *Game) skillWith(s *rules.Sheet) func(character.Item) int {
	e := g.over(s)
	return func(item character.Item) int {
		best := -limit.Number
		for _, skill := range e.skillsOf(&item) {
			if skill.index >= 0 {
				best = max(best, skill.level)
			}
		}
		return best
	}
}

// bestFirst shuffles items, and then puts first what a trait names, and what is wielded best.
func (g *Game) bestFirst(m *npc.Maker, items []character.Item) []character.Item {
	m.Random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	skill := g.skillWith(m.Sheet)
	rank := func(item character.Item) int {
		if slices.ContainsFunc(m.Traits, func(t rules.HeldTrait) bool { return t.Detail == g.rs.ItemName(&item) }) {
			return limit.Number // a master of the spear carries one
		}
		return skill(item)
	}
	slices.SortStableFunc(items, func(a, b character.Item) int { return cmp.Compare(rank(b), rank(a)) })
	return items
}

func (g *Game) equip(m *npc.Maker, skill string, hasOwn func(list string) bool) {
	e := g.over(m.Sheet)
	needs := func(item character.Item) bool {
		return slices.ContainsFunc(e.skillsOf(&item), func(used member) bool { return used.entry.ID == skill })
	}
	if slices.ContainsFunc(m.Build.Items, needs) || slices.ContainsFunc(g.always, needs) {
		return
	}
	var offered []character.Item
	for _, def := range g.wielded[skill] {
		if !hasOwn(def.List) {
			offered = append(offered, character.Item{List: def.List, ID: def.ID})
		}
	}
	m.TakeOne(g.bestFirst(m, offered))
}

// arm gives a character any weapon, unless it has one.
func (g *Game) arm(m *npc.Maker) {
	var offered []character.Item
	for _, way := range g.attacks {
		if slices.ContainsFunc(m.Build.Items, func(item character.Item) bool { return item.List == way.List }) {
			return
		}
		for _, def := range g.rs.Catalogue(way.List, false) {
			offered = append(offered, character.Item{List: def.List, ID: def.ID})
		}
	}
	m.TakeOne(g.bestFirst(m, offered))
}

// Stock fills each list from the catalogue, up to the number that its stock asks for.
func (g *Game) Stock(m *npc.Maker) {
	for _, list := range g.rs.Lists.IDs() {
		if g.stocks[list] == nil || m.Build.StatBlock {
			continue
		}
		wanted := g.rollFor(m.Sheet, g.stocks[list], m.Random)
		for _, item := range m.Build.Items {
			if item.List == list {
				wanted--
			}
		}
		catalogue := g.rs.Catalogue(list, false)
		for _, at := range m.Random.Perm(len(catalogue)) {
			if wanted > 0 && m.TakeOne([]character.Item{{List: list, ID: catalogue[at].ID}}) {
				wanted--
			}
		}
	}
}

// Wielded tells of each skill whether one of the character's items is used with it.
func (g *Game) Wielded(s *rules.Sheet) map[string]bool {
	e, used := g.over(s), map[string]bool{}
	for i := range s.Build.Items {
		for _, skill := range e.skillsOf(&s.Build.Items[i]) {
			used[skill.entry.ID] = true
		}
	}
	return used
}
