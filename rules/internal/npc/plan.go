package npc

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/guide"
)

// Plan is the generator of a game that has none of its own. It follows from the groups.
type Plan struct {
	Groups   []Group  // those that it may change
	Budgets  []string // the values that say what is left, in the order to spend them
	Creation guide.Game
	Stock    func(*Maker) // takes the spells or the like that the character should have
}

// Group is a group, and the way that its entries are come by.
type Group struct {
	*gamefile.Group
	Budget string
	Rolled bool
}

// Complete fills in a character.
func (p Plan) Complete(m *Maker) (*rules.Sheet, error) {
	roles := p.pickRoles(m)
	if err := p.roll(m, roles); err != nil {
		return nil, err
	}
	s := newShopper(m, p)
	for _, group := range p.Groups {
		if group.Of == "score" && group.Budget == "" {
			s.scatter(group)
		}
	}
	for _, role := range roles {
		s.takeRole(role)
	}
	m.Mend()
	m.Require(s.ids)
	s.repair()
	p.Stock(m)
	for _, budget := range p.Budgets {
		s.takeWeaknesses(budget)
		s.spend(budget)
	}
	for _, group := range p.Groups {
		if group.Budget == "" && (group.Of == "trait" || group.Of == "skill") {
			s.sample(group)
		}
		if group.Descriptor != "" {
			s.describe(group)
		}
	}
	m.Require(s.ids)
	for _, budget := range p.Budgets { // a later purchase may have added to an earlier budget, or allowed more
		s.spend(budget)
	}
	return m.Finish()
}

// pickRoles lists the roles to aim for: the character's, the archetype's, and one of each group that takes just one.
func (p Plan) pickRoles(m *Maker) (roles []*gamefile.Role) {
	filled := func(group string) bool {
		return slices.ContainsFunc(roles, func(role *gamefile.Role) bool { return role.Group == group })
	}
	for _, id := range slices.Concat(m.Build.Roles, m.Archetype.Roles) {
		if role := m.Rules.Roles.Get(id); role != nil && !(m.Rules.Groups.Get(role.Group).Single && filled(role.Group)) {
			roles = append(roles, role)
		}
	}
	for _, group := range p.Groups {
		if group.Of != "role" || filled(group.ID) || !group.Single && m.Random.IntN(2) == 0 {
			continue
		}
		if id := m.Pick(m.Open(m.Rules.Roles.Entries(), group.ID), func(string) float64 { return 1 }); id != "" {
			roles = append(roles, m.Rules.Roles.Get(id))
		}
	}
	return roles
}

// roll plays the creation through, with new dice until they suit the roles and the archetype.
// A character whose rolled scores were typed in stays without dice.
func (p Plan) roll(m *Maker, roles []*gamefile.Role) error {
	const mostRestarts = 200
	typed := slices.ContainsFunc(m.Scores, func(score rules.Score) bool {
		_, chosen := m.Build.Scores[score.Def.ID]
		return chosen && p.rolls(score.Def.Group)
	})
	if p.Creation == nil || guide.Finished(m.Build.Log) || len(m.Build.Log) == 0 && typed {
		return nil
	}
	least := func(id string) int {
		need := m.Archetype.Must[id]
		for _, role := range roles {
			need = max(need, role.Min[id])
		}
		return need
	}
	start := m.Sheet
	for restart := 0; restart < mostRestarts && !m.late(); restart++ {
		made, err := p.Creation.Continue(start, func(run *guide.Run) error { return playOut(m, run, least) })
		if err != nil {
			return err
		}
		m.Sheet = made
		short := slices.ContainsFunc(made.Scores, func(s rules.Score) bool {
			return p.rolls(s.Def.Group) && (least(s.Def.ID) > 0 && s.Number < least(s.Def.ID) || exceeds(roles, s))
		})
		if !short && len(made.ErrorsSince(start)) == 0 {
			break
		}
	}
	return nil
}

func exceeds(roles []*gamefile.Role, score rules.Score) bool {
	return slices.ContainsFunc(roles, func(role *gamefile.Role) bool {
		most, capped := role.Max[score.Def.ID]
		return capped && score.Number > most
	})
}

func (p Plan) rolls(group string) bool {
	return slices.ContainsFunc(p.Groups, func(g Group) bool { return g.ID == group && g.Rolled })
}

func playOut(m *Maker, run *guide.Run, least func(id string) int) error {
	for {
		step, choices := run.Describe()
		if step.Pools != nil && !run.Arranged() {
			if err := run.Arrange(func(id string) float64 { return 10*float64(least(id)) + m.Weight(id, 1)*m.Random.Float64() }); err != nil {
				return err
			}
		}
		if err := run.Choose(choices[0], m.Random); err != nil || choices[0] == rules.Finish {
			return err
		}
	}
}
