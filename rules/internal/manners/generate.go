package manners

import (
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/npc"
)

func (System) Complete(start *rules.Sheet, archetype *gamefile.Archetype, random *rand.Rand) (*rules.Sheet, error) {
	m := npc.New(start, archetype, random)
	for _, h := range halves {
		abilities := m.Open(m.Rules.Scores.Entries(), h.Groups...)
		m.Require(abilities)
		m.Spend(h.pointsLeft, 0, abilities, func(id string) (int, float64) {
			usual := 1.0
			if m.Rules.Scores.Get(id).Group == "spell" {
				usual = 0.001
			}
			level := m.Score(id) + 1
			return level, m.Weight(id, usual) / float64(max(level-1, 1)*max(level-2, 1))
		})
	}
	for _, h := range halves {
		for tries := 0; len(h.descriptors(m.Sheet)) < h.starting(m.Rules) && tries < 50; tries++ {
			addDescriptor(m, h)
		}
	}
	return m.Finish()
}

// addDescriptor favours the best abilities, and gives a caster one magical Trait.
func addDescriptor(m *npc.Maker, h half) {
	id := m.Pick(m.Rules.Scores.IDs(), func(id string) float64 {
		if !h.has(&m.Rules.Scores.Get(id).Entry) {
			return 0
		}
		weight := float64(m.Score(id)*m.Score(id)*m.Score(id)) * max(m.Weight(id, 1), 1)
		if slices.ContainsFunc(m.Traits, func(t rules.HeldTrait) bool { return t.ID == id }) {
			weight /= 20
		}
		return weight
	})
	if id == "" {
		return
	}
	trait := character.Trait{ID: id, Level: 1, Detail: m.Example(id, m.Rules.Scores.Get(id).Examples)}
	caster := slices.ContainsFunc(m.Scores, func(s rules.Score) bool { return s.Def.Group == "spell" && s.Number >= 2 })
	if caster && h.Descriptor == "Trait" && !slices.ContainsFunc(m.Traits, func(t rules.HeldTrait) bool { return t.Magical }) {
		trait.Magical, trait.Detail = true, m.Example("", m.Rules.Names.Get("magical-trait").Parts)
	}
	m.Attempt(func(b *character.Build) { b.Traits = append(b.Traits, trait) })
}
