package engine

import (
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
)

// compileRolls compiles the dice of the values that are rolled once. They are rolled for a finished sheet, so they can
// be part of no circle.
func (g *Game) compileRolls() {
	for _, v := range g.values {
		if !v.def.Roll.Given() {
			continue
		}
		s := g.site("value", v.def.ID)
		if g.procedure.Creation != nil { // which keeps its own moves in the same log
			s.fail("roll", mistake.HasOwnCreation, g.rs.Name)
			continue
		}
		s.grammar.Dice = true
		v.roll = s.optional("roll", v.def.Roll)
		g.generatorFormulas[s.entry.At("roll")] = v.roll
		g.rolled = append(g.rolled, v)
	}
}

// DiceOf implements [rules.Engine].
func (g *Game) DiceOf(s *rules.Sheet, def *gamefile.Value) string {
	return g.reading(s).diceOf(g.valueOf[def.ID])
}

func (e *evaluation) diceOf(v *value) string {
	if v.roll == nil || !v.roll.IsPlain() {
		return v.def.Roll.Text
	}
	return v.roll.Plain(&e.env)
}

// addedRoll is what a value's dice have given, unless its formula puts that somewhere itself.
func (v *value) addedRoll(e *evaluation) int {
	if v.roll == nil || v.placesRoll {
		return 0
	}
	return e.rolledFor(v.def.ID)
}

func (v *value) rollWorking(e *evaluation) formula.Working {
	if _, isRolled := e.Build.RollOf(v.def.ID); v.roll != nil && !isRolled && !v.def.Formula.Given() {
		return formula.Named("not rolled yet, so", formula.Whole(v.addedRoll(e)))
	}
	return formula.Change("rolled", formula.Whole(v.addedRoll(e)))
}

func (e *evaluation) noteDueRolls() {
	for _, v := range e.rolled {
		_, isRolled := e.Build.RollOf(v.def.ID)
		_, isSet := e.Build.Set[v.def.ID]
		if !isRolled && !isSet && !e.Values[v.index].Hidden && e.Build.Line == nil {
			e.Note(rules.RollDue, audit.About{v.def.ID},
				"%s has not been rolled yet, and counts as 0. Roll %s, or type what your own dice show.",
				v.def.Name, e.reading(e.Sheet).diceOf(v))
		}
	}
}

// withBestRolls gives a sheet in which each rolled value has had the highest that its dice can give.
func (g *Game) withBestRolls(s *rules.Sheet) *rules.Sheet {
	if g.rolled == nil {
		return s
	}
	return s.Try(func(b *character.Build) {
		e := g.reading(s)
		for _, v := range g.rolled {
			if odds, err := v.roll.Odds(&e.env); err == nil && len(odds.Outcomes) > 0 {
				b.SetRoll(v.def.ID, odds.Outcomes[len(odds.Outcomes)-1].Number, "")
			}
		}
	})
}
