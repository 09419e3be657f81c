// Package rolled is the creation of a game whose scores are rolled, and then assigned.
package rolled

import (
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/guide"
	"traitsmith/rules/words"
)

// Group is a group of scores, each of which gets one roll.
type Group struct {
	ID      string
	Roll    string
	InOrder bool
	Results []int // all that the roll can give, lowest first
}

// Arrange is the last step. Each of the others rolls a group.
const Arrange = "arrange"

// Dice the groups in turn.
func Creation(groups []Group) guide.Game {
	return func(rs *rules.RuleSet, made *character.Build) guide.Machine {
		return &machine{rs: rs, made: made, groups: groups}
	}
}

type machine struct {
	rs     *rules.RuleSet
	made   *character.Build
	groups []Group
	rolled int
}

func (m *machine) At() string {
	if m.rolled == len(m.groups) {
		return Arrange
	}
	return "roll-" + m.groups[m.rolled].ID
}

func (m *machine) Describe() (rules.Step, []string) {
	if m.At() != Arrange {
		group := m.groups[m.rolled]
		prompt := "Roll %s for each. You assign the rolls afterwards."
		if group.InOrder {
			prompt = "Roll %s for each, in order."
		}
		title := "Roll the " + m.rs.Groups.Get(group.ID).Plural
		return rules.Step{Title: title, Prompt: fmt.Sprintf(prompt, group.Roll)}, []string{"roll"}
	}
	step := rules.Step{Title: "Keep the rolls", Prompt: "Each score gets its roll in the order rolled."}
	for _, group := range m.groups {
		if !group.InOrder {
			step.Title = "Assign the rolls"
			step.Prompt = "Choose which roll goes to which score."
			step.Pools = append(step.Pools, guide.Pool(m.rs, m.made, group.ID))
		}
	}
	return step, []string{rules.Finish}
}

func (m *machine) Offer(choice string) (rules.Offer, bool) {
	if m.At() == Arrange {
		return rules.Offer{Label: "Finish"}, choice == rules.Finish
	}
	group := m.groups[m.rolled]
	count := len(guide.Pool(m.rs, m.made, group.ID).Scores)
	return rules.Offer{
		Label: fmt.Sprintf("Roll %s (%s)", group.Roll, words.Count(count, "time")),
		Dice:  count,
		Each:  group.Roll,
	}, choice == "roll"
}

// Gives implements [guide.Roller].
func (m *machine) Gives(roll int) bool {
	_, possible := slices.BinarySearch(m.groups[m.rolled].Results, roll)
	return possible
}

func (m *machine) Apply(move character.Move) string {
	switch move.Choice {
	case rules.Assign:
		return guide.Assign(m.rs, m.made, move.Scores)
	case rules.Finish:
		return "Finished."
	}
	group := m.rs.Groups.Get(m.groups[m.rolled].ID)
	rolls := slices.Clone(move.Dice)
	for i, roll := range rolls {
		rolls[i] = min(max(roll, group.Min), group.Max)
	}
	guide.Deal(m.rs, m.made, group.ID, rolls)
	m.rolled++
	return group.Plural + " " + words.Numbers(rolls) + "."
}
