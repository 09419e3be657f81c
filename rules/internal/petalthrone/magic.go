package petalthrone

import (
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/words"
)

const castingPedhetl = 6

func isMagic(skill rules.HeldSkill) bool {
	return !skill.Ignored && slices.Contains(skill.Def.Tags, "magic")
}

func studiesMagic(s *rules.Sheet) bool { return slices.ContainsFunc(s.Skills, isMagic) }

// checkMagic checks the schools of magic, and says whether the character can cast.
// The catalogue holds the scores that a school needs, so the audit has checked those.
func checkMagic(a *audit.Audit) {
	var schools, missing []string
	for _, skill := range a.Skills {
		if isMagic(skill) {
			schools = append(schools, skill.Def.Name)
			checkSchool(a, skill.Def, len(schools))
			missing = append(missing, lowScores(a, skill.Def)...)
		}
	}
	ability := a.Level("magical-ability")
	if ability == 0 {
		missing = append(missing, "Magical Ability")
	}
	if schools == nil {
		missing = append(missing, "Psychic or Ritual Magic")
		missing = append(missing, lowScores(a, a.Rules.Skills.Get("ritual-magic"))...)
	}
	if pedhetl := a.Value("pedhetl").Number; pedhetl < castingPedhetl {
		missing = append(missing, "Pedhetl 6")
		if ability > 0 || schools != nil {
			a.Note("too-little-pedhetl", audit.About{"high-pedhetl", "pedhetl"},
				"Casting needs Pedhetl %d; it is %d. Take High Pedhetl.", castingPedhetl, pedhetl)
		}
	}
	a.Facts = append(a.Facts, castingFact(a, schools, missing))
}

func checkSchool(a *audit.Audit, school *rules.SkillDef, count int) {
	about := audit.About{school.ID, "magical-ability"}
	switch ability := a.Level("magical-ability"); {
	case ability == 0:
		a.Error("requirement-unmet", about, "%s needs Magical Ability. Take that attribute, or drop the skill.", school.Name)
	case ability == 1 && count > 1:
		a.Error("requirement-unmet", about, "A second kind of magic needs Magical Ability 2. Raise it, or drop %s.", school.Name)
	}
	if a.Level("uneducated") >= 2 {
		a.Error("exclusion", audit.About{school.ID, "uneducated"},
			"Uneducated 2 cannot learn %s. Lessen the defect, or drop the skill.", school.Name)
	}
}

func lowScores(a *audit.Audit, school *rules.SkillDef) []string {
	var low []string
	for _, score := range a.Scores {
		if need, limited := school.Min[score.Def.ID]; limited && score.Number < need {
			low = append(low, score.Def.Name+" "+words.Number(need))
		}
	}
	return low
}

func castingFact(a *audit.Audit, schools, missing []string) rules.Fact {
	switch {
	case a.Holds("magic-dampener"):
		return rules.Fact{Name: "Cannot cast", Text: "No spell works near a Magic Dampener."}
	case a.Level("uneducated") >= 2:
		return rules.Fact{Name: "Cannot cast", Text: "Uneducated 2 cannot learn magic."}
	case missing != nil:
		slices.Sort(missing)
		return rules.Fact{Name: "Cannot cast", Text: "Lacks " + words.And(slices.Compact(missing)) + "."}
	}
	return rules.Fact{Name: "Can cast", Text: fmt.Sprintf("Works %s.", words.And(schools))}
}
