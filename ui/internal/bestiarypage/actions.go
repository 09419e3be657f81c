package bestiarypage

import (
	"context"
	"fmt"

	"traitsmith/rules/bestiary"
	"traitsmith/ui/internal/collections"
	"traitsmith/ui/internal/kit"
)

func (p *Page) actionsOn(c *bestiary.Creature) []kit.Answer {
	return []kit.Answer{
		{Label: "Add to a scene…", Action: func() { p.addToScene(c) }},
		{Label: "Edit…", Action: func() { p.edit(c) }},
		{Label: "Duplicate…", Action: func() { p.copy(c) }},
		{Label: "Delete…", Action: func() { p.delete(c) }},
	}
}

func (p *Page) newCreature() {
	p.openForm("A new creature for "+p.shelf.rules.Name, bestiary.NewForm(p.shelf.withCreatures), "", "")
}

func (p *Page) copy(c *bestiary.Creature) {
	p.openForm("A copy of "+c.Title(), bestiary.FormOfCopy(p.shelf.withCreatures, c.Archetype), "", "")
}

func (p *Page) edit(c *bestiary.Creature) {
	var remark string
	switch {
	case bestiary.HasHouseRules(p.shelf.rules, c.ID):
		remark = "The house rules change this creature, and they override what you save here."
	case c.Collection == "":
		remark = "Your version replaces the built-in creature in this campaign, until you delete your version."
	}
	p.openForm("Edit "+c.Title(), bestiary.FormOf(p.shelf.withCreatures, c.Archetype), c.Collection, remark)
}

func (p *Page) delete(c *bestiary.Creature) {
	if c.Collection == "" {
		kit.Tell(c.Title()+" cannot be deleted here",
			"This creature is part of the game or its house rules. To hide it, ban it under Campaign, House Rules.")
		return
	}
	text := fmt.Sprintf("The creature is removed from the collection %s. "+
		"The old file is kept in the campaign's trash. "+
		"Scenes that already use the creature keep it.", collections.Title(c.Collection))
	if p.shelf.rules.Base().Archetypes.Has(c.ID) {
		text += " The built-in version comes back."
	}
	kit.Offer("Delete "+c.Title()+"?", text,
		kit.Answer{Label: "Delete", Action: func() { p.remove(c) }},
		kit.Answer{Label: "Keep creature"})
}

func (p *Page) remove(c *bestiary.Creature) {
	kit.Progress("Deleting "+c.Title(), func(context.Context, func(float64)) func() {
		err := p.host.Files.RemoveFromCollection(c.Collection, c.Key())
		return func() {
			kit.Failed(c.Title()+" was not deleted", err)
			p.Renew()
		}
	})
}
