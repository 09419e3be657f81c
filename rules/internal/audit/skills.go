package audit

import (
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
)

// unlistedGroup is the group that a skill outside the catalogue joins, or empty.
func (a *Audit) unlistedGroup() string {
	for _, group := range a.Rules.Groups.All() {
		if group.Unlisted && group.Of == "skill" {
			return group.ID
		}
	}
	return ""
}

func (a *Audit) readSkills() {
	if len(a.Rules.Skills.All())+len(a.Build.Skills) == 0 {
		return
	}
	a.Skills = make([]rules.HeldSkill, 0, a.likelySkills())
	seen := map[Key]bool{}
	listed := map[*gamefile.Skill]bool{}
	for i, skill := range a.Build.Skills {
		held := rules.HeldSkill{Skill: skill, Def: a.Rules.Skills.Get(skill.ID), Index: i}
		if held.Def == nil {
			if skill.Name == "" || skill.Rate == nil || a.unlistedGroup() == "" {
				a.unknown("skill", skill.ID, a.Rules.Skills.IDs())
				continue
			}
			entry := gamefile.Entry{ID: skill.ID, Name: skill.Name, Group: a.unlistedGroup()}
			held.Def = &gamefile.Skill{Entry: entry, OwnRate: true}
			held.Unlisted = true
		}
		key := SkillKey(held.Def, held.Detail)
		held.Ignored = seen[key]
		seen[key] = true
		listed[held.Def] = true
		a.readSkill(held)
	}
	for _, def := range a.Rules.Skills.All() {
		if start, held := a.SkillStart(def); held && !def.Banned && !listed[def] {
			skill := character.Skill{ID: def.ID, Level: start}
			a.Skills = append(a.Skills, rules.HeldSkill{Skill: skill, Def: def, Index: -1, Start: start})
		}
	}
}

func (a *Audit) readSkill(held rules.HeldSkill) {
	def := held.Def
	group := a.Rules.Groups.Get(held.Def.Group)
	held.Start, _ = a.SkillStart(def)
	held.Level = a.inRange(&def.Entry, held.Level, group.Min, group.Max)
	if group.Min >= 0 { // in a range that goes below 0, a start is no right
		held.Level = max(held.Level, held.Start)
	}
	a.Skills = append(a.Skills, held)
	if held.Ignored {
		a.duplicate(def.ID, held.Title())
		return
	}
	a.checkBan(&def.Entry)
	a.checkDetail(&def.Entry, def.Ask, held.Detail)
	if len(def.Min) > 0 {
		a.checkMinimums(&def.Entry, def.Min)
	}
	if held.Unlisted {
		a.Note("unlisted-skill", About{def.ID},
			"%s is not one of the game's skills, so the GM should approve it and its cost.", def.Name)
	}
	switch {
	case held.Rate == nil:
	case !def.OwnRate && *held.Rate != def.Rate:
		a.Note("rate-ignored", About{def.ID},
			"%s always has a base cost of %d, so the cost entered for it is ignored.", def.Name, def.Rate)
	case *held.Rate < 1:
		a.Error("rate-too-low", About{def.ID},
			"The base cost of %s must be at least 1, and counts as 1. Raise it.", held.Title())
	}
}

// Specified reports whether a skill may be held several times, with different details.
func Specified(def *gamefile.Skill) bool { return def.Ask != "" && def.Free == 0 }

// SkillKey counts a skill's detail only where it may tell two holdings apart.
func SkillKey(def *gamefile.Skill, detail string) Key {
	if !Specified(def) {
		return Key{id: def.ID}
	}
	return KeyOf(def.ID, detail)
}

// Skill returns the first counting skill with that id, or nil.
func (a *Audit) Skill(id string) *rules.HeldSkill {
	for i := range a.Skills {
		if s := &a.Skills[i]; s.ID == id && !s.Ignored {
			return s
		}
	}
	return nil
}

// likelySkills is about how many the character holds.
func (a *Audit) likelySkills() int {
	if all := a.Rules.Skills.All(); len(all) > 0 && a.Rules.Groups.Get(all[0].Group).Everyone {
		return len(all)
	}
	return len(a.Build.Skills) + 10
}
