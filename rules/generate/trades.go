package generate

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/note"
)

// inTrade finishes someone whose concept is a trade, from the archetype that is most like it.
func (g *Generator) inTrade(start *rules.Sheet) (*rules.Sheet, error) {
	defer func(allowed []*gamefile.Archetype) { g.archetypes = allowed }(g.archetypes)
	calling := wordsForGroups().tradeCalled(start.Build.Details["concept"])
	g.archetypes = g.archetypesLike(wordsForGroups().Archetypes[calling.Like])
	sheet, err := g.Finish(start)
	if err != nil || calling.Armed {
		return sheet, err
	}
	return disarmed(sheet), nil
}

func (g *Generator) archetypesLike(ids []string) []*gamefile.Archetype {
	for _, id := range ids {
		if archetype := g.rules.Archetypes.Get(id); slices.Contains(g.mixedCrowd, archetype) {
			return []*gamefile.Archetype{archetype}
		}
	}
	return g.mixedCrowd
}

// disarmed takes away weapons and armour, as far as the game allows. Many games have only adventurers' archetypes.
func disarmed(s *rules.Sheet) *rules.Sheet {
	for i, item := range slices.Backward(s.Build.Items) {
		list := s.Rules.Lists.Get(item.List)
		if list == nil || list.ID == gamefile.CarriedList || list.Plain || list.Stock.Text != "" {
			continue
		}
		without := s.Try(func(b *character.Build) { b.Items = slices.Delete(b.Items, i, i+1) })
		if len(without.Problems) <= len(s.Problems) {
			s = without
		}
	}
	return s
}

// isOfAGroup tells someone whose place among others has to be kept.
func isOfAGroup(b *character.Build) bool { return !b.StatBlock && note.LinksIn(b.GMNotes) != nil }

// Again makes another character in the place of one. In a group it has other figures, another look and another manner,
// and is otherwise the same person.
func (g *Generator) Again(old *rules.Sheet) (*rules.Sheet, error) {
	if !isOfAGroup(old.Build) {
		return g.Next()
	}
	was := old.Build.Clone()
	delete(was.Details, "appearance")
	delete(was.Details, "manner")
	sheet, err := g.inTrade(g.start().Try(func(b *character.Build) {
		b.Name = was.Name
		b.Details = was.Details
	}))
	if err != nil {
		return nil, err
	}
	return sheet.Try(func(b *character.Build) {
		b.Factions = was.Factions
		b.Ties = was.Ties
		b.Notes = was.Notes
		b.GMNotes = was.GMNotes
	}), nil
}
