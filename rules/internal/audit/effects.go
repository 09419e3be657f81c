package audit

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// SuitsDetail reports whether an effect is for a trait with that free text.
func SuitsDetail(effect *gamefile.Effect, detail string) bool {
	return effect.Detail == "" || words.IDFor(detail) == words.IDFor(effect.Detail)
}

// amount is 0 for a formula, which only the engine can work out.
func amount(t *rules.HeldTrait, effect *gamefile.Effect) int {
	if !SuitsDetail(effect, t.Detail) {
		return 0
	}
	return effect.By.At(t.Level)
}

func modifier(t *rules.HeldTrait, effect *gamefile.Effect) rules.Modifier {
	return rules.Modifier{Effect: effect, Source: t.Def.Name, Detail: t.Detail, Amount: amount(t, effect)}
}

// InForce lists the effects of traits that apply to any of the targets, and whose amounts are plain numbers.
func (a *Audit) InForce(targets ...string) []rules.Modifier {
	var found []rules.Modifier
	for i := range a.Traits {
		t := &a.Traits[i]
		for j := range t.Def.Effects {
			effect := &t.Def.Effects[j]
			if !t.Ignored && a.Applies(t.Def.Effects, j, t.Detail, targets) && amount(t, effect) != 0 {
				found = append(found, modifier(t, effect))
			}
		}
	}
	return found
}

// Applies reports whether one of an entry's effects counts in any of the targets. It does if it has no situation, if
// its situation is one of the targets itself, or if its situation is ticked.
func (a *Audit) Applies(effects []gamefile.Effect, index int, detail string, targets []string) bool {
	effect := &effects[index]
	switch {
	case namesAny(effect.Always, targets): // a check with a sword is attacking or defending, and never both
		return !slices.ContainsFunc(effects[:index], func(other gamefile.Effect) bool {
			return namesAny(other.Always, targets) && other.By.Equal(effect.By) && other.Dice == effect.Dice &&
				other.Bend == effect.Bend && other.Detail == effect.Detail
		})
	case len(effect.On) > 0 && !namesAny(effect.On, targets):
		return false
	}
	if effect.When == "" || a.Ticked == nil {
		return effect.When == ""
	}
	m := rules.Modifier{Effect: effect, Detail: detail}
	return namesAny(a.Ticked, []string{m.SituationID(), m.Situation()})
}

func namesAny(ids, targets []string) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(targets, id) })
}

// WithReason says nothing of a missing reason, which may be a secret one.
func WithReason(label, reason string) string {
	if reason == "" {
		return label
	}
	return label + " (" + reason + ")"
}

// Awards sums what the GM has awarded of a budget.
func (a *Audit) Awards(budget string) int {
	total := 0
	for _, event := range a.Build.History {
		if event.Kind == character.Awarded && event.ID == budget {
			total += event.Amount
		}
	}
	return total
}

// StoryCredit is the cost of the trait levels gained through the story, less that of the levels lost through it.
// Added to a budget, it makes both free.
func (a *Audit) StoryCredit(cost func(def *gamefile.Trait, level int) int) int {
	var gained map[*gamefile.Trait]map[string]int // levels, by detail
	for _, event := range a.Build.History {
		def := a.Rules.Traits.Get(event.ID)
		if event.Kind != character.Story || def == nil {
			continue
		}
		if gained == nil {
			gained = map[*gamefile.Trait]map[string]int{}
		}
		if gained[def] == nil {
			gained[def] = map[string]int{}
		}
		gained[def][storyKey(def, event.Detail)] += levelOf(event.To) - levelOf(event.From)
	}
	credit := 0
	for def, byDetail := range gained {
		for detail, levels := range byDetail {
			held := 0
			for _, t := range a.Traits {
				if t.Def == def && !t.Ignored && storyKey(def, t.Subject) == detail {
					held = t.Level
				}
			}
			credit += cost(def, held) - cost(def, min(max(held-levels, 0), len(def.Levels)))
		}
	}
	return credit
}

func storyKey(def *gamefile.Trait, subject string) string {
	if !def.Repeatable {
		return ""
	}
	return strings.ReplaceAll(words.Fold(subject), "-", " ")
}

func levelOf(level *int) int {
	if level == nil {
		return 0
	}
	return *level
}
