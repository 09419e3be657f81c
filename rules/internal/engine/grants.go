package engine

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
)

// grants is what a role grants, compiled.
type grants struct {
	level   *formula.Formula    // nil if all is granted from the start
	options [][]*gamefile.Entry // by grant
}

func (g *Game) compileGrants() {
	var byGroup map[string][]*gamefile.Entry
	for _, role := range g.rs.Roles.All() {
		if len(role.Grants) == 0 {
			continue
		}
		if g.grants == nil {
			g.grants = map[*gamefile.Role]*grants{}
			g.granted = map[string]bool{}
			byGroup = g.choosableByGroup()
		}
		s := g.site("role", role.ID)
		compiled := &grants{level: s.compileGrantLevel(role)}
		for _, grant := range role.Grants {
			compiled.options = append(compiled.options, s.optionsOf(grant, byGroup))
			for _, id := range grant.Gives {
				g.granted[id] = true
			}
		}
		g.grants[role] = compiled
	}
}

func (g *Game) choosableByGroup() map[string][]*gamefile.Entry {
	byGroup := map[string][]*gamefile.Entry{}
	for _, entry := range slices.Concat(g.rs.Skills.Entries(), g.rs.Traits.Entries(), g.rs.Roles.Entries()) {
		if trait := g.rs.Traits.Get(entry.ID); trait == nil || !trait.Natural {
			byGroup[entry.Group] = append(byGroup[entry.Group], entry)
		}
	}
	return byGroup
}

// compileGrantLevel lets the level read only what is known before the traits and skills are.
func (s *site) compileGrantLevel(role *gamefile.Role) *formula.Formula {
	if !slices.ContainsFunc(role.Grants, func(grant gamefile.Grant) bool { return grant.Level > 1 }) {
		return nil
	}
	s.early = true
	text, within := s.in(s.rs.Writer(s.entry, "grants")).levelOfRole("grants")
	if within == nil {
		return placeholder
	}
	level := within.parse(s.entry.At("grants"), text)
	if late := s.firstReadBeyond("score", "role"); late != "" {
		s.fail("grants", mistake.GrantLevelReads, late)
		return placeholder
	}
	return level
}

// optionsOf lists what can be chosen for a grant, with each group's entries in its place.
func (s *site) optionsOf(grant gamefile.Grant, byGroup map[string][]*gamefile.Entry) (options []*gamefile.Entry) {
	listed := map[*gamefile.Entry]bool{}
	for _, id := range grant.From {
		entries := byGroup[id]
		if entry := s.rs.Choosable(id); entry != nil {
			entries = []*gamefile.Entry{entry}
		}
		for _, entry := range entries {
			if !listed[entry] && !entry.Banned && s.rs.Groups.Get(entry.Group).Of != "score" {
				options = append(options, entry)
				listed[entry] = true
				s.granted[entry.ID] = true
			}
		}
	}
	return options
}

// IsGranted reports whether any role gives a trait, skill or role, or offers it as a choice.
func (g *Game) IsGranted(id string) bool { return g.granted[id] }

// Grant implements [audit.Formulas].
func (g *Game) Grant(a *audit.Audit) {
	if g.grants == nil {
		return
	}
	e := g.reading(a.Sheet)
	a.Granted = map[string]int{}
	for i := range a.Build.Roles {
		role := e.role(i)
		if g.grants[role] == nil {
			continue
		}
		e.grant(role, g.grants[role])
		if !e.reportEarlyFault(a, role.ID, "What "+role.Name+" grants") {
			return
		}
	}
}

func (e *evaluation) grant(role *gamefile.Role, compiled *grants) {
	level := 1
	if compiled.level != nil {
		level = compiled.level.Whole(&e.env)
	}
	for i, options := range compiled.options {
		grant := &role.Grants[i]
		if grant.Level > level && grant.Level > 0 || !e.affords(len(grant.Gives)+20*len(options)) {
			continue
		}
		for _, id := range grant.Gives {
			e.Granted[id]++
		}
		if options != nil {
			e.Choices = append(e.Choices, rules.Choice{Role: role, Grant: grant, Options: options})
		}
	}
}

// chosenLevels is how many of a member's levels count for a role's choices.
func (e *evaluation) chosenLevels(m member) int {
	isTaken := func(choice rules.Choice) bool { return slices.Contains(choice.Taken, m.entry.ID) }
	if m.kind == roleKind && slices.ContainsFunc(e.Choices, isTaken) {
		return 1
	}
	return e.skill(m).Chosen + e.trait(m).Chosen
}

// grantedLevels is how many of a held member's levels a role has given, or has let the character choose.
func (e *evaluation) grantedLevels(m member) int {
	if e.Granted == nil || m.index < 0 || m.kind == scoreKind {
		return 0
	}
	return min(e.Granted[m.entry.ID]+e.chosenLevels(m), m.level)
}
