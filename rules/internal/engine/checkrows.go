package engine

import (
	"cmp"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// inGeneral explains each name by its label alone, so that a check reads as a rule.
type inGeneral struct{ *evaluation }

func (g inGeneral) Explain(ref formula.Ref, each formula.Member) formula.Working {
	if label := g.names[ref].label; label != "" {
		return formula.Unknown(label)
	}
	return g.evaluation.Explain(ref, each)
}

// attemptPlainly readies a check as it is made with nothing chosen or ticked.
// It reports false for one that is not offered.
func (e *evaluation) attemptPlainly(id string) bool {
	at := slices.IndexFunc(e.checks, func(o offered) bool { return o.check.ID == id })
	if at < 0 || e.checks[at].ByProcedure || e.checks[at].each != nil {
		return false
	}
	e.attemptAt(e.checks[at])
	e.env.Fault = nil
	e.attempt.target = e.usualTarget()
	return true
}

// needed is the roll that the attempt takes, or else its chance.
// It is empty if that depends on a choice or an opponent.
func (e *evaluation) needed() (figure, chance string) {
	c := e.attempt.check
	if c.Opposed || len(c.Scores) > 0 || len(c.Skills) > 0 {
		return "", ""
	}
	if e.barred() != "" {
		return "none", words.Percent(0)
	}
	chances, err := c.throw.Chances(&e.env, false, c.succeeds)
	if err != nil {
		return "", ""
	}
	if w, ok := c.throw.Window(&e.env, c.succeeds); ok {
		return inFigures(w), words.Percent(chances[0])
	}
	return words.Percent(chances[0]), words.Percent(chances[0])
}

func (e *evaluation) checkRows(id string) []rules.Row {
	if !e.attemptPlainly(id) {
		return nil
	}
	defer func() { e.attempt = nil }()
	c := e.attempt.check
	general := &formula.Env{Scope: inGeneral{e}, Opponent: inGeneral{e}, Effort: formula.Moment / 100}
	name := cmp.Or(c.Name, words.Labelled(id))
	if len(c.Scores) > 0 {
		name, _ = words.Fill(name, "{score}", e.rs.Groups.Name(c.Scores[0]))
	}
	rule := fmt.Sprintf("Roll %s. It succeeds if %s.", c.throw.Dice(general), c.succeeds.Working(general))
	row := rules.Row{Label: name, Text: cmp.Or(c.About, rule)}
	figure, chance := e.needed()
	row.Figure = figure
	switch {
	case figure == "":
		row.Figure = " "
		row.Minor = true // a blank sheet prints only the rows that have a figure
	case c.readsTarget:
		row.Working = fmt.Sprintf("%s %s, rolling %s: %s chance",
			cmp.Or(c.TargetName, "Target"), words.Number(e.attempt.target), c.throw.Dice(&e.env), chance)
	default:
		row.Working = fmt.Sprintf("Rolling %s: %s chance", c.throw.Dice(&e.env), chance)
	}
	return []rules.Row{row}
}

// neededRolls has a column for each check, and a row for each named target of the first.
func (e *evaluation) neededRolls(b *block) (columns []string, rows []rules.Row) {
	defer func() { e.attempt = nil }()
	targets := e.rs.Checks.Get(b.shows[0].ID).Targets
	for _, t := range targets {
		rows = append(rows, rules.Row{Label: fmt.Sprintf("%s (%s)", t.Name, words.Number(t.At))})
	}
	for _, shown := range b.shows {
		if !e.attemptPlainly(shown.ID) {
			continue
		}
		columns = append(columns, cmp.Or(e.attempt.Short, e.attempt.name))
		for i, t := range targets {
			e.attempt.target = t.At
			figure, _ := e.needed()
			rows[i].Cells = append(rows[i].Cells, figure)
		}
	}
	return columns, rows
}
