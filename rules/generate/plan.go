package generate

import (
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
)

// DiceProcedure is a creation with dice of a game's own, such as The Dark Eye's. The generator buys nothing in such a
// game.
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
	m.makeChoices()
	m.meetRules()
	budgets := m.budgetsInOrder()
	for _, budget := range budgets {
		if !m.paysForScores(budget) { // the dice may follow from the scores, and this budget from the dice
			m.rollValues()
		}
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
	m.makeChoices() // a level may have been bought, or an option may have got what it needs
	m.rollValues()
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
			if most, limited := role.Max[o.id]; limited && m.OwnScore(o.id) > most {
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
