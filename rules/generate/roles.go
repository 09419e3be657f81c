package generate

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
)

// pickRoles lists the roles to aim for: the character's, the archetype's, and one of each group that takes just one.
func (m *Maker) pickRoles() (roles []*gamefile.Role) {
	for _, id := range slices.Concat(m.Build.Roles, m.Archetype.Roles) {
		role := m.Rules.Roles.Get(id)
		if role != nil && m.hasRoomFor(roles, role) {
			roles = append(roles, role)
		}
	}
	for _, role := range roles {
		if more := m.withNeeds(roles, role); more != nil {
			roles = more[:len(more)-1]
		}
	}
	for _, group := range m.Rules.Groups.All() {
		if group.Of == "role" && !group.Fixed && !hasRoleOf(roles, group.ID) && (group.Single || m.Random.IntN(2) > 0) {
			roles = m.withOneOf(roles, group)
		}
	}
	return roles
}

// withOneOf adds one of a group's roles to some others, if any goes with them.
func (m *Maker) withOneOf(roles []*gamefile.Role, group *gamefile.Group) []*gamefile.Role {
	ids := m.Choosable(m.Rules.Roles.Entries(), group.ID)
	ids = slices.DeleteFunc(ids, func(id string) bool { return m.isLeftToRoles(id, group) })
	for len(ids) > 0 {
		id := oneOf(m.Random, ids)
		if more := m.withNeeds(roles, m.Rules.Roles.Get(id)); more != nil {
			return more
		}
		ids = slices.DeleteFunc(ids, func(other string) bool { return other == id })
	}
	return roles
}

// withNeeds adds a role to some others, after a role that it needs. It is nil if they leave no room for that one.
func (m *Maker) withNeeds(roles []*gamefile.Role, role *gamefile.Role) []*gamefile.Role {
	isMet := func(id string) bool { // a trait or a skill can still be taken
		return !m.Rules.Roles.Has(id) || slices.Contains(roles, m.Rules.Roles.Get(id))
	}
	if len(role.Needs) == 0 || slices.ContainsFunc(role.Needs, isMet) {
		return append(slices.Clip(roles), role)
	}
	for _, at := range m.Random.Perm(len(role.Needs)) {
		needed := m.Rules.Roles.Get(role.Needs[at])
		if !needed.Banned && m.hasRoomFor(roles, needed) {
			return append(slices.Clip(roles), needed, role)
		}
	}
	return nil
}

func (m *Maker) hasRoomFor(roles []*gamefile.Role, role *gamefile.Role) bool {
	return !m.Rules.Groups.Get(role.Group).Single || !hasRoleOf(roles, role.Group)
}

func hasRoleOf(roles []*gamefile.Role, group string) bool {
	return slices.ContainsFunc(roles, func(role *gamefile.Role) bool { return role.Group == group })
}

// makeChoices makes those that the roles offer. A role that is chosen may offer more.
func (m *Maker) makeChoices() {
	for at := 0; at < len(m.Choices); at++ {
		for m.StillToChoose(m.Choices[at]) > 0 {
			if !m.chooseOne(at) {
				break
			}
		}
	}
}

// chooseOne prefers what the archetype wants. What it never takes is the last resort, since a choice must be made.
func (m *Maker) chooseOne(at int) bool {
	weight := func(option *gamefile.Entry) float64 {
		_, isRequired := m.Archetype.Must[option.ID]
		switch {
		case slices.Contains(m.Archetype.Never, option.ID):
			return lastResort
		case isRequired:
			return 1 / lastResort
		}
		return max(m.Weight(option.ID, 0.5), lastResort)
	}
	isProgress := func(next *rules.Sheet) bool { return chosenIn(next) > chosenIn(m.Sheet) && at < len(next.Choices) }
	options := m.Remaining(m.Choices[at])
	for len(options) > 0 && !m.isLate() {
		option := Pick(m.Random, options, weight)
		if m.attemptIf(func(b *character.Build) { m.Choose(b, option) }, isProgress) {
			return true
		}
		options = slices.DeleteFunc(options, func(other *gamefile.Entry) bool { return other == option })
	}
	return false
}

func chosenIn(s *rules.Sheet) (count int) {
	for _, choice := range s.Choices {
		count += len(choice.Taken)
	}
	return count
}

// isLeftToRoles reports whether an entry comes only from a role: one grants it, and no budget pays for it.
func (m *Maker) isLeftToRoles(id string, group *gamefile.Group) bool {
	return engine.Of(m.Rules).IsGranted(id) && (group.Of == "role" || m.budgetOf(group) == "")
}
