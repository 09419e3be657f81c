package character

import (
	"slices"

	"traitsmith/rules/limit"
)

// SetRole gives the character a role, or takes it away.
func (b *Build) SetRole(id string, held bool) {
	b.Roles = slices.DeleteFunc(b.Roles, func(role string) bool { return role == id })
	if held {
		b.Roles = append(b.Roles, id)
	}
}

// SetTrait sets the level of the first trait with that id, which it adds if need be, and returns it.
func (b *Build) SetTrait(id string, level int) *Trait {
	at := slices.IndexFunc(b.Traits, func(t Trait) bool { return t.ID == id })
	if at < 0 {
		at = len(b.Traits)
		b.Traits = append(b.Traits, Trait{ID: id})
	}
	b.Traits[at].Level = level
	return &b.Traits[at]
}

// SetSkill sets the level of the first skill with that id, which it adds if need be, and returns it.
func (b *Build) SetSkill(id string, level int) *Skill {
	at := slices.IndexFunc(b.Skills, func(s Skill) bool { return s.ID == id })
	if at < 0 {
		at = len(b.Skills)
		b.Skills = append(b.Skills, Skill{ID: id})
	}
	b.Skills[at].Level = level
	return &b.Skills[at]
}

// Remove drops every score, role, trait, skill, adjustment and award with that id.
func (b *Build) Remove(id string) {
	delete(b.Scores, id)
	delete(b.Set, id)
	b.SetRole(id, false)
	b.Traits = slices.DeleteFunc(b.Traits, func(t Trait) bool { return t.ID == id })
	b.Skills = slices.DeleteFunc(b.Skills, func(s Skill) bool { return s.ID == id })
	b.Adjustments = slices.DeleteFunc(b.Adjustments, func(a Adjustment) bool { return a.Value == id })
	b.History = slices.DeleteFunc(b.History, func(e Event) bool { return e.Kind == Awarded && e.ID == id })
}

// SetLost says how much of a track the character is without.
func (b *Build) SetLost(track string, lost int) {
	b.Lost = writable(b.Lost)
	delete(b.Lost, track)
	if lost > 0 {
		b.Lost[track] = min(lost, limit.Number)
	}
}

// SetValue sets a value, in place of its formula.
func (b *Build) SetValue(id string, number int) {
	b.Set = writable(b.Set)
	b.Set[id] = number
}
