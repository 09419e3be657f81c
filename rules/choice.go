package rules

import (
	"fmt"
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
)

// ChoiceOpen is the code of the note that a choice has still to be made.
const ChoiceOpen = "choice-open"

// Choice is one that a role grants, and that the character has reached. A build does not store it: whatever the
// character holds of its options counts as chosen.
type Choice struct {
	Role    *gamefile.Role
	Grant   *gamefile.Grant
	Options []*gamefile.Entry
	Taken   []string // the ids of those that count for this choice
}

// Title names the role, with any level above the first, as in "Fighter, level 3".
func (c Choice) Title() string {
	if c.Grant.Level <= 1 {
		return c.Role.Name
	}
	return fmt.Sprintf("%s, level %d", c.Role.Name, c.Grant.Level)
}

// Remaining lists the options that could still be taken for a choice.
func (s *Sheet) Remaining(c Choice) []*gamefile.Entry {
	return slices.DeleteFunc(slices.Clone(c.Options), func(option *gamefile.Entry) bool {
		return slices.Contains(c.Taken, option.ID) || !s.canRaise(option)
	})
}

// StillToChoose is how many more a choice takes. It is 0 once there is nothing left to choose from.
func (s *Sheet) StillToChoose(c Choice) int {
	if len(c.Taken) == c.Grant.Count() {
		return 0
	}
	return min(c.Grant.Count()-len(c.Taken), len(s.Remaining(c)))
}

func (s *Sheet) canRaise(option *gamefile.Entry) bool {
	switch group := s.Rules.Groups.Get(option.Group); group.Of {
	case "role":
		return !slices.Contains(s.Build.Roles, option.ID)
	case "skill":
		return s.heldSkill(option.ID).Level < group.Max
	}
	def := s.Rules.Traits.Get(option.ID)
	return def.Repeatable || s.heldTrait(option.ID).Level < len(def.Levels)
}

func (s *Sheet) heldSkill(id string) HeldSkill {
	if at := slices.IndexFunc(s.Skills, func(held HeldSkill) bool { return held.ID == id }); at >= 0 {
		return s.Skills[at]
	}
	return HeldSkill{Index: -1}
}

// heldTrait gives the last holding of a trait that counts.
func (s *Sheet) heldTrait(id string) HeldTrait {
	for _, held := range slices.Backward(s.Traits) {
		if held.ID == id && !held.Ignored {
			return held
		}
	}
	return HeldTrait{Index: -1}
}

// Choose gives a copy of the sheet's build one more level of an option.
func (s *Sheet) Choose(b *character.Build, option *gamefile.Entry) {
	switch group := s.Rules.Groups.Get(option.Group); {
	case group.Of == "role":
		s.Rules.TakeRole(b, s.Rules.Roles.Get(option.ID), true)
	case group.Of == "skill":
		b.SetSkill(option.ID, max(s.heldSkill(option.ID).Level+1, group.Min))
	case s.Rules.Traits.Get(option.ID).Repeatable:
		b.Traits = append(b.Traits, character.Trait{ID: option.ID, Level: 1})
	default:
		b.SetTrait(option.ID, s.heldTrait(option.ID).Level+1)
	}
}

// Unchoose takes one level of a chosen option from a copy of the sheet's build.
func (s *Sheet) Unchoose(b *character.Build, option *gamefile.Entry) {
	group := s.Rules.Groups.Get(option.Group)
	skill := s.heldSkill(option.ID)
	trait := s.heldTrait(option.ID)
	switch {
	case group.Of == "role":
		b.SetRole(option.ID, false)
	case group.Of == "skill" && skill.Level > max(skill.Start+1, group.Min):
		b.Skills[skill.Index].Level = skill.Level - 1
	case group.Of == "skill":
		b.Skills = slices.Delete(b.Skills, skill.Index, skill.Index+1)
	case trait.Level > trait.Start+1:
		b.Traits[trait.Index].Level = trait.Level - 1
	default:
		b.Traits = slices.Delete(b.Traits, trait.Index, trait.Index+1)
	}
}

// TakeRole gives a character a role, in place of any that leaves no room for it, or takes it away.
func (rs *RuleSet) TakeRole(b *character.Build, role *gamefile.Role, held bool) {
	for _, other := range rs.Roles.All() {
		if held && other.Group == role.Group && rs.Groups.Get(role.Group).Single {
			b.SetRole(other.ID, false)
		}
	}
	b.SetRole(role.ID, held)
}
