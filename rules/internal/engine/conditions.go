package engine

import (
	"fmt"
	"slices"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Condition is a state that a fighter can be in, compiled. Its terms read its bearer, and each may be nil.
type Condition struct {
	*gamefile.Condition
	Index int // in the fight's conditions; −1 for one that the GM has typed
	// ShapesFigures is whether its bearer has figures of its own, since it changes them or a formula reads it.
	ShapesFigures bool

	Harm, Heals                       []Amount
	Kind                              *HarmKind
	FromStart, WhenHurt, Immune, Ends *Term
}

// HarmKind is a kind of harm, compiled. Its terms read the one who suffers it, and each may be nil.
type HarmKind struct {
	Name                        string
	Resists, Immune, Vulnerable *Term
	doneBy                      *formula.Formula
}

func (g *Game) compileConditions() {
	f := g.fight
	for i, def := range g.rs.Conditions.All() {
		s := g.siteIn(f.alone, "condition", def.ID)
		name := def.Title()
		fmt.Fprintln(&f.text, "condition", def.ID)
		c := &Condition{Condition: def, Index: i, Kind: g.harmKind(def.Kind)}
		c.Harm = s.amounts("harm", def.Harm, wording{label: name + " takes from ", diceFor: name})
		c.Heals = s.amounts("heals", def.Heals, wording{label: name + " restores ", diceFor: name})
		c.FromStart = s.term("from-start", def.FromStart, wording{label: name})
		c.WhenHurt = s.term("when-hurt", def.WhenHurt, wording{label: name})
		c.Immune = s.term("immune", def.Immune, wording{label: "Avoids " + name})
		c.Ends = s.term("ends", def.Ends, wording{label: name + " ends"})
		f.Conditions = append(f.Conditions, c)
	}
	f.Surprised = g.conditionOf(gamefile.Surprised)
	f.Closing = g.conditionOf(gamefile.Closing)
	f.Reloading = g.conditionOf(gamefile.Reloading)
}

// conditionFor finds a condition by its id or its name.
func (g *Game) conditionFor(text string) *gamefile.Condition {
	id := words.IDFor(text)
	if def := g.rs.Conditions.Get(id); def != nil || id == "" {
		return def
	}
	all := g.rs.Conditions.All()
	if at := slices.IndexFunc(all, func(def *gamefile.Condition) bool { return words.IDFor(def.Name) == id }); at >= 0 {
		return all[at]
	}
	return nil
}

func (g *Game) compileHarmKinds() {
	for _, def := range g.rs.Harms.All() {
		s := g.siteIn(g.fight.alone, "harm", def.ID)
		ofLine := g.site("harm", def.ID)
		ofLine.this = g.weaponSet()
		name := def.Title()
		news := func(label string) wording { return wording{label: label + name, shown: ifAny, isNews: true} }
		g.fight.harms = append(g.fight.harms, &HarmKind{
			Name:       name,
			Resists:    s.term("resists", def.Resists, news("Takes half damage from ")),
			Immune:     s.term("immune", def.Immune, news("Immune to ")),
			Vulnerable: s.term("vulnerable", def.Vulnerable, news("Takes double damage from ")),
			doneBy:     ofLine.optional("done-by", def.DoneBy),
		})
	}
}

// harmKind is nil for an id that is none.
func (g *Game) harmKind(id string) *HarmKind {
	if at := slices.Index(g.rs.Harms.All(), g.rs.Harms.Get(id)); at >= 0 {
		return g.fight.harms[at]
	}
	return nil
}
