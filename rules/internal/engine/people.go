package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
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

func (g *Game) compilePeople() error {
	g.people = people{map[string][]variant{}, map[string]*formula.Formula{}, map[string]*formula.Formula{}, map[string][]setting{}}
	var sites []*site
	at := func(kind, id string) *site {
		sites = append(sites, g.site(kind, id))
		return sites[len(sites)-1]
	}
	for _, id := range g.stack.Names.IDs {
		at("names", id).compileVariant(g.stack.Names.Get(id))
	}
	for _, id := range g.stack.Lists.IDs {
		g.stocks[id] = at("list", id).optional("stock", g.stack.Lists.Get(id).Stock)
	}
	for _, id := range g.stack.Archetypes.IDs {
		at("archetype", id).compileArchetype(g.stack.Archetypes.Get(id))
	}
	for _, id := range g.stack.Traits.IDs {
		if _, err := (formula.Grammar{Dice: true}).Parse(g.stack.Traits.Get(id).Years.Text); err != nil {
			at("trait", id).fail("years", "in years, which holds only dice and numbers, %v", err)
		}
	}
	for _, s := range sites {
		if s.err != nil {
			return s.err
		}
	}
	return nil
}

func (s *site) compileVariant(said *spec.Names) {
	list := s.refs("instead", []string{said.Instead}, func(id string) bool { return s.rs.Names.Get(id) != nil }, s.rs.Names.IDs)[0]
	when := s.required("when", said.When, "detail.gender.woman")
	if s.stack.Writer(s.entry) >= s.stack.Writer(spec.Key{Kind: "names", ID: list}, "parts") { // a GM's own parts are not passed over
		s.variants[list] = append(s.variants[list], variant{s.entry.ID, when})
	}
}

func (s *site) compileArchetype(said *spec.Archetype) {
	rs, id := s.rs, s.entry.ID
	s.grammar.Dice = true
	s.purses[id] = s.optional("money", said.Money)
	if said.Set != nil && !said.StatBlock {
		s.fail("set", "only an archetype with stat-block = true sets figures; others have must")
	}
	settable := func(id string) bool {
		return rs.Scores.Get(id) != nil || rs.Values.Get(id) != nil || rs.Skills.Get(id) != nil || rs.Traits.Get(id) != nil
	}
	keys := sortedKeys(said.Set)
	s.refs("set", keys, settable, func() []string { return slices.Concat(rs.Scores.IDs(), rs.Values.IDs(), rs.Skills.IDs()) })
	for _, key := range keys {
		s.settings[id] = append(s.settings[id], setting{words.ID(key), s.in(s.stack.Writer(s.entry, "set", key)).parse("set", said.Set[key].Text)})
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
func (g *Game) StatBlock(start *rules.Sheet, archetype *rules.ArchetypeDef, random *rand.Rand) *rules.Sheet {
	return start.Try(func(b *character.Build) {
		b.StatBlock, b.Stage = true, character.Play
		for _, role := range archetype.Roles {
			b.SetRole(role, true)
		}
		for _, s := range g.settings[archetype.ID] {
			g.set(b, s.id, g.rollFor(start, s.roll, random))
		}
		if g.ArchetypeIsStandIn(archetype.ID) && b.Details["concept"] == "" {
			b.Details["concept"] = archetype.Name + StandInMark
		}
		b.GMNotes = cmp.Or(b.GMNotes, archetype.About) // it was written for the GM
	})
}

// ArchetypeIsStandIn reports whether a stat block's figures are ours, and house rules have not replaced them.
func (g *Game) ArchetypeIsStandIn(id string) bool {
	key := spec.Key{Kind: "archetype", ID: id}
	return g.stack.Archetypes.Get(id).StandIn && g.stack.Writer(key, "set") <= g.stack.Writer(key, "stand-in")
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
