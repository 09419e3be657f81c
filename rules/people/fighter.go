package people

import (
	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
)

// IsFighter reports whether a character is fitted out for a fight: it is a stat block, or it has a weapon and also
// armour, spells or a second weapon. A knife in the belt does not make a fighter.
func IsFighter(s *rules.Sheet) bool {
	if s.Build.StatBlock || s.Build.Line != nil {
		return true
	}
	isArmed := false
	inUse := 0
	for _, item := range s.Build.Items {
		isArmed = isArmed || engine.Of(s.Rules).IsWeaponList(item.List)
		if item.List != gamefile.CarriedList {
			inUse++
		}
	}
	return isArmed && inUse > 1
}
