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
		sentences = append(sentences, "Tick “Surprised” for a side that is caught off guard.")
		if rule.HasMorale {
			sentences = append(sentences, "Tick “Fights to the end” if nobody on a side flees or surrenders.")
		}
		sentences = append(sentences, "Tick “Back line” for someone who shoots or casts spells from behind the others.")
	}
	main := "Tick “Important NPC” to print someone's full sheet with the scene."
	if s.IsFight() && s.HasRule() {
		main = "Tick “Important NPC” to print a full sheet, and to keep that NPC if you make the fight easier."
	}
	return strings.Join(append(sentences, main), "\n")
}
