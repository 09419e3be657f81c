package generate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// splitName takes all after a name's first word for the family's name.
func splitName(name string) (given, family string) {
	given, family, _ = strings.Cut(name, " ")
	return strings.TrimSuffix(given, ","), family
}

func inFamily(name, family string) string {
	given, _ := splitName(name)
	return strings.TrimSpace(given + " " + family)
}

// isHandedDown is false of "Tam the Tall" and of "Tam, son of Ulf".
func isHandedDown(name string) bool {
	return !strings.Contains(name, ",") && !strings.Contains(name, " the ")
}

// Avoid keeps groups from names that are in use, since a tie finds a person by name.
func (g *Generator) Avoid(names ...string) {
	for _, name := range names {
		g.taken[name] = true
	}
}

// nameFor gives a member the name of their family, and if it can, a name that is not mistaken for any other.
func (g *gathering) nameFor(m *member, made *rules.Sheet) string {
	const tries = 30
	kin := slices.IndexFunc(g.members, m.isKinOf)
	name := made.Build.Name
	for try := 0; ; try++ {
		if kin >= 0 {
			_, family := splitName(g.members[kin].Name)
			name = inFamily(name, family)
		}
		if try == tries {
			return g.numbered(name)
		}
		if g.isDistinct(m, name) && (m.Family == "" || isHandedDown(name)) {
			return name
		}
		name = g.expand(made, "{"+g.namesFor(made)+"}", 0)
	}
}

func (g *gathering) isDistinct(m *member, name string) bool {
	given, family := splitName(name)
	return name != "" && !g.taken[name] && !slices.ContainsFunc(g.members, func(other *member) bool {
		otherGiven, otherFamily := splitName(other.Name)
		return given == otherGiven || family != "" && family == otherFamily && !m.isKinOf(other)
	})
}

// numbered is for a game whose names have run out.
func (g *Generator) numbered(name string) string {
	name = cmp.Or(name, "Someone")
	free := name
	for number := 2; g.taken[free]; number++ {
		free = name + " " + strconv.Itoa(number)
	}
	return free
}

// NewName is [Generator.Name], but someone of a group keeps their family's name, and gets one that nobody else has.
func (g *Generator) NewName(b *character.Build) string {
	if !isOfAGroup(b) {
		return g.Name(b)
	}
	const tries = 12
	_, family := splitName(b.Name)
	name := b.Name
	g.taken[name] = true
	for try := 0; try < tries && g.taken[name]; try++ {
		name = inFamily(g.Name(b), family)
	}
	name = g.numbered(name)
	g.taken[name] = true
	return name
}

func (g *gathering) groupName() string {
	first := g.members[0]
	given, family := splitName(first.Name)
	switch {
	case g.kind.Names != nil:
		return g.deal("names of a "+g.kind.ID, g.kind.Names)
	case g.kind.IsFaction:
		return "The " + cmp.Or(strings.TrimPrefix(family, "of "), given) + " " + g.kind.ID
	}
	return cmp.Or(first.Details[g.GroupDetails[0]], words.Labelled(g.kind.ID))
}
