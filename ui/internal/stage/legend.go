package stage

import (
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
)

// legend says what the ticks of the Setup page mean, or what to do while there are none.
func legend(s *scene.Scene) string {
	if len(s.Members) == 0 {
		return "Add characters and creatures to each side. Type a list and click Add, or use the links under the list."
	}
	var sentences []string
	if rule, err := fight.RuleOf(s.Rules); err == nil && s.IsFight() {
		sentences = append(sentences, "Surprised: that side usually loses its first turn.")
		if rule.HasMorale {
			sentences = append(sentences, "Fights to the end: nobody on that side flees or surrenders.")
		}
		sentences = append(sentences, "Back line: can only shoot or cast spells, and is shielded by the others.")
	}
	main := "Important NPC: gets a full sheet when you print the scene."
	if s.IsFight() && s.HasRule() {
		main = "Important NPC: is printed in full, and is never replaced by suggested foes."
	}
	return strings.Join(append(sentences, main), "\n")
}
