package editor

import (
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// offer is a level of the entry in view, and what taking it would do.
type offer struct {
	level
	id, verb, price, objection string
}

// levelText is "level 2", or "d8" where levels are dice.
func (c *cataloguePage) levelText(id string, level int) string {
	text := words.Number(level)
	if rs := c.Sheet().Rules; c.section.Kind == rules.SkillSection && rs.Skills.Has(id) {
		if own := rs.LevelText(&rs.Skills.Get(id).Entry, level); own != text {
			return own
		}
	}
	return "level " + text
}

const alreadyHeld = "Has"

func (c *cataloguePage) verbFor(id string, level int) string {
	switch held, has := c.heldByID[id]; {
	case !has || held.manyTimes:
		return "Take"
	case level > held.level:
		return "Raise to"
	case level < held.level:
		return "Lower to"
	}
	return alreadyHeld
}

// offerRow warns of a level only once the pointer or the focus is on its button.
func (c *cataloguePage) offerRow() (kit.Object, func(offer)) {
	var shown offer
	text := kit.Body("").Sized(0.95).Wrapped()
	cost := kit.Small("").Trailing()
	button := kit.Button("", func() {
		c.Edit(func(b *character.Build) { c.take(c.Sheet().Rules, b, shown.id, shown.number) })
		c.showTaken(shown.id)
	})
	button.OnAttention = func(has bool) {
		c.objection.Colored(theme.ColorNameWarning).Set("")
		if has {
			c.objection.Set(shown.objection)
		}
	}
	// As wide as any verb, so that no text wraps anew.
	row := kit.Row(0.6, kit.Sized(9.6, 0, button), kit.Grow(text), cost)
	if c.section.Kind == rules.SkillSection {
		row = kit.Row(0, kit.Grow(button))
	}
	return row, func(o offer) {
		shown = o
		button.Label.Set(c.labelOf(o))
		button.SetEnabled(o.verb != alreadyHeld)
		text.Set(o.text)
		cost.Set(o.price)
	}
}

// labelOf leaves out the verb for a skill, whose many levels have small buttons with their prices.
func (c *cataloguePage) labelOf(o offer) string {
	level := c.levelText(o.id, o.number)
	switch hasLevels := len(c.levels(c.Sheet().Rules, o.id)) > 1; {
	case c.section.Kind == rules.SkillSection && o.verb != alreadyHeld && o.price != "":
		return words.Capitalised(level) + ": " + strings.TrimPrefix(o.price, "costs ")
	case hasLevels:
		return o.verb + " " + level
	case o.verb == alreadyHeld:
		return "Taken"
	}
	return o.verb
}
