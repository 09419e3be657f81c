package rules

import (
	"maps"
	"math/rand/v2"
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// outfitter is the engine's part in making a character: what needs formulas, and the keys of format 2.
type outfitter interface {
	NamesFor(s *Sheet, list string) string
	StatBlock(*Sheet, *ArchetypeDef, *rand.Rand) *Sheet
	Outfit(*Sheet, *ArchetypeDef, *rand.Rand) *Sheet
}

// outfitter is nil for the rules of format 1.
func (rs *RuleSet) outfitter() outfitter {
	engine, _ := rs.Engine.(outfitter)
	if rs.format < character.NewestFormat {
		return nil
	}
	return engine
}

func (c *Cast) makesStatBlocks() bool {
	return c.rules.stack.Archetypes.Get(c.archetypes[0].ID).StatBlock
}

// statBlock makes a creature or the like. It is named after its kind, and has only the details that its archetype gives.
func (c *Cast) statBlock(start *Sheet, archetype *ArchetypeDef) *Sheet {
	outfitter := c.rules.outfitter()
	s := outfitter.Outfit(outfitter.StatBlock(start, archetype, c.random), archetype, c.random)
	return s.Try(func(b *character.Build) {
		if words.IsBlank(b.Name) {
			b.Name = c.Name(b)
		}
		c.addDetails(b, s, archetype, func(detail *DetailDef) bool { return archetype.Examples[detail.ID] != nil })
	})
}

// withEarlyDetails settles the details that the rest follows from, such as an age that gives skill points.
func (c *Cast) withEarlyDetails(s *Sheet, archetype *ArchetypeDef) *Sheet {
	isEarly := func(detail *DetailDef) bool { return c.rules.stack.Details.Get(detail.ID).Early }
	if !slices.ContainsFunc(c.rules.Details.All(), isEarly) {
		return s
	}
	return s.Try(func(b *character.Build) { c.addDetails(b, s, archetype, isEarly) })
}

// addProfile gives a generated character what it lacks of a profile and a name, and in format 1 of a kit.
func (c *Cast) addProfile(b *character.Build, s *Sheet, archetype *ArchetypeDef) {
	repeatsRole := slices.ContainsFunc(b.Roles, func(role string) bool { return c.rules.Roles.Name(role) == archetype.Name })
	if words.IsBlank(b.Details["concept"]) && archetype.Name != "" && !repeatsRole {
		b.Details["concept"] = archetype.Name
	}
	c.addDetails(b, s, archetype, func(*DetailDef) bool { return true })
	if words.IsBlank(b.Name) {
		b.Name = c.name(s.with(b))
	}
	if c.rules.outfitter() == nil {
		c.addKit(b, s, archetype)
	}
}

// with is the sheet over a build that differs only in its details.
func (s *Sheet) with(b *character.Build) *Sheet {
	same := *s
	same.Build = b
	return &same
}

func (c *Cast) addDetails(b *character.Build, s *Sheet, archetype *ArchetypeDef, wanted func(*DetailDef) bool) {
	const tries = 4 // for a long text that nobody else has
	for _, detail := range c.rules.Details.All() {
		deck := "detail " + detail.ID
		examples, own := archetype.Examples[detail.ID]
		if own {
			deck += " of " + archetype.ID
		} else {
			examples = detail.Examples
		}
		if len(examples) == 0 || detail.Banned || !wanted(detail) || !words.IsBlank(b.Details[detail.ID]) {
			continue
		}
		for range tries {
			b.Details[detail.ID] = c.expand(s.with(b), c.deal(deck, examples), 0)
			if !detail.Long || c.first(b.Details[detail.ID]) {
				break
			}
		}
	}
}

func (c *Cast) addKit(b *character.Build, s *Sheet, archetype *ArchetypeDef) {
	for _, item := range archetype.Kit {
		skilled := item.Skill == "" || s.Score(item.Skill) > 0 ||
			slices.ContainsFunc(b.Skills, func(skill character.Skill) bool { return skill.ID == item.Skill && skill.Level > 0 })
		if skilled && !slices.ContainsFunc(s.Build.Items, func(own character.Item) bool { return own.List == item.List }) {
			before := c.rules.Evaluate(b.Clone())
			b.Items = append(b.Items, c.kitItem(item, b, s))
			if len(c.rules.Evaluate(b).ErrorsSince(before)) > 0 { // a game may limit what is carried
				b.Items = before.Build.Items
			}
		}
	}
}

// kitItem takes its figures from the campaign's item of that name, if there is one. None are invented,
// and none are taken that would have to be paid for.
func (c *Cast) kitItem(kit KitItem, b *character.Build, s *Sheet) character.Item {
	item := character.Item{List: kit.List, Name: oneOf(c.random, kit.Names), Fields: map[string]string{}}
	if at := slices.IndexFunc(b.Traits, func(t character.Trait) bool { return slices.Contains(kit.Names, t.Detail) }); at >= 0 {
		item.Name = b.Traits[at].Detail // a master of the spear carries one
	}
	if kit.Skill != "" && slices.Contains(c.rules.Lists.Get(kit.List).Columns, "skill") {
		item.Fields["skill"] = c.rules.NameOf(kit.Skill)
	}
	for _, def := range c.rules.Items.All() {
		if def.List == item.List && !def.Banned && words.Fold(def.Name) == words.Fold(item.Name) {
			figured := character.Item{List: item.List, Name: item.Name, Fields: maps.Clone(item.Fields)}
			maps.Copy(figured.Fields, def.Fields)
			if s.isFree(figured) {
				return figured
			}
		}
	}
	return item
}

func (s *Sheet) isFree(item character.Item) bool {
	with := s.Try(func(b *character.Build) { b.Items = append(b.Items, item) })
	return slices.EqualFunc(with.Values, s.Values, func(a, b Value) bool { return !a.Def.Budget || a.Number == b.Number })
}
