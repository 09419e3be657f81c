package joyousheroes

import (
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/words"
)

// countsAs is how many Talents or Flaws a trait counts as.
func countsAs(t character.Trait) int {
	if t.ID == "enemies" {
		return t.Level
	}
	return 1
}

func countOf(rs *rules.RuleSet, traits []character.Trait, group string) int {
	count := 0
	for _, t := range traits {
		if def := rs.Traits.Get(t.ID); def != nil && def.Group == group {
			count += countsAs(t)
		}
	}
	return count
}

// checkCounts holds a rolled character to the number of Talents and Flaws that its dice gave.
func checkCounts(a *audit.Audit, logged *character.Build) {
	rs := a.Rules
	held := a.Build.Traits
	flaws := countOf(rs, held, flaw)
	owed := countOf(rs, logged.Traits, flaw)
	if flaws < owed {
		a.Error(
			"too-few-flaws",
			audit.About{flaw},
			"The dice gave %s, but the character has only %d. Add the missing ones.",
			words.Count(owed, "Flaw"),
			flaws,
		)
	}
	talents := countOf(rs, held, talent)
	earned := countOf(rs, logged.Traits, talent) + a.Awards("talents")
	switch {
	case talents > earned:
		a.Error(
			"too-many-talents",
			audit.About{talent},
			"The character has earned %s, and has %d. Remove the rest, or take another Flaw on the Creation page.",
			words.Count(earned, "Talent"),
			talents,
		)
	case talents < earned:
		a.Note("unspent", audit.About{talent}, "%s still to choose.", words.Count(earned-talents, "Talent"))
	}
	for _, t := range logged.Traits {
		if a.Level(t.ID) != t.Level {
			a.Note(
				"log-disagrees",
				audit.About{t.ID},
				"The log of the dice gives %s, which the character no longer has as it was.",
				rs.NameOf(t.ID),
			)
		}
	}
}
