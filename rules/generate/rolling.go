package generate

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/guide"
)

// rollScores plays the creation through, with new dice until they suit the roles and the archetype.
// A character whose rolled scores were typed in stays without dice.
func (m *Maker) rollScores(roles []*gamefile.Role) error {
	const mostRestarts = 200
	isRolled := func(score rules.Score) bool {
		group := m.Rules.Groups.Get(score.Def.Group)
		return group.Roll.Given() && !group.Fixed
	}
	isTyped := func(score rules.Score) bool { return isRolled(score) && m.hasEntry(m.chosen, score.Def.ID) }
	creation := engine.Of(m.Rules).RolledCreation()
	isFromPaper := len(m.Build.Log) == 0 && slices.ContainsFunc(m.Scores, isTyped)
	if creation == nil || guide.Finished(m.Build.Log) || isFromPaper {
		return nil
	}
	least := func(id string) int {
		need := m.Archetype.Must[id]
		for _, role := range roles {
			need = max(need, role.Min[id])
		}
		return need
	}
	isUnsuitable := func(score rules.Score) bool {
		need := least(score.Def.ID)
		return isRolled(score) && (need > 0 && score.Number < need || exceeds(roles, score))
	}
	start := m.Sheet
	for restart := 0; restart < mostRestarts && !m.isLate(); restart++ {
		made, err := creation.Continue(start, func(run *guide.Run) error { return m.playOut(run, least) })
		if err != nil {
			return err
		}
		m.Sheet = made
		if !slices.ContainsFunc(made.Scores, isUnsuitable) && len(made.ErrorsSince(start)) == 0 {
			break
		}
	}
	return nil
}

func exceeds(roles []*gamefile.Role, score rules.Score) bool {
	return slices.ContainsFunc(roles, func(role *gamefile.Role) bool {
		most, capped := role.Max[score.Def.ID]
		return capped && score.Own() > most
	})
}

func (m *Maker) playOut(run *guide.Run, least func(id string) int) error {
	wanted := func(id string) float64 { return 10*float64(least(id)) + m.Weight(id, 1)*m.Random.Float64() }
	for !guide.Finished(run.Made.Log) {
		if err := run.Arrange(wanted); err != nil {
			return err
		}
		_, choices := run.Describe()
		if err := run.Choose(choices[0], m.Random); err != nil {
			return err
		}
	}
	return nil
}

// rollValues rolls those that are due.
func (m *Maker) rollValues() {
	for _, value := range m.RolledValues() {
		if _, isRolled := m.Build.RollOf(value.Def.ID); !isRolled { // one at a time, since the next may read it
			m.Sheet = m.Try(func(b *character.Build) { m.RollValue(b, value.Def, m.Random) })
		}
	}
}
