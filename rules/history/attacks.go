package history

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

// AttackDifferences says how the character's attacks differ from those of another version of it.
// It leaves out an attack that came or went with its weapon.
func AttackDifferences(s *rules.Sheet, before *rules.Sheet) []string {
	var d differences
	d.compareAttacks(before, s)
	return d.lines
}

// compareAttacks pairs attacks by name, and in their order if several have one name. It gives those that changed.
func (d *differences) compareAttacks(before, after *rules.Sheet) (changed map[string]bool) {
	changed = map[string]bool{}
	unpaired := before.Rules.Engine.Attacks(before)
	heldBefore := itemCounts(before)
	heldAfter := itemCounts(after)
	for _, attack := range after.Rules.Engine.Attacks(after) {
		at := slices.IndexFunc(unpaired, func(old rules.Attack) bool { return old.Name == attack.Name })
		if at < 0 {
			d.note(heldAfter[attack.Name] <= heldBefore[attack.Name], titleOf(attack)+" is new")
			continue
		}
		for i, figure := range attack.Figures {
			old := unpaired[at].Figures[i].Text
			d.differ(attack.Name+" "+strings.ToLower(figure.Name)+" changes", old, figure.Text)
			changed[attack.Name] = changed[attack.Name] || old != figure.Text
		}
		unpaired = slices.Delete(unpaired, at, at+1)
	}
	for _, attack := range unpaired {
		d.note(heldAfter[attack.Name] >= heldBefore[attack.Name], titleOf(attack)+" is gone")
	}
	return changed
}

func titleOf(a rules.Attack) string { return words.WithDetail("Attack", a.Name) }

// itemCounts says how many of the character's items have each name.
func itemCounts(s *rules.Sheet) map[string]int {
	counts := map[string]int{}
	for i := range s.Build.Items {
		counts[strings.TrimSpace(s.Rules.ItemName(&s.Build.Items[i]))]++
	}
	return counts
}
