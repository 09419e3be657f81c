package generate

import (
	"cmp"
	"math"
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
)

// takeFromKit takes one of a kit's items, or none. Weights that the GM has given count for more than skill does.
func (m *Maker) takeFromKit(kit gamefile.KitItem) {
	switch {
	case len(kit.Weights) > 0:
		m.takeFirst(m.kitItems(kit, m.drawByWeight(kit)))
	case kit.Nothing == 0 || m.Random.IntN(kit.Nothing+len(kit.Names)) >= kit.Nothing:
		m.takeBest(m.kitItems(kit, m.Random.Perm(len(kit.Names))))
	}
}

// drawByWeight draws the indexes of a kit's names one after another, until it draws nothing. A later one is taken only
// if the rules refuse those before it.
func (m *Maker) drawByWeight(kit gamefile.KitItem) (order []int) {
	turnOf := func(weight int) float64 { // the earliest of such random waits is each one's as often as its weight says
		if weight == 0 {
			return math.Inf(1)
		}
		return m.Random.ExpFloat64() / float64(weight)
	}
	nothing := turnOf(kit.Nothing)
	turns := make([]float64, len(kit.Names))
	for at := range turns {
		turns[at] = turnOf(kit.Weight(at))
		if turns[at] < nothing {
			order = append(order, at)
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(turns[a], turns[b]) })
	return order
}

// kitItems lists some of what a kit offers: the catalogue's items where it has them, or else bare names.
func (m *Maker) kitItems(kit gamefile.KitItem, order []int) (items []character.Item) {
	for _, at := range order {
		item := character.Item{List: kit.List, Name: kit.Names[at]}
		if def := m.generator.catalogue.find(kit.List, item.Name); def != nil {
			item = character.Item{List: kit.List, ID: def.ID}
		} else if m.Rules.Items.Has(item.Name) { // it is banned
			continue
		} else if kit.Skill != "" && slices.Contains(m.Rules.Lists.Get(kit.List).Columns, "skill") {
			item.Fields = map[string]string{"skill": m.Rules.NameOf(kit.Skill)}
		}
		items = append(items, item)
	}
	return items
}
