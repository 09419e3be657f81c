package engine

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
)

// evaluation is a character as the formulas see it. Values and costs are worked out when they are first read.
// It implements [formula.Scope].
type evaluation struct {
	audit.Audit
	*Game
	env      formula.Env
	finished bool // the sheet is shared, and has all its values and costs

	known     []bool // by value, and then by cost
	faults    map[string]bool
	hasCut    bool // some text
	isAtTable bool // so a sentence gives figures, and not how they are reached

	spans      []span
	gathered   []member
	borne      []bearer // see [evaluation.bearers]
	this       member
	those      []member
	attempt    *attempt
	line       *Line          // that is being worked out, rolled or fought with
	table      *table         // whose rows are being filled in
	state      *formula.State // see [evaluation.now]
	conditions map[string]int // their levels, for a check at the table
	bout       *Bout          // that it is being explained in
	box, boxes int            // of the track whose penalty is being worked out

	measured                    bool
	skillMeasures, itemMeasures []int
}

// Evaluate implements [rules.Engine].
func (g *Game) Evaluate(b *character.Build) *rules.Sheet {
	e := &evaluation{Audit: *audit.Begin(g.rs, b, g), Game: g, known: make([]bool, len(g.values)+len(g.costs))}
	e.env = formula.Env{Scope: e, Effort: formula.Moment}
	workings := make([]lazyWorking, len(g.values))
	e.Values = slices.Grow(e.Values, len(g.values))[:len(g.values)]
	for i, v := range g.values {
		workings[i] = lazyWorking{g, e.Sheet, v}
		e.Values[i] = rules.Value{Def: v.def, Working: &workings[i]}
	}
	for _, c := range g.costList {
		e.price(c)
	}
	for _, v := range g.values {
		if left := e.value(v); v.budget != nil {
			e.balance(v, left)
		}
	}
	e.hideValues()
	e.noteDueRolls()
	e.listSituations()
	e.Cut(g.rs.CutName)
	e.checkFigures()
	for _, r := range g.rules {
		e.apply(r)
	}
	for _, f := range g.facts {
		e.conclude(f)
	}
	e.noteUnarmedTraits()
	if g.procedure.Audit != nil {
		g.procedure.Audit(&e.Audit)
	}
	if g.creation != nil {
		g.creation.Audit(&e.Audit)
	}
	return e.Finish()
}

// reading lets formulas read a finished sheet. It never writes to it.
func (g *Game) reading(s *rules.Sheet) *evaluation {
	e := &evaluation{Audit: audit.Audit{Sheet: s}, Game: g, finished: true}
	e.env = formula.Env{Scope: e, Effort: formula.Moment}
	return e
}

func (e *evaluation) Read(ref formula.Ref, each formula.Member) formula.Number {
	return e.names[ref].read(e, each)
}

func (e *evaluation) Explain(ref formula.Ref, each formula.Member) formula.Working {
	return e.names[ref].working(e, each)
}

func (e *evaluation) Lend(ref formula.Ref, each formula.Member) *formula.Formula {
	return e.names[ref].lend(e, each)
}

func (e *evaluation) Size(ref formula.Ref) int { return len(e.members(ref)) }

// begin starts a formula whose faults are its own, and gives what end needs.
func (e *evaluation) begin() (outer error) {
	outer = e.env.Fault
	e.env.Fault = nil
	return outer
}

// end reports a fault since begin, once for each entry, and once in all if the time has run out.
func (e *evaluation) end(outer error, id, title string) {
	fault := e.env.Fault
	e.env.Fault = outer
	if e.hasCut && !e.finished {
		e.Cut(id)
	}
	if fault == nil || e.finished {
		return
	}
	key := id
	if fault == formula.ErrTooSlow {
		key = ""
	}
	code, message := problemOf(fault)
	if e.faults == nil {
		e.faults = map[string]bool{}
	}
	if !e.faults[key] {
		e.Error(code, audit.About{id}, message, title, fault)
	}
	e.faults[key] = true
}

// problemOf gives a fault's code, and a message with gaps for what has failed and for the fault.
func problemOf(fault error) (code, message string) {
	if fault == formula.ErrDivision {
		return "division-by-zero", "%s has a mistake in its formula: %v. That part counts as 0."
	}
	return "formula-fails", "%s cannot be worked out, because %v. Check its formula."
}

// bounded keeps sums of results far from overflowing.
func (e *evaluation) bounded(n int) int {
	const largest = 1_000_000_000_000
	if n > largest || n < -largest {
		e.env.Fault = formula.ErrTooLarge
		return 0
	}
	return n
}

// The lookups go through a list, so each spends effort by its length.

func (e *evaluation) affords(entries int) bool { return e.env.Spend(formula.Effort(2 * entries)) }

func (e *evaluation) score(id string) int {
	if !e.affords(len(e.Scores)) {
		return 0
	}
	return e.Score(id)
}

func (e *evaluation) traitLevel(id string) int {
	if !e.affords(len(e.Traits)) {
		return 0
	}
	return e.Level(id)
}

func (e *evaluation) skillLevel(id string) (highest int) {
	held := false
	for i := 0; i < len(e.Skills) && e.affords(1); i++ {
		if skill := &e.Skills[i]; skill.ID == id && !skill.Ignored && (!held || skill.Level > highest) {
			highest = skill.Level
			held = true
		}
	}
	return highest
}

func (e *evaluation) role(index int) *gamefile.Role {
	if !e.affords(10 * (index + 1)) {
		return nil
	}
	return e.Role(index)
}

func (e *evaluation) roleLevel(id string) int {
	at := slices.Index(e.Build.Roles, id)
	return formula.Truth(e.affords(len(e.Build.Roles)) && at >= 0 && e.role(at) != nil).Down()
}

var noGroup = &gamefile.Group{}

// group gives an empty group for an id that is none, such as that of a list.
func (g *Game) group(id string) *gamefile.Group { return cmp.Or(g.rs.Groups.Get(id), noGroup) }
