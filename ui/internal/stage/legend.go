package stage

import (
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
)

// legend says what the ticks of the Setup page mean, or what to do while there are none.
func legend(s *scene.Scene) string {
	if len(s.Members) == 0 {
		return "Add characters and creatures to each side. Type in a box and click Add, or use the links under it."
	}
	var sentences []string
	if rule, err := fight.RuleOf(s.Rules); err == nil && s.IsFight() {
		sentences = append(sentences, "Tick “Surprised” for a side that is caught off guard.")
		if rule.HasMorale {
			sentences = append(sentences, "Tick “Never flees” for a side that fights to the last.")
		}
		sentences = append(sentences, "Tick “Back line” for someone who shoots or casts spells from behind the others.",
			"Click a fighter's tactics to change what they do in the simulated fights.")
	}
	return strings.Join(sentences, "\n")
}
