package rules

import "fmt"

// Missing lists the requirements of the role that a character does not meet, as in "Courage 12 or more (now 10)".
func (r *RoleDef) Missing(s *Sheet) []string {
	var missing []string
	for _, score := range s.Scores {
		if least, limited := r.Min[score.Def.ID]; limited && score.Number < least {
			missing = append(missing, fmt.Sprintf("%s %d or more (now %d)", score.Def.Name, least, score.Number))
		}
		if most, limited := r.Max[score.Def.ID]; limited && score.Number > most {
			missing = append(missing, fmt.Sprintf("%s %d or less (now %d)", score.Def.Name, most, score.Number))
		}
	}
	return missing
}
