package petalthrone

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/words"
)

// validAptitudes checks every Aptitude, and returns the ones that halve something.
func validAptitudes(a *audit.Audit) []*rules.HeldTrait {
	var valid []*rules.HeldTrait
	for i := range a.Traits {
		if t := &a.Traits[i]; t.ID == "aptitude" && !t.Ignored && checkAptitude(a, t) {
			valid = append(valid, t)
		}
	}
	return valid
}

func checkAptitude(a *audit.Audit, t *rules.HeldTrait) (halves bool) {
	about := audit.About{t.ID}
	if t.Skill == "" && audit.Same(t.Detail, "") {
		a.Note("detail-missing", about, "Aptitude halves nothing yet. Choose its skill.")
		return false
	}
	covered, held := t.Level >= 2, spellsIn(a.Build.Items, t.Detail) > 0
	if t.Skill != "" {
		about = append(about, t.Skill)
		def := a.Rules.Skills.Get(t.Skill)
		if own := a.Skill(t.Skill); own != nil {
			def = own.Def
		}
		if def == nil {
			a.Error("unknown-skill", about, "Aptitude names the skill %q, which does not exist.%s",
				t.Skill, words.Suggest(t.Skill, a.Rules.Skills.IDs()))
			return false
		}
		covered = t.Level >= aptitudeLevelFor(def)
		held = slices.ContainsFunc(a.Skills, func(skill rules.HeldSkill) bool { return isFor(t, &skill) })
	}
	switch {
	case !covered:
		a.Error("aptitude-too-low", about,
			"Aptitude 1 does not cover %s, so it halves nothing. Raise it to 2, or choose an ordinary general skill.", t.Subject)
	case !held:
		a.Note("aptitude-unused", about, "Aptitude is for %s, which the character lacks. Take that, or choose another.", t.Subject)
	}
	return covered && held
}

func aptitudeLevelFor(def *rules.SkillDef) int {
	if def.Group == "general" && !slices.Contains(def.Tags, "language") && !slices.Contains(def.Tags, "magic") {
		return 1
	}
	return 2
}

func isFor(aptitude *rules.HeldTrait, skill *rules.HeldSkill) bool {
	return aptitude.Skill == skill.ID && (!audit.Specified(skill.Def) || audit.Same(aptitude.Detail, skill.Detail))
}

// Follow keeps an Aptitude with its skill when that is reworded. It also notes how far a skill had come
// when its Aptitude was bought in play, since only later steps are halved.
func (System) Follow(before *rules.Sheet, after *rules.Build) {
	if followRewording(before.Build, after) || !before.Build.InPlay() {
		return
	}
	atWork := validAptitudes(audit.Begin(before.Rules, before.Build))
	for i := range after.Traits {
		t := &after.Traits[i]
		isOld := func(old *rules.HeldTrait) bool { return old.Skill == t.Skill && audit.Same(old.Detail, t.Detail) }
		if t.ID == "aptitude" && !slices.ContainsFunc(atWork, isOld) {
			t.Since = progress(before, *t)
		}
	}
}

func followRewording(before, after *rules.Build) (followed bool) {
	if len(before.Skills) != len(after.Skills) {
		return false
	}
	for i, old := range before.Skills {
		for j, t := range after.Traits {
			if now := after.Skills[i]; now.ID == old.ID && now.Detail != old.Detail && t.Skill == old.ID && audit.Same(t.Detail, old.Detail) {
				after.Traits[j].Detail, followed = now.Detail, true
			}
		}
	}
	return followed
}

// progress is the level of an Aptitude's skill, or the number of spells in its group.
func progress(s *rules.Sheet, aptitude rules.Trait) int {
	if aptitude.Skill == "" {
		return spellsIn(s.Build.Items, aptitude.Detail)
	}
	for _, skill := range s.Skills {
		if isFor(&rules.HeldTrait{Trait: aptitude}, &skill) {
			return skill.Level
		}
	}
	return 0
}
