package engine

import (
	"slices"
	"strings"
)

// oneOffList holds what a GM has given a character in words alone.
const oneOffList = "one-off-traits"

// LeftOut names what the character has, and a fight cannot use: spells without an action, one-off traits, weapons that
// give no line, and whatever the rule says that it omits.
func (p *Profile) LeftOut() (names []string) {
	g := p.Fight.game
	s := p.Sheet
	e := g.reading(s)
	hasSpells := func(o offered) bool { return o.spends != nil && o.each != nil && len(e.members(o.each.ref)) > 0 }
	if slices.ContainsFunc(g.checks, hasSpells) {
		for _, check := range p.Wielding("").Checks(s) {
			if check.Spends && check.IsHeld && check.Move == (MoveID{}) {
				names = append(names, check.Subject)
			}
		}
	}
	for i, item := range s.Build.Items {
		givesLine := slices.ContainsFunc(p.base.lines, func(line *Line) bool { return int(line.item.index) == i })
		isUnused := item.List == oneOffList || g.IsWeaponList(item.List) && !givesLine && item.Count() > 0
		if isUnused && !p.hasMoveFor(i) {
			names = append(names, s.Rules.ItemName(&item))
		}
	}
	isOmitted := func(id string) bool { return p.Fight.omits[id] != nil && p.Fight.omits[id].Holds(&e.env) }
	for _, t := range s.Traits {
		if !t.Ignored && t.Level > 0 && isOmitted(t.ID) {
			names = append(names, t.Def.Name)
		}
	}
	for _, skill := range s.Skills {
		if !skill.Ignored && skill.Level > 0 && isOmitted(skill.ID) {
			names = append(names, skill.Def.Name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return strings.TrimSpace(name) == "" })
}

// hasMoveFor reports whether one of the character's actions is for the item with an index.
func (p *Profile) hasMoveFor(item int) bool {
	return slices.ContainsFunc(p.Wielding("").Moves(), func(m *Move) bool {
		return m.Action.each != nil && m.this.kind == itemKind && int(m.this.index) == item
	})
}
