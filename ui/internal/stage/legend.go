package stage

import (
	"cmp"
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
		surprise := cmp.Or(s.Rules.Conditions.Get("surprised").About, "Loses their first turn.")
		sentences = append(sentences, "“Surprised”: "+surprise)
		if rule.HasMorale {
			sentences = append(sentences, "Untick “Never flees”, and fighters who are losing may flee or surrender.")
		}
		sentences = append(sentences,
			"“Back line” is for archers and casters. They are safe from melee while their front line holds.")
	}
	return strings.Join(sentences, "\n")
}
