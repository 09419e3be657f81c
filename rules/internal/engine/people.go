package engine

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
)

// compilePeople compiles the formulas that only the generator asks about.
func (g *Game) compilePeople() {
	formulas := map[gamefile.Place]*formula.Formula{}
	g.generatorFormulas = formulas
	for _, names := range g.rs.Names.All() {
		if s := g.site("names", names.ID); names.Instead != "" {
			formulas[s.entry.At("when")] = s.required("when", names.When, "detail.gender.woman")
		}
	}
	for _, list := range g.rs.Lists.All() {
		s := g.site("list", list.ID)
		formulas[s.entry.At("stock")] = s.optional("stock", list.Stock)
	}
	for _, def := range g.rs.Archetypes.All() {
		s := g.site("archetype", def.ID)
		s.grammar.Dice = true
		formulas[s.entry.At("money")] = s.optional("money", def.Money)
		for _, id := range slices.Sorted(maps.Keys(def.Set)) {
			formulas[s.entry.At("set").Of(id)] = s.inMap("set", id, def.Set[id])
		}
	}
	for _, trait := range g.rs.Traits.All() {
		if _, err := (formula.Grammar{Dice: true}).Parse(trait.Years.Text); trait.Years.Given() && err != nil {
			g.site("trait", trait.ID).fail("years", mistake.OnlyDice, err.Error())
		}
	}
}

// Roll works out a list's stock, a value's roll, or an archetype's money or figure, for a character.
// One that is not given is 0.
func (g *Game) Roll(s *rules.Sheet, place gamefile.Place, random *rand.Rand) int {
	f := g.generatorFormulas[place]
	if f == nil {
		return 0
	}
	e := g.reading(s)
	e.env.Random = random
	return min(max(f.Whole(&e.env), -limit.Number), limit.Number)
}

// RollText is Roll for a formula that is not among the game's. One that cannot be read is 0.
func (g *Game) RollText(s *rules.Sheet, text string, random *rand.Rand) int {
	f, scope, err := g.ParseRoll(text, s)
	if err != nil {
		return 0
	}
	env := &formula.Env{Scope: scope(), Random: random, Effort: formula.Moment}
	return min(max(f.Whole(env), -limit.Number), limit.Number)
}

// Suits reports whether a list of names takes the place of another for a character.
func (g *Game) Suits(s *rules.Sheet, names *gamefile.Names) bool {
	f := g.generatorFormulas[gamefile.Key{Kind: "names", ID: names.ID}.At("when")]
	return f != nil && f.Holds(&g.reading(s).env)
}

// Price is what a trait or skill that a character lacks would cost it at a level.
func (g *Game) Price(s *rules.Sheet, id string, level int) int {
	m := member{kind: traitKind, index: -1, place: 1, level: level}
	if def := g.rs.Skills.Get(id); def != nil {
		m.kind = skillKind
		m.entry = &def.Entry
	} else {
		m.entry = &g.rs.Traits.Get(id).Entry
	}
	return g.reading(s).cost(m)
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

// SkillsFor lists the ids of the skills that wield any of some items.
func (g *Game) SkillsFor(s *rules.Sheet, items ...character.Item) (ids []string) {
	e := g.reading(s)
	for i := range items {
		for _, skill := range e.skillsOf(&items[i]) {
			ids = append(ids, skill.entry.ID)
		}
	}
	return ids
}

// ItemsFor lists the catalogue's items that a skill wields, and none if everyone has one, such as fists.
func (g *Game) ItemsFor(s *rules.Sheet, skill string) []*gamefile.Item {
	if g.wielded[skill] == nil || slices.Contains(g.SkillsFor(s, g.always...), skill) {
		return nil
	}
	return g.wielded[skill]
}

// IsWeaponList reports whether a list's items give lines of attack.
func (g *Game) IsWeaponList(list string) bool {
	return slices.ContainsFunc(g.attacks, func(way *attack) bool { return way.List == list })
}
