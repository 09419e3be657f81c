package generate

import (
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/guide"
)

// DiceProcedure is a creation with dice of a game's own, such as The Dark Eye's. The generator buys nothing in such a game.
type DiceProcedure interface {
	// Generate plays the creation through as a player would, and then the dice that are due after it.
	Generate(*Maker) error
}

// complete fills in scores, roles, traits and skills. If the character is not legal, its error says what is in the way.
func (m *Maker) complete() (*rules.Sheet, error) {
	fillIn := (*Maker).rollAndBuy
	if procedure, hasOwn := m.Rules.Creation.(DiceProcedure); hasOwn {
		fillIn = procedure.Generate
	}
	if err := fillIn(m); err != nil {
		return nil, err
	}
	if m.isLate() {
		return nil, fmt.Errorf("no character of %s can be made, because %w", m.Rules.Name, formula.ErrTooSlow)
	}
	made := m.Try(m.answerQuestions)
	if !made.Legal() {
		return nil, fmt.Errorf("the character cannot be made legal: %s", made.Errors()[0].Message)
	}
	return made, nil
}

// rollAndBuy has the steps in their order. What each does follows from the game's groups.
func (m *Maker) rollAndBuy() error {
	roles := m.pickRoles()
	if err := m.rollScores(roles); err != nil {
		return err
	}
	m.TakeScoresAndRoles(roles...)
	m.MeetRequirements()
	m.takeRequired()
	m.meetRules()
	budgets := m.budgetsInOrder()
	for _, budget := range budgets {
		m.takeWeaknesses(budget)
		m.takeRequired()
		m.raiseFavourite(budget)
		m.stockLists()
		m.spend(budget, m.canUse)
	}
	for _, group := range m.Rules.Groups.All() {
		if m.budgetOf(group) == "" && (group.Of == "trait" || group.Of == "skill") {
			m.takeAFew(group)
		}
		if group.Descriptor != "" && !group.Fixed {
			m.addDescriptors(group)
		}
	}
	m.takeRequired()
	for _, budget := range budgets { // a later purchase may have added to an earlier budget, or allowed more
		m.takeFamiliarities(budget)
		m.spend(budget, func(*rules.Sheet) bool { return true })
	}
	return nil
}

// budgetOf is the id of the value that says what is left to spend on a group, or "".
func (m *Maker) budgetOf(group *gamefile.Group) string {
	if budget := m.Rules.Budgets.Get(group.Budget); budget != nil && budget.Left != nil {
		return budget.Left.ID
	}
	return ""
}

// budgetsInOrder puts those for scores first, since the amounts of the others mostly follow from the scores.
func (m *Maker) budgetsInOrder() (budgets []string) {
	for _, forScores := range []bool{true, false} {
		for _, group := range m.Rules.Groups.All() {
			budget := m.budgetOf(group)
			if budget != "" && (group.Of == "score") == forScores && !slices.Contains(budgets, budget) {
				budgets = append(budgets, budget)
			}
		}
	}
	return budgets
}

// pickRoles lists the roles to aim for: the character's, the archetype's, and one of each group that takes just one.
func (m *Maker) pickRoles() (roles []*gamefile.Role) {
	isFilled := func(group string) bool {
		return slices.ContainsFunc(roles, func(role *gamefile.Role) bool { return role.Group == group })
	}
	for _, id := range slices.Concat(m.Build.Roles, m.Archetype.Roles) {
		if role := m.Rules.Roles.Get(id); role != nil && !(m.Rules.Groups.Get(role.Group).Single && isFilled(role.Group)) {
			roles = append(roles, role)
		}
	}
	for _, group := range m.Rules.Groups.All() {
		if group.Of != "role" || group.Fixed || isFilled(group.ID) || !group.Single && m.Random.IntN(2) == 0 {
			continue
		}
		if ids := m.Choosable(m.Rules.Roles.Entries(), group.ID); ids != nil {
			roles = append(roles, m.Rules.Roles.Get(oneOf(m.Random, ids)))
		}
	}
	return roles
}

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
	if creation == nil || guide.Finished(m.Build.Log) || len(m.Build.Log) == 0 && slices.ContainsFunc(m.Scores, isTyped) {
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
		return capped && score.Number > most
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

// TakeScoresAndRoles gives a number to each score that is neither bought nor rolled, and then takes some roles.
func (m *Maker) TakeScoresAndRoles(roles ...*gamefile.Role) {
	m.listOptions()
	for _, o := range m.options {
		if o.group.Of == "score" && o.budget == "" {
			level := m.middling(o.group)
			if m.Weight(o.id, 1) > 2 {
				level = max(level, m.middling(o.group))
			}
			m.Set(o.id, level)
		}
	}
	for _, role := range roles {
		m.takeRole(role)
	}
}

// takeRole moves the scores as the role needs. It may overspend, which weaknesses then make up for.
func (m *Maker) takeRole(role *gamefile.Role) {
	next := m.Try(func(b *character.Build) {
		for _, o := range m.options {
			if least, limited := role.Min[o.id]; limited && m.Score(o.id) < least {
				b.Scores[o.id] = least
			}
			if most, limited := role.Max[o.id]; limited && m.Score(o.id) > most {
				b.Scores[o.id] = most
			}
		}
		if role.ID != "" && !slices.Contains(b.Roles, role.ID) {
			b.SetRole(role.ID, true)
		}
	})
	isExclusion := func(p rules.Problem) bool { return p.Code == "exclusion" }
	if next.MissingFor(role) == nil && !slices.ContainsFunc(next.ErrorsSince(m.Sheet), isExclusion) {
		m.Sheet = next
	}
}
