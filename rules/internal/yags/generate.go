package yags

import (
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/npc"
)

func (System) Complete(start *rules.Sheet, archetype *rules.ArchetypeDef, random *rand.Rand) (*rules.Sheet, error) {
	m := npc.New(start, archetype, random)
	attributes := m.Open(m.Rules.Scores.Entries(), "attribute")
	bought := slices.Concat(attributes, m.Open(m.Rules.Traits.Entries(), "bought"))
	negative := m.Open(m.Rules.Traits.Entries(), "negative")
	m.Require(slices.Concat(negative, bought))

	weaknesses := slices.Concat(attributes, negative)
	for taken, wanted := 0, random.IntN(3); taken < wanted || taken < len(weaknesses) && m.Value(points).Number < 0; taken++ {
		id := m.Pick(weaknesses, func(id string) float64 {
			if m.Rules.Scores.Get(id) == nil {
				return m.Weight(id, 0.5)
			}
			if m.Weight(id, 0) > 0 || m.Score(id) <= lowestPriced { // a strength of the archetype is never its weakness
				return 0
			}
			return 1
		})
		if slices.Contains(attributes, id) {
			m.Set(id, m.Score(id)-1)
			bought = slices.DeleteFunc(bought, func(other string) bool { return other == id })
		} else if id != "" {
			m.Set(id, m.Level(id)+1)
		}
	}
	m.Spend(points, 0, bought, func(id string) (int, float64) {
		level := m.Level(id) + 1
		if m.Rules.Scores.Get(id) != nil {
			return level, m.Weight(id, 0.5) / float64(max(level-3, 1))
		}
		return level, m.Weight(id, 0.5) / float64(level)
	})
	return m.Finish()
}
