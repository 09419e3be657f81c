package rules

import (
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/internal/words"
)

// addProfile gives a generated character what it lacks of a name, a profile and a kit.
func (c *Cast) addProfile(b *Build, s *Sheet, archetype *ArchetypeDef) {
	if isBlank(b.Name) {
		b.Name = c.Name(b)
	}
	if isBlank(b.Details["concept"]) && archetype.Name != "" && len(archetype.Roles) == 0 {
		b.Details["concept"] = archetype.Name
	}
	for _, detail := range c.rules.Details.All() {
		examples, own := archetype.Examples[detail.ID]
		if !own {
			examples = detail.Examples
		}
		if len(examples) > 0 && !detail.Banned && isBlank(s.Build.Details[detail.ID]) {
			b.Details[detail.ID] = c.expand(oneOf(c.random, examples), 0)
		}
	}
	for _, item := range archetype.Kit {
		skilled := item.Skill == "" || s.Score(item.Skill) > 0 ||
			slices.ContainsFunc(b.Skills, func(skill Skill) bool { return skill.ID == item.Skill && skill.Level > 0 })
		if skilled && !slices.ContainsFunc(s.Build.Items, func(own Item) bool { return own.List == item.List }) {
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
func (c *Cast) kitItem(kit KitItem, b *Build, s *Sheet) Item {
	item := Item{List: kit.List, Name: oneOf(c.random, kit.Names), Fields: map[string]string{}}
	if at := slices.IndexFunc(b.Traits, func(t Trait) bool { return slices.Contains(kit.Names, t.Detail) }); at >= 0 {
		item.Name = b.Traits[at].Detail // a master of the spear carries one
	}
	if kit.Skill != "" && slices.Contains(c.rules.Lists.Get(kit.List).Columns, "skill") {
		item.Fields["skill"] = c.rules.NameOf(kit.Skill)
	}
	for _, def := range c.rules.Items.All() {
		if def.List == item.List && !def.Banned && Fold(def.Name) == Fold(item.Name) {
			figured := Item{List: item.List, Name: item.Name, Fields: maps.Clone(item.Fields)}
			maps.Copy(figured.Fields, def.Fields)
			if s.isFree(figured) {
				return figured
			}
		}
	}
	return item
}

func (s *Sheet) isFree(item Item) bool {
	with := s.Try(func(b *Build) { b.Items = append(b.Items, item) })
	return slices.EqualFunc(with.Values, s.Values, func(a, b Value) bool { return !a.Def.Budget || a.Number == b.Number })
}

// Name makes a name that suits the game and the character's role, and if it can, one that the cast has not used.
func (c *Cast) Name(b *Build) (name string) {
	list := "name"
	if at := slices.IndexFunc(b.Roles, func(role string) bool { return c.rules.Names.Get(role) != nil }); at >= 0 {
		list = b.Roles[at]
	}
	for range 5 {
		name = c.expand("{"+list+"}", 0)
		if c.first(name) {
			break
		}
	}
	return name
}

// expand fills each {id} of a pattern from the list of name parts with that id.
func (c *Cast) expand(pattern string, depth int) string {
	const deepest, mostSlots = 4, 6 // house rules could make a list name itself
	slots := 0
	return strings.TrimSpace(words.Slot.ReplaceAllStringFunc(pattern, func(slot string) string {
		list := c.rules.Names.Get(words.ID(strings.Trim(slot, "{}")))
		slots++
		if list == nil || depth >= deepest || slots > mostSlots {
			return ""
		}
		return c.expand(oneOf(c.random, list.Parts), depth+1)
	}))
}
