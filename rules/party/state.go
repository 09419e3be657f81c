package party

import (
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
)

// Ailments names a character's lasting conditions, and says first if its wounds keep it out of any fight.
func Ailments(s *rules.Sheet) string {
	lasting := display.Lasting(s)
	if len(s.Build.Lost) > 0 && fight.AtRest(s).ChanceToFall() >= 1 {
		return strings.TrimSuffix("Incapacitated, "+lasting, ", ")
	}
	return lasting
}
