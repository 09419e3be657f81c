package petalthrone

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// levels gives a number for skills, and for spell groups.
type levels map[audit.Key]int

func spellGroup(name string) audit.Key { return audit.KeyOf("", name) }

// progress gives the level of each held skill, and the number of spells in each group.
func progress(a *audit.Audit) levels {
	reached := levels{}
	for _, skill := range a.Skills {
		if !skill.Ignored {
			reached[audit.SkillKey(skill.Def, skill.Detail)] = skill.Level
		}
	}
	for _, item := range a.Build.Items {
		if item.List == "spells" {
			reached[spellGroup(a.Rules.ItemField(&item, "group"))]++
		}
	}
	return reached
}

// aptitudeFor finds what an Aptitude is for. It has no definition if that is a spell group, or an unknown skill.
func aptitudeFor(a *audit.Audit, aptitude character.Trait) (audit.Key, *gamefile.Skill) {
	def := a.Rules.Skills.Get(aptitude.Skill)
	if own := a.Skill(aptitude.Skill); own != nil {
		def = own.Def
	}
	if def == nil {
		return audit.KeyOf(aptitude.Skill, aptitude.Detail), nil
	}
	return audit.SkillKey(def, aptitude.Detail), def
}

// eachAptitude visits those that count, each with what it is for, and whether that is held.
func eachAptitude(a *audit.Audit, visit func(t *rules.HeldTrait, key audit.Key, def *gamefile.Skill, held bool)) {
	if !a.Holds("aptitude") {
		return
	}
	reached := progress(a)
	for i := range a.Traits {
		if t := &a.Traits[i]; t.ID == "aptitude" && !t.Ignored {
			key, def := aptitudeFor(a, t.Trait)
			_, held := reached[key]
			visit(t, key, def, held)
		}
	}
}

// halved measures each skill and item. An Aptitude that was bought in play halves only what came after it.
func halved(a *audit.Audit) (skills, items []int) {
	var above levels
	eachAptitude(a, func(t *rules.HeldTrait, key audit.Key, def *gamefile.Skill, held bool) {
		since, twice := above[key]
		if held && !isBlank(t) && t.Level >= aptitudeLevelFor(def) && (!twice || t.Since < since) {
			if above == nil {
				above = levels{}
			}
			above[key] = t.Since
		}
	})
	if above == nil {
		return nil, nil
	}
	skills = make([]int, len(a.Skills))
	items = make([]int, len(a.Build.Items))
	for i, skill := range a.Skills {
		if since, halves := above[audit.SkillKey(skill.Def, skill.Detail)]; halves {
			skills[i] = max(skill.Level-max(since, skill.Def.Free), 0)
		}
	}
	known := levels{}
	for i, item := range a.Build.Items {
		if group := spellGroup(a.Rules.ItemField(&item, "group")); item.List == "spells" {
			known[group]++
			if since, halves := above[group]; halves && known[group] > since {
				items[i] = 1
			}
		}
	}
	return skills, items
}

func isBlank(aptitude *rules.HeldTrait) bool {
	return aptitude.Skill == "" && words.Fold(aptitude.Detail) == ""
}

func checkAptitudes(a *audit.Audit) {
	eachAptitude(a, func(t *rules.HeldTrait, _ audit.Key, def *gamefile.Skill, held bool) {
		checkAptitude(a, t, def, held)
	})
}

func checkAptitude(a *audit.Audit, t *rules.HeldTrait, def *gamefile.Skill, held bool) {
	about := audit.About{t.ID}
	if t.Skill != "" {
		about = append(about, t.Skill)
	}
	switch {
	case isBlank(t):
		a.Note("detail-missing", about, "Aptitude has no effect yet. Choose the skill whose cost it halves.")
	case t.Skill != "" && def == nil:
		a.Error("unknown-skill", about, "Aptitude names the skill %q, which does not exist.%s",
			t.Skill, words.Suggest(t.Skill, a.Rules.Skills.IDs()))
	case t.Level < aptitudeLevelFor(def):
		a.Error("aptitude-too-low", about,
			"Aptitude 1 does not cover %s, so it has no effect. Raise it to 2, or choose an ordinary general skill.",
			t.Subject)
	case !held:
		a.Note(
			"aptitude-unused",
			about,
			"Aptitude is for %s, which the character does not have. Add it, or choose another.",
			t.Subject,
		)
	}
}

func aptitudeLevelFor(def *gamefile.Skill) int {
	isSpecial := func(tag string) bool { return tag == "language" || tag == "magic" }
	if def != nil && def.Group == "general" && !slices.ContainsFunc(def.Tags, isSpecial) {
		return 1
	}
	return 2
}

// Follow keeps an Aptitude with its skill when that is reworded. It also notes how far a skill had come
// when its Aptitude was bought in play, since only later steps are halved.
func (aptitudeFollower) Follow(before *rules.Sheet, after *character.Build) {
	if followRewording(before.Build, after) || !before.Build.InPlay() {
		return
	}
	a := audit.Begin(before.Rules, before.Build, engine.Of(before.Rules))
	reached := progress(a)
	held := map[audit.Key]bool{}
	for _, t := range before.Build.Traits {
		if key, _ := aptitudeFor(a, t); t.ID == "aptitude" {
			held[key] = true
		}
	}
	for i, t := range after.Traits {
		if key, _ := aptitudeFor(a, t); t.ID == "aptitude" && !held[key] {
			after.Traits[i].Since = reached[key]
		}
	}
}

func followRewording(before, after *character.Build) (followed bool) {
	if len(before.Skills) != len(after.Skills) {
		return false
	}
	for i, old := range before.Skills {
		now := after.Skills[i]
		if now.ID != old.ID || now.Detail == old.Detail {
			continue
		}
		for j, t := range after.Traits {
			if audit.KeyOf(t.Skill, t.Detail) == audit.KeyOf(old.ID, old.Detail) {
				after.Traits[j].Detail = now.Detail
				followed = true
			}
		}
	}
	return followed
}
