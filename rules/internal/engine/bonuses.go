package engine

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
)

// compileBonus lets a bonus read only what is known before the scores are.
func (s *site) compileBonus(score string, def gamefile.LevelAmount) *amount {
	place := s.entry.At("bonuses").Of(score)
	s.early = true
	a := s.compileAmount(place, s.rs.Writer(s.entry, "bonuses", score), def)
	s.early = false
	if late := s.firstReadBeyond("score", "role", "trait", "list"); late != "" {
		s.mistakes.Report(place, mistake.New(mistake.BonusReads, late))
		return &amount{}
	}
	return a
}

// firstReadBeyond is the id of the first thing that the formulas read and that is of none of some kinds, or empty.
func (s *site) firstReadBeyond(kinds ...string) string {
	for _, read := range s.reads {
		kind := read.Kind
		if kind == "group" {
			kind = s.rs.Groups.Get(read.ID).Of
		}
		if kind != "part" && !slices.Contains(kinds, kind) {
			return read.ID
		}
	}
	return ""
}

// AddBonuses implements [audit.Formulas]. Each bonus reads the scores with those that came before it.
func (g *Game) AddBonuses(a *audit.Audit) {
	if !g.hasBonuses {
		return
	}
	e := g.reading(a.Preview())
	for _, b := range e.bearers() {
		for i := 0; i < len(a.Scores) && len(b.bonuses) > 0 && e.affords(5); i++ {
			score := &a.Scores[i] // which the preview shares
			if bonus := b.bonuses[score.Def.ID]; bonus != nil {
				e.addBonus(score, rules.Bonus{Source: b.name, Amount: e.amountOf(b, bonus)})
			}
		}
		if !e.reportEarlyFault(a, b.entry.ID, "A bonus of "+b.name) {
			return
		}
	}
}

// reportEarlyFault reports any fault of a formula that is worked out while the build is read, and whether to go on.
func (e *evaluation) reportEarlyFault(a *audit.Audit, id, title string) (hasTimeLeft bool) {
	fault := e.env.Fault
	if fault != nil {
		code, message := problemOf(fault)
		a.Error(code, audit.About{id}, message, title, fault)
	}
	e.env.Fault = nil
	return fault != formula.ErrTooSlow
}

func (e *evaluation) addBonus(score *rules.Score, bonus rules.Bonus) {
	if bonus.Amount != 0 {
		score.Number += bonus.Amount
		score.Bonuses = append(score.Bonuses, bonus)
		clear(e.spans) // the sets that have been gathered hold the old number
	}
}

// ownLevel is a member's level, or a score without its bonuses.
func (e *evaluation) ownLevel(m member) int {
	if m.kind == scoreKind && m.index >= 0 {
		return e.Scores[m.index].Own()
	}
	return m.level
}

func (e *evaluation) ownScore(id string) int {
	if !e.affords(len(e.Scores)) {
		return 0
	}
	return e.OwnScore(id)
}
