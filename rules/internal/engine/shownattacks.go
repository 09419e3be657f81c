package engine

import "traitsmith/rules"

// Attacks gives the figures of a character's lines as they are shown, the typed one first.
func (g *Game) Attacks(s *rules.Sheet) (attacks []rules.Attack) {
	e := g.over(s)
	for _, line := range e.lines() {
		attack := rules.Attack{Name: line.Name}
		for i, text := range e.lineRow(line).Cells {
			attack.Figures = append(attack.Figures, rules.Fact{Name: AttackColumns[i], Text: text})
		}
		attacks = append(attacks, attack)
	}
	return attacks
}
