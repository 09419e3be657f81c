package bestiarypage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"traitsmith/rules"
	"traitsmith/rules/bestiary"
	"traitsmith/ui/internal/kit"
)

// reader shows the selected creature: its name, its threat, what can be done with it, and its stat block.
type reader struct {
	*fyne.Container
	shown *bestiary.Creature

	name, source, threat, chances, none *kit.Text
	whole, block                        *fyne.Container
	scroll                              *container.Scroll
}

func (p *Page) newReader() *reader {
	r := &reader{
		name:    kit.Title("", 1.6).Limited(1),
		source:  kit.Small(""),
		threat:  kit.Strong("").Sized(1.1).Limited(2),
		chances: kit.Small("").Wrapped(),
		none:    kit.Body("").Wrapped(),
		block:   kit.Column(0.5),
	}
	buttons := kit.Flow(0.4,
		kit.Primary("Add to a scene…", p.onSelected(p.addToScene)),
		kit.Button("Edit…", p.onSelected(p.edit)),
		kit.Link("Duplicate…", p.onSelected(p.copy)),
		kit.Link("Delete…", p.onSelected(p.delete)),
	)
	head := kit.Column(0.3, kit.Row(0.5, kit.Grow(r.name), r.source), buttons)
	threat := kit.Card(kit.Column(0.1, r.threat, r.chances))
	r.scroll = kit.Scroll(kit.Column(0.6, threat, r.block))
	r.whole = kit.Column(0, kit.Pad(0.9, 0.3, head), kit.Grow(r.scroll))
	r.Container = kit.Column(0, kit.Grow(container.NewStack(r.whole, kit.Pad(0.9, 0.9, kit.Column(0, r.none)))))
	return r
}

func (r *reader) showNone(why string) {
	r.shown = nil
	r.none.Set(why)
	kit.SetVisible(r.whole, false)
}

func (r *reader) show(rs *rules.RuleSet, c *bestiary.Creature, weighed result) {
	r.none.Set("")
	kit.SetVisible(r.whole, true)
	switch {
	case !weighed.isKnown:
		r.threat.Set("Simulating fights against the party…")
		r.chances.Set("This finds how many of these make an even fight.")
	case weighed.err != nil:
		r.threat.Set("Its strength against the party is unknown")
		r.chances.Set(kit.Sentence(weighed.err))
	default:
		r.threat.Set(weighed.threat.String())
		r.chances.Set(weighed.threat.Chances())
	}
	if c == r.shown {
		return
	}
	if r.shown == nil || r.shown.ID != c.ID {
		r.scroll.ScrollToTop()
	}
	r.shown = c
	r.name.Set(c.Title())
	r.source.Set(kit.Shortened(sourceName(c.Collection), 24))
	if c.Collection == "" && c.StandIn {
		r.source.Set("Made up by Traitsmith")
	}
	kit.Fill(r.block, statBlock(rs, c)...)
	kit.LayOutAll(r.Container)
}

func statBlock(rs *rules.RuleSet, c *bestiary.Creature) []kit.Object {
	block := bestiary.StatBlockOf(rs, c.Archetype)
	parts := []kit.Object{kit.Body(c.About).Wrapped(), figures(block.Values, 1.4), figures(block.Scores, 1)}
	for _, section := range block.Sections {
		entries := kit.Column(0.3, kit.Heading(section.Title))
		for _, entry := range section.Entries {
			entries.Add(kit.Column(0, kit.Strong(entry.Name).Wrapped(), kit.Body(entry.Text).Wrapped()))
		}
		parts = append(parts, entries)
	}
	if block.Notes != nil {
		notes := kit.Column(0.3, kit.Heading("Notes"))
		for _, paragraph := range block.Notes {
			notes.Add(kit.Body(paragraph).Wrapped())
		}
		parts = append(parts, notes)
	}
	if rs.ArchetypeIsStandIn(c.Archetype) {
		parts = append(parts, kit.Small("Traitsmith does not include the rulebook's numbers for this creature, "+
			"so these are made up.").Wrapped())
	}
	return parts
}

// figures puts each figure under its name, at a size in ems.
func figures(facts []rules.Fact, size float32) kit.Object {
	flow := kit.Flow(0.3)
	for _, fact := range facts {
		figure := kit.Strong(kit.Shortened(fact.Text, 20)).Sized(size)
		flow.Add(kit.Row(0, kit.Column(0, kit.Small(fact.Name), figure), kit.Sized(0.9, 0, kit.Column(0))))
	}
	flow.Hidden = facts == nil
	return flow
}
