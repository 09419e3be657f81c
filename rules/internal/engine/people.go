package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
)

// people is the generator's formulas.
type people struct {
	variants map[string][]variant        // by the list of names that they stand in for
	stocks   map[string]*formula.Formula // by list
	purses   map[string]*formula.Formula // by archetype
	settings map[string][]setting        // by archetype
}

// variant is a list of names for some characters.
type variant struct {
	list string
	when *formula.Formula
}

// setting is a figure of a stat block.
type setting struct {
	id   string
	roll *formula.Formula
}

func (g *Game) compilePeople() {
	g.people = people{map[string][]variant{}, map[string]*formula.Formula{}, map[string]*formula.Formula{}, map[string][]setting{}}
	for _, names := range g.rs.Names.All() {
		if names.Instead != "" {
			g.site("names", names.ID).compileVariant(names)
		}
	}
	for _, list := range g.rs.Lists.All() {
		g.stocks[list.ID] = g.site("list", list.ID).optional("stock", list.Stock)
	}
	for _, archetype := range g.rs.Archetypes.All() {
		g.site("archetype", archetype.ID).compileArchetype(archetype)
	}
	for _, trait := range g.rs.Traits.All() {
		if _, err := (formula.Grammar{Dice: true}).Parse(trait.Years.Text); trait.Years.Given() && err != nil {
			g.site("trait", trait.ID).fail("years", mistake.OnlyDice, err.Error())
		}
	}
}

func (s *site) compileVariant(def *gamefile.Names) {
	when := s.required("when", def.When, "detail.gender.woman")
	replaced := gamefile.Key{Kind: "names", ID: def.Instead}
	if s.rs.Writer(s.entry) >= s.rs.Writer(replaced, "parts") { // a GM's own parts are not passed over
		s.variants[def.Instead] = append(s.variants[def.Instead], variant{def.ID, when})
	}
}

func (s *site) compileArchetype(def *gamefile.Archetype) {
	s.grammar.Dice = true
	s.purses[def.ID] = s.optional("money", def.Money)
	for _, id := range sortedKeys(def.Set) {
		s.settings[def.ID] = append(s.settings[def.ID], setting{id, s.inMap("set", id, def.Set[id])})
	}
}

// NamesFor gives the last of a list's variants that suits the character, or else the list.
func (g *Game) NamesFor(s *rules.Sheet, list string) string {
	for _, v := range slices.Backward(g.variants[list]) {
		if v.when.Holds(&g.over(s).env) {
			return v.list
		}
	}
	return list
}

func (g *Game) rollFor(s *rules.Sheet, f *formula.Formula, random *rand.Rand) int {
	e := g.over(s)
	e.env.Random = random
	return min(max(f.Whole(&e.env), -limit.Number), limit.Number)
}

// StatBlock gives a character the archetype's figures, apart from those that it has.
func (g *Game) StatBlock(start *rules.Sheet, archetype *gamefile.Archetype, random *rand.Rand) *rules.Sheet {
	return start.Try(func(b *character.Build) {
		b.StatBlock, b.Stage = true, character.Play
		for _, role := range archetype.Roles {
			b.SetRole(role, true)
		}
		for _, s := range g.settings[archetype.ID] {
			g.set(b, s.id, g.rollFor(start, s.roll, random))
		}
		if g.rs.ArchetypeIsStandIn(archetype) && b.Details["concept"] == "" {
			b.Details["concept"] = archetype.Name + StandInMark
		}
		b.GMNotes = cmp.Or(b.GMNotes, archetype.About) // it was written for the GM
	})
}

func (g *Game) set(b *character.Build, id string, number int) {
	_, scored := b.Scores[id]
	_, isSet := b.Set[id]
	switch {
	case scored || isSet || slices.ContainsFunc(b.Skills, func(s character.Skill) bool { return s.ID == id }) ||
		slices.ContainsFunc(b.Traits, func(t character.Trait) bool { return t.ID == id }):
	case g.rs.Scores.Get(id) != nil:
		b.Scores[id] = number
	case g.valueOf[id] != nil:
		b.SetValue(id, number)
	case g.rs.Skills.Get(id) != nil:
		b.SetSkill(id, number)
	default:
		b.SetTrait(id, number)
	}
}
