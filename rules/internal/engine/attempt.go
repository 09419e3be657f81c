package engine

import (
	"cmp"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// attempt is a check in its circumstances, for one side.
type attempt struct {
	offered
	skill            chosenSkill
	target, modifier int
	targets          []string // what an effect on it can name
	values           []string // that it reads, and whose ticked effects it counts
}

type chosenSkill struct {
	title string
	level int
}

// attemptAt makes a check the one that formulas read.
func (e *evaluation) attemptAt(o offered) {
	a := &attempt{offered: o, targets: slices.Clone(o.on), values: o.values}
	e.attempt = a
	e.this = cmp.Or(o.this, nobody)
	e.line = o.line
	if o.score != nil {
		e.attemptOn(o.score.ID, true)
	}
	if e.this.kind == skillKind {
		e.attemptWith(e.this)
		e.attemptOn(e.used(e.this, 1).entry.ID, o.readsScore)
	}
	for _, id := range []string{o.id, o.check.ID} {
		e.attemptOn(id, a.readsValue(id))
	}
}

// readsValue reports whether the check, or the line that it is made with, takes a value as the sheet has it.
func (a *attempt) readsValue(id string) bool {
	inLine := a.line != nil && slices.Contains(a.line.way.valuesRead, id)
	return a.value == nil && (inLine || slices.Contains(a.valuesRead, id) || slices.Contains(a.values, id))
}

// attemptOn lets the effects on an id count. If the check reads a value of that id, the value holds them already.
func (e *evaluation) attemptOn(id string, isRead bool) {
	a := e.attempt
	if isRead && e.valueOf[id] != nil {
		a.values = append(slices.Clip(a.values), id)
	} else {
		a.targets = append(a.targets, id)
	}
}

func (e *evaluation) attemptWith(skill member) {
	e.this = skill
	e.attempt.targets = append(e.attempt.targets, skill.entry.ID)
	if target := e.group(skill.entry.Group).Target; target != "" {
		e.attempt.targets = append(e.attempt.targets, target)
	}
}

// attempting prepares one side of an attempt.
func (g *Game) attempting(s *rules.Sheet, o offered, asked rules.Attempt) (*evaluation, error) {
	e := g.reading(s)
	e.Ticked = asked.Ticked
	e.conditions = asked.Conditions
	e.attemptAt(o)
	e.attempt.target = *asked.Target
	e.attempt.modifier = asked.Modifier
	if asked.With == "" {
		return e, nil
	}
	def, skill, err := g.findSkill(s, o.Skills, asked.With)
	if err != nil {
		return nil, err
	}
	e.attempt.skill = skill
	e.attemptWith(e.skillMember(def))
	return e, nil
}

// choiceID tells skills with the same id apart, as in "knowledge:trade-routes".
func choiceID(skill rules.HeldSkill) string {
	if detail := words.IDFor(skill.Detail); audit.Specified(skill.Def) && detail != "" {
		return skill.ID + ":" + detail
	}
	return skill.ID
}

// findSkill finds the skill that is to be added to a check, by its id with or without a detail.
func (g *Game) findSkill(s *rules.Sheet, groups []string, wanted string) (*gamefile.Skill, chosenSkill, error) {
	var def *gamefile.Skill
	var chosen chosenSkill
	var matches []string
	for _, skill := range s.Skills {
		isWanted := skill.ID == wanted || choiceID(skill) == wanted
		if isWanted && !skill.Ignored && slices.Contains(groups, skill.Def.Group) {
			def = skill.Def
			chosen = chosenSkill{skill.Title(), skill.Level}
			matches = append(matches, choiceID(skill))
			if choiceID(skill) == wanted {
				return def, chosen, nil
			}
		}
	}
	if len(matches) > 1 {
		return nil, chosen, fmt.Errorf("the character has that skill several times; say which: %s", words.Or(matches))
	} else if matches != nil {
		return def, chosen, nil
	}
	isElsewhere := func(id string) bool { return !slices.Contains(groups, g.rs.Skills.Get(id).Group) }
	known := slices.DeleteFunc(g.rs.Skills.IDs(), isElsewhere)
	if def := g.rs.Skills.Get(wanted); def != nil && slices.Contains(groups, def.Group) {
		return def, chosenSkill{title: def.Name + " (unskilled)"}, nil
	}
	return nil, chosen, fmt.Errorf("%s has no skill %q for this check.%s Its skills are %s",
		g.rs.Name, wanted, words.Suggest(wanted, known), words.And(known))
}

func (e *evaluation) usualTarget() int {
	switch c := e.attempt.check; {
	case c.target != nil:
		return min(max(c.target.Whole(&e.env), -limit.Number), limit.Number)
	case len(c.Targets) > 0:
		return c.Targets[0].At
	}
	return 0
}

// scoreWithBonuses is the value of the score's id, if there is one, since that has what roles and traits add.
func (e *evaluation) scoreWithBonuses(id string) int {
	if v := e.valueOf[id]; v != nil {
		return e.value(v)
	}
	return e.score(id)
}

func (e *evaluation) chosenScore() int { return e.scoreWithBonuses(e.attempt.score.ID) }

func (e *evaluation) chosenSkill() formula.Working {
	if e.attempt.skill.title == "" {
		return formula.Sum()
	}
	return formula.Named(e.attempt.skill.title, formula.Whole(e.attempt.skill.level))
}

// checkEffects lists what traits do to the attempt.
// Of those on the values that it reads, only the ticked are not counted yet.
func (e *evaluation) checkEffects() []modifier {
	a := e.attempt
	effects := e.inForce(a.targets)
	if a.values == nil || e.Ticked == nil {
		return effects
	}
	for _, m := range e.inForce(a.values) {
		inValue := m.Effect.When == "" || overlap(m.Effect.Always, a.values)
		if !inValue && !slices.Contains(effects, m) {
			effects = append(effects, m)
		}
	}
	return effects
}

func (e *evaluation) checkModifier() int {
	if e.attempt.placesEffects {
		return e.attempt.modifier
	}
	return total(e.checkEffects(), allEffects) + e.attempt.modifier
}

func (e *evaluation) checkModifierWorking() formula.Working {
	typed := formula.Change("modifier", formula.Whole(e.attempt.modifier))
	if e.attempt.placesEffects {
		return typed
	}
	return formula.Sum(effectsWorking(e.checkEffects(), allEffects), typed)
}

// situations lists those that could be ticked, if the check would count them.
func (e *evaluation) situations() []rules.Situation {
	if a := e.attempt; a.readsModifier || a.placesEffects {
		return e.Situations(slices.Concat(a.targets, a.values)...)
	}
	return nil
}

// Stance is what one side brings to a check that a procedure works out.
type Stance struct {
	Sheet      *rules.Sheet
	Total      formula.Working
	Effects    []rules.Modifier
	Situations []rules.Situation
}

func (e *evaluation) stance() *Stance {
	return &Stance{e.Sheet, e.attempt.total.Working(&e.env).Down(), e.checkEffects(), e.situations()}
}

// Bends names the bends that are in force, as sentences to follow a working.
func (s *Stance) Bends(whose string) (sentences string) {
	for _, m := range s.Effects {
		if m.Effect.Bend != "" && len(sentences) <= words.LongestSentence {
			sentences += fmt.Sprintf(" %s%s: %s.", whose, m.Source, s.Sheet.Rules.Bends.Name(m.Effect.Bend))
		}
	}
	return words.Cut(sentences, words.LongestSentence)
}
