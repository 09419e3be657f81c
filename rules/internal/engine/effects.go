package engine

import (
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
)

type modifier = rules.Modifier

func (e *evaluation) inForce(targets []string) []modifier {
	const perEffect = 5
	if e.Rules != e.rs && Of(e.Rules).influences != nil { // an opponent's, whose own game has compiled its effects
		own := Of(e.Rules).reading(e.Sheet)
		own.Ticked = e.Ticked
		return own.inForce(targets)
	}
	work := 0
	for i := range e.Traits {
		effects := len(e.Traits[i].Def.Effects)
		work += 1 + effects*(perEffect+effects+len(targets))
	}
	if !e.affords(work) {
		return nil
	}
	found := e.InForce(targets...)
	if e.influences == nil {
		return found
	}
	for _, b := range e.bearers() {
		for i, amount := range b.amounts {
			if amount == nil || !e.affords(perEffect+len(b.amounts)+len(targets)) {
				continue
			}
			if !e.Applies(b.Effects, i, b.detail, targets) {
				continue
			}
			if m := e.modifierOf(b, i); m.Amount != 0 {
				found = append(found, m)
			}
		}
	}
	return found
}

// modifierOf works out one of a bearer's effects.
func (e *evaluation) modifierOf(b bearer, index int) modifier {
	m := modifier{Effect: &b.Effects[index], Source: b.name, Detail: b.detail}
	if audit.SuitsDetail(m.Effect, b.detail) {
		m.Amount = e.amountOf(b, b.amounts[index])
	}
	return m
}

// listSituations adds those that the audit could not: of roles, of items, and with a formula for their amount.
func (e *evaluation) listSituations() {
	for _, b := range e.bearers() {
		outer := e.begin()
		for i, amount := range b.amounts {
			if amount == nil || b.Effects[i].When == "" {
				continue
			}
			if m := e.modifierOf(b, i); m.Amount != 0 {
				e.List(b.entry.ID, m)
			}
		}
		e.end(outer, b.entry.ID, "An effect of "+b.name)
	}
}

func allEffects(effect *gamefile.Effect) bool { return effect.Bend == "" }

func total(modifiers []modifier, counts func(*gamefile.Effect) bool) (sum int) {
	for _, m := range modifiers {
		if counts(m.Effect) {
			sum += m.Amount
		}
	}
	return sum
}

func effectsWorking(modifiers []modifier, counts func(*gamefile.Effect) bool) formula.Working {
	var changes []formula.Working
	for _, m := range modifiers {
		if counts(m.Effect) {
			changes = append(changes, formula.Change(effectLabel(m), formula.Whole(m.Amount)))
		}
	}
	return formula.Sum(changes...)
}

// effectLabel keeps an amount from being read as a level, as it would be in "Tough 5".
func effectLabel(m modifier) string {
	if m.Amount < 0 {
		return m.Source + " penalty"
	}
	return m.Source + " bonus"
}

func effectsName(label string, counts func(*gamefile.Effect) bool, inForce func(*evaluation) []modifier) name {
	return whole(label, func(e *evaluation) int { return total(inForce(e), counts) }).
		explained(func(e *evaluation) formula.Working { return effectsWorking(inForce(e), counts) })
}

// effectsWord reads the names for what traits do to a value or a check.
func (s *site) effectsWord(id string, inForce func(*evaluation) []modifier) (name, bool) {
	counts := allEffects
	switch bend, bends := strings.CutPrefix(id, "bend."); {
	case bends && s.sees("bend", bend):
		isThatBend := func(effect *gamefile.Effect) bool { return effect.Bend == bend }
		return effectsName(s.rs.Bends.Name(bend), isThatBend, inForce), true
	case id == "effects.dice" || id == "effects.flat":
		wantsDice := id == "effects.dice"
		counts = func(effect *gamefile.Effect) bool { return allEffects(effect) && effect.Dice == wantsDice }
	case id != "effects":
		return name{}, false
	}
	s.read("word", "effects")
	return effectsName("traits", counts, inForce), true
}
