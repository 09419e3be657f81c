package editor

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// sortedSkills keeps a game's skills in order, since sorting them costs more than all the rest of an edit.
type sortedSkills struct {
	rules   *rules.RuleSet
	options []kit.Option
}

func (s *sortedSkills) of(rs *rules.RuleSet) []kit.Option {
	if rs != s.rules {
		s.rules = rs
		s.options = byName(kit.Options(rs.Skills.Entries()))
	}
	return s.options
}

// subject is what a trait is for: a skill with its detail, or a detail alone.
type subject struct{ skill, detail string }

type subjectOption = kit.OptionOf[subject]

// String is what shows for a subject that is no longer offered.
func (s subject) String() string {
	if s.skill == "" || s.detail == "" {
		return s.skill + s.detail
	}
	return s.skill + ": " + s.detail
}

// subjects lists what a trait can be for: its fixed options, or the skills, those held first.
func subjects(s *rules.Sheet, held rules.HeldTrait, skills *sortedSkills) (options []subjectOption, chosen subject) {
	if !held.Def.ForSkill {
		for _, option := range held.Def.Options {
			id := subject{detail: words.IDFor(option)}
			options = append(options, subjectOption{ID: id, Name: words.Labelled(option)})
		}
		return options, subject{detail: words.IDFor(held.Detail)}
	}
	options = []subjectOption{{Name: "No skill yet: choose one, or fill in the field below"}}
	for _, skill := range s.Skills {
		options = append(options, subjectOption{ID: subject{skill.ID, skill.Detail}, Name: skill.Title()})
	}
	for _, other := range skills.of(s.Rules) {
		if !slices.ContainsFunc(s.Skills, func(skill rules.HeldSkill) bool { return skill.ID == other.ID }) {
			name := other.Name + " (not taken yet)"
			options = append(options, subjectOption{ID: subject{skill: other.ID}, Name: name})
		}
	}
	if held.Skill != "" {
		chosen = subject{held.Skill, held.Detail}
	}
	return options, chosen
}
