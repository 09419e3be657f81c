package audit

import (
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
)

// Start is the level at which the character's roles start a score, trait or skill, with the levels that they grant.
func (a *Audit) Start(id string) (level int, given bool) {
	level, given = a.highestStart(id)
	granted := a.Granted[id]
	return level + granted, given || granted > 0
}

func (a *Audit) highestStart(id string) (level int, given bool) {
	if a.starts == nil {
		a.starts = []map[string]int{}
		for i := range a.Build.Roles {
			if role := a.Role(i); role != nil && role.Starts != nil {
				a.starts = append(a.starts, role.Starts)
			}
		}
	}
	for _, starts := range a.starts {
		if start, gives := starts[id]; gives && (!given || start > level) {
			level = start
			given = true
		}
	}
	return level, given
}

// SkillStart is the level that the character has of a skill for nothing, and whether it holds the skill unasked.
func (a *Audit) SkillStart(def *gamefile.Skill) (level int, held bool) {
	if a.Build.StatBlock {
		return 0, false
	}
	level, held = a.ungrantedStart(def)
	group := a.Rules.Groups.Get(def.Group)
	if granted := a.Granted[def.ID]; granted > 0 && group != nil {
		return min(max(level+granted, group.Min), group.Max), true
	}
	return level, held
}

func (a *Audit) ungrantedStart(def *gamefile.Skill) (level int, held bool) {
	base, hasBase := a.based[def.ID]
	free := max(def.Free, base)
	if start, given := a.highestStart(def.ID); given && (free == 0 || start > free) {
		return start, true
	}
	group := a.Rules.Groups.Get(def.Group) // an opponent under other house rules may lack it
	return free, free > 0 || hasBase || group != nil && group.Everyone
}

// addGivenTraits adds the traits that roles give, and the build does not list.
func (a *Audit) addGivenTraits(seen map[Key]bool) {
	if len(a.Build.Roles) == 0 {
		return
	}
	for _, def := range a.Rules.Traits.All() {
		if start := a.traitStart(def); start > 0 && !seen[Key{id: def.ID}] && !def.Banned {
			trait := character.Trait{ID: def.ID, Level: start}
			a.Traits = append(a.Traits, rules.HeldTrait{Trait: trait, Def: def, Index: -1, Start: start})
		}
	}
}

func (a *Audit) traitStart(def *gamefile.Trait) int {
	start, _ := a.Start(def.ID)
	if def.Repeatable { // as are a score's descriptors, which have its id
		return 0
	}
	return min(max(start, 0), len(def.Levels))
}
