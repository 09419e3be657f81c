package generate

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

// takeRequired takes what the archetype must have, as far as the rules allow.
func (m *Maker) takeRequired() {
	for _, o := range m.options {
		if least, must := m.Archetype.Must[o.id]; must && m.level(o.id) < least {
			m.Set(o.id, least)
		}
	}
	weight := func(o *option) float64 { return max(m.Weight(o.id, 1), 1) }
	for _, choices := range m.Archetype.OneOf {
		if !slices.ContainsFunc(choices, m.holds) {
			options := m.optionsWhere(func(o *option) bool { return slices.Contains(choices, o.id) })
			m.takeOne(&options, weight, func(o *option) bool { return m.Set(o.id, 1) })
		}
	}
}

// MeetRequirements adds what the GM's choices require, such as the trait and the scores that a skill needs.
func (m *Maker) MeetRequirements() {
	const mostLevelsTried = 10
	isHarm := func(p rules.Problem) bool { return p.Code != "overspent" }
	for _, problem := range m.Errors() {
		for _, id := range problem.About {
			isRolesSkill := m.Rules.Roles.Has(problem.About[0]) && m.Rules.Skills.Has(id)
			if !m.MayChoose(id) || !m.Rules.Scores.Has(id) && !m.Rules.Traits.Has(id) && !isRolesSkill {
				continue
			}
			for by := 1; by <= mostLevelsTried && stillHas(m.Sheet, problem) && !m.isLate(); by++ {
				next := m.Try(func(b *character.Build) { m.setLevel(b, id, m.stepsAbove(id, by)) })
				if !stillHas(next, problem) && !slices.ContainsFunc(next.ErrorsSince(m.Sheet), isHarm) {
					m.Sheet = next
				}
			}
		}
	}
}

// stepsAbove is a level so much higher than an entry has. A skill that is not held counts from 0.
func (m *Maker) stepsAbove(id string, steps int) int {
	if m.Rules.Skills.Has(id) {
		return max(m.level(id), 0) + steps
	}
	return m.level(id) + steps
}

// meetRules meets the rules that ask for something, such as three aspects, by raising what they are about.
// A rule that asks for an exact shape is easily overshot, so it starts afresh several times.
func (m *Maker) meetRules() {
	const mostTries, mostSteps = 40, 30
	for _, problem := range m.Errors() {
		before := m.Sheet
		related := m.skillsRelatedTo(problem.About)
		options := m.optionsWhere(func(o *option) bool {
			o.isRelated = o.isRelated || slices.Contains(related, o.id)
			return o.isRelated || slices.Contains(problem.About, o.id) || slices.Contains(problem.About, o.group.ID)
		})
		for try := 0; try < mostTries && stillHas(m.Sheet, problem) && !m.isLate(); try++ {
			for step := 0; step < mostSteps && stillHas(m.Sheet, problem); step++ {
				if o := Pick(m.Random, options, m.wish); o != nil {
					m.Attempt(m.raise(o, 1))
				}
			}
			if stillHas(m.Sheet, problem) {
				m.Sheet = before
			}
		}
	}
}

// skillsRelatedTo lists the skills to mark for traits such as an addiction: the list of names with the trait's id.
func (m *Maker) skillsRelatedTo(ids []string) (skills []string) {
	for _, id := range ids {
		trait := m.Rules.Traits.Get(id)
		list := m.Rules.Names.Get(id)
		if trait != nil && trait.Relates != "" && list != nil {
			skills = append(skills, list.Parts...)
		}
	}
	return skills
}

func stillHas(s *rules.Sheet, problem rules.Problem) bool {
	return slices.ContainsFunc(s.Errors(), problem.Same)
}
