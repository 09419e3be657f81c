package audit

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/internal/words"
)

func amount(t *rules.HeldTrait, effect *rules.Effect) int {
	if effect.Detail != "" && rules.IDFor(t.Detail) != rules.IDFor(effect.Detail) {
		return 0
	}
	return effect.By.At(t.Level)
}

func modifier(t *rules.HeldTrait, effect *rules.Effect) rules.Modifier {
	return rules.Modifier{Effect: effect, Source: t.Def.Name, Detail: t.Detail, Amount: amount(t, effect)}
}

// InForce lists the effects on any of the targets: those without a situation, those whose situation is one of the
// targets itself, and those whose situation is ticked.
func (a *Audit) InForce(targets ...string) []rules.Modifier {
	var found []rules.Modifier
	for i := range a.Traits {
		t := &a.Traits[i]
		for j := range t.Def.Effects {
			if effect := &t.Def.Effects[j]; !t.Ignored && a.applies(t, j, targets) && amount(t, effect) != 0 {
				found = append(found, modifier(t, effect))
			}
		}
	}
	return found
}

func (a *Audit) applies(t *rules.HeldTrait, index int, targets []string) bool {
	effect := &t.Def.Effects[index]
	switch {
	case namesAny(effect.Always, targets): // a check with a sword is attacking or defending, and never both
		return !slices.ContainsFunc(t.Def.Effects[:index], func(other rules.Effect) bool {
			return namesAny(other.Always, targets) && slices.Equal(other.By, effect.By) && other.Dice == effect.Dice &&
				other.Bend == effect.Bend && other.Detail == effect.Detail
		})
	case len(effect.On) > 0 && !namesAny(effect.On, targets):
		return false
	}
	return effect.When == "" || a.Ticked != nil && slices.Contains(a.Ticked, modifier(t, effect).Situation())
}

func namesAny(ids, targets []string) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(targets, id) })
}

// Effects gives the amounts in force on the targets, as terms to add.
func (a *Audit) Effects(targets ...string) []term.Term {
	var terms []term.Term
	for _, m := range a.InForce(targets...) {
		if m.Effect.Bend == "" {
			terms = append(terms, term.Change(m.Source, m.Amount))
		}
	}
	return terms
}

// Derive publishes a value from its base and the traits' effects on it.
func (a *Audit) Derive(id string, base term.Term) term.Term {
	return a.Publish(id, base.Plus(a.Effects(id)...))
}

// Publish adds the GM's adjustments to a finished formula, and records the value.
// It returns the term by which other values read this one.
func (a *Audit) Publish(id string, formula term.Term) term.Term {
	formula = a.Adjusted(id, formula)
	def := a.Rules.Values.Get(id)
	a.Values = append(a.Values, rules.Value{Def: def, Number: formula.Value(), Working: formula})
	return term.Number(def.Name, formula.Value())
}

// Adjusted adds the GM's adjustments of a value to its formula.
func (a *Audit) Adjusted(id string, formula term.Term) term.Term {
	var changes []term.Term
	for _, adjustment := range a.Build.Adjustments {
		if adjustment.Value == id {
			changes = append(changes, term.Change(withReason("GM", adjustment.Reason), adjustment.Amount))
		}
	}
	return formula.Plus(changes...)
}

// withReason says nothing of a missing reason, which may be a secret one.
func withReason(label, reason string) string {
	if reason == "" {
		return label
	}
	return label + " (" + reason + ")"
}

// Awards sums what the GM has awarded of a budget.
func (a *Audit) Awards(budget string) int {
	total := 0
	for _, event := range a.Build.History {
		if event.Kind == rules.Awarded && event.ID == budget {
			total += event.Amount
		}
	}
	return total
}

// Budget is what a character starts with.
func (a *Audit) Budget(id string) term.Term { return term.Number("", a.Rules.Budgets.Get(id).Amount) }

// Awarded adds to a term what the GM has awarded of a budget.
func (a *Audit) Awarded(budget string, t term.Term) term.Term {
	return t.Plus(NonZero("awards", a.Awards(budget))...)
}

// NonZero gives a change to add to a sum, or none, so that a working is free of noughts.
func NonZero(label string, n int) []term.Term {
	if n == 0 {
		return nil
	}
	return []term.Term{term.Change(label, n)}
}

// Spend publishes what is left of a budget, and returns it.
func (a *Audit) Spend(id string, whole term.Term, costs ...term.Term) int {
	left := a.Derive(id, whole.Plus(costs...)).Value()
	a.Values[len(a.Values)-1].Of = left - term.Sum(costs...).Value()
	return left
}

// Balance reports a budget that is overspent, as an error, or not yet spent, as a note.
func (a *Audit) Balance(id string, left int, unit, remedy string) {
	switch {
	case left < 0:
		a.Limit("overspent", About{id}, "%s too many spent. %s", words.Count(-left, unit), remedy)
	case left > 0 && !a.Build.Unlimited:
		a.Note("unspent", About{id}, "%s still to spend.", words.Count(left, unit))
	}
}

// StoryCredit is the cost of the trait levels gained through the story, less that of the levels lost through it.
// Added to a budget, it makes both free.
func (a *Audit) StoryCredit(cost func(def *rules.TraitDef, level int) int) int {
	var gained map[*rules.TraitDef]map[string]int // levels, by detail
	for _, event := range a.Build.History {
		def := a.Rules.Traits.Get(event.ID)
		if event.Kind != rules.Story || def == nil {
			continue
		}
		if gained == nil {
			gained = map[*rules.TraitDef]map[string]int{}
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

func storyKey(def *rules.TraitDef, subject string) string {
	if !def.Repeatable {
		return ""
	}
	return strings.ReplaceAll(rules.Fold(subject), "-", " ")
}

func levelOf(level *int) int {
	if level == nil {
		return 0
	}
	return *level
}
