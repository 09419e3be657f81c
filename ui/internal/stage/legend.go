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
		sentences = append(sentences, "A surprised side usually loses its first turn.")
		if rule.HasMorale {
			sentences = append(sentences, "A side that fights to the end never flees or surrenders.")
		}
		sentences = append(sentences,
			"The back line can only shoot or cast spells, and is safe from melee while the front line stands.")
	}
	main := "A main character is printed as a full sheet."
	if s.IsFight() && s.HasRule() {
		main = "A main character is printed as a full sheet, and is kept when you make the fight easier or harder."
	}
	return strings.Join(append(sentences, main), " ")
}
