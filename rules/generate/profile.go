package generate

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

func (g *Generator) makesStatBlocks() bool {
	return g.archetypes[0].StatBlock
}

// Creature makes a stat block from an archetype that need not be among the game's.
func (g *Generator) Creature(archetype *gamefile.Archetype) *rules.Sheet {
	g.archetypes = []*gamefile.Archetype{archetype}
	return g.statBlock(g.blank, archetype)
}

// figure works out one of a stat block's figures.
func (m *Maker) figure(place gamefile.Place, f gamefile.Formula) int {
	if number := gamefile.WholeNumber(f.Text); number != nil {
		return *number
	}
	game := engine.Of(m.Rules)
	if m.Rules.Archetypes.Get(m.Archetype.ID) == m.Archetype {
		return game.Roll(m.Sheet, place, m.Random)
	}
	return game.RollText(m.Sheet, f.Text, m.Random)
}

// statBlock makes a creature or the like. It is named after its kind, and has only the details that its archetype
// gives.
func (g *Generator) statBlock(start *rules.Sheet, archetype *gamefile.Archetype) *rules.Sheet {
	m := g.newMaker(start, archetype)
	m.Sheet = start.Try(m.setFigures)
	m.rollValues()
	m.ownItems = len(m.Build.Items) - len(start.Build.Items)
	return m.outfit(func(b *character.Build) {
		if words.IsBlank(b.Name) {
			b.Name = g.Name(b)
		}
		g.addDetails(b, m.Sheet, archetype, func(detail *gamefile.Detail) bool {
			return archetype.Examples[detail.ID] != nil
		})
	})
}

// setFigures gives a stat block its archetype's figures, apart from those that it has.
func (m *Maker) setFigures(b *character.Build) {
	archetype := m.Archetype
	b.StatBlock = true
	b.Stage = character.Play
	for _, role := range archetype.Roles {
		b.SetRole(role, true)
	}
	for _, id := range slices.Sorted(maps.Keys(archetype.Set)) {
		if _, isSet := b.Set[id]; !isSet && !m.hasEntry(b, id) {
			m.setLevel(b, id, m.figure(keyOf(archetype).At("set").Of(id), archetype.Set[id]))
		}
	}
	m.giveOwnThings(b)
	b.StandIn = m.Rules.ArchetypeIsStandIn(archetype)
	if b.StandIn && b.Details["concept"] == "" {
		b.Details["concept"] = archetype.Name
	}
	notes := append([]string{archetype.About}, archetype.Notes...) // they were written for the GM
	b.GMNotes = cmp.Or(b.GMNotes, strings.TrimSpace(strings.Join(notes, "\n\n")))
}

// giveOwnThings gives a stat block its archetype's items, details and answers, apart from those that it has.
func (m *Maker) giveOwnThings(b *character.Build) {
	for _, own := range m.Archetype.Items {
		isSame := func(item character.Item) bool { return item.List == own.List && item.Name == own.Name }
		if !slices.ContainsFunc(m.chosen.Items, isSame) {
			b.Items = append(b.Items, own.Item())
		}
	}
	for id, text := range m.Archetype.Details {
		b.Details[id] = cmp.Or(b.Details[id], text)
	}
	for i, trait := range b.Traits {
		b.Traits[i].Detail = cmp.Or(trait.Detail, m.example(trait.ID, nil))
	}
	for i, skill := range b.Skills {
		b.Skills[i].Detail = cmp.Or(skill.Detail, m.example(skill.ID, nil))
	}
}

// withEarlyDetails settles the details that the rest follows from, such as an age that gives skill points.
func (g *Generator) withEarlyDetails(s *rules.Sheet, archetype *gamefile.Archetype) *rules.Sheet {
	isEarly := func(detail *gamefile.Detail) bool { return detail.Early }
	if !slices.ContainsFunc(g.rules.Details.All(), isEarly) {
		return s
	}
	return s.Try(func(b *character.Build) { g.addDetails(b, s, archetype, isEarly) })
}

// addProfile gives a generated character what it lacks of a profile and a name.
func (g *Generator) addProfile(b *character.Build, s *rules.Sheet, archetype *gamefile.Archetype) {
	repeatsRole := slices.ContainsFunc(b.Roles, func(role string) bool {
		return g.rules.Roles.Name(role) == archetype.Name
	})
	if words.IsBlank(b.Details["concept"]) && archetype.Name != "" && !repeatsRole {
		b.Details["concept"] = archetype.Name
	}
	g.addDetails(b, s, archetype, func(*gamefile.Detail) bool { return true })
	if b.Factions == nil {
		g.joinAFaction(b)
	}
	if words.IsBlank(b.Name) {
		b.Name = g.name(withDetailsOf(s, b))
	}
}

func (g *Generator) joinAFaction(b *character.Build) {
	if listed := g.lists.Factions(); listed != nil {
		b.Join(g.deal("factions", listed))
	}
}

// withDetailsOf is the sheet over a build that differs only in its details.
func withDetailsOf(s *rules.Sheet, b *character.Build) *rules.Sheet {
	same := *s
	same.Build = b
	return &same
}

func (g *Generator) addDetails(
	b *character.Build,
	s *rules.Sheet,
	archetype *gamefile.Archetype,
	wanted func(*gamefile.Detail) bool,
) {
	const tries = 4 // for a long text that nobody else has
	for _, detail := range g.rules.Details.All() {
		deck := "detail " + detail.ID
		var listed []string
		examples, own := archetype.Examples[detail.ID]
		if own {
			deck += " of " + archetype.ID
		} else {
			listed = g.lists.of(detail.ID)
			examples = slices.Concat(listed, detail.Examples)
		}
		if len(examples) == 0 || detail.Banned || !wanted(detail) || !words.IsBlank(b.Details[detail.ID]) {
			continue
		}
		for range tries {
			text := g.deal(deck, examples)
			if !slices.Contains(listed, text) { // a note's text has no slots
				text = g.expand(withDetailsOf(s, b), text, 0)
			}
			b.Details[detail.ID] = text
			if !detail.Long || g.isFirstTime(b.Details[detail.ID]) {
				break
			}
		}
	}
}
