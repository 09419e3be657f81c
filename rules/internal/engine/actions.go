package engine

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Action is something that a fighter can do in its turn, compiled. Its terms read its user and one target, and each
// may be nil.
type Action struct {
	*gamefile.Action
	When, Modifier, Hits, Defends, GivesIf, Level, Lasts, Recharge *Term

	Harm, Heals, Temporary, Backlash []Amount
	Spends, SpendsOnFailure          []Amount
	Inflicts                         []Amount // by condition
	Lifts                            []int
	Check                            *QuickCheck

	// IfHit has the terms of Harm, Heals and Temporary, and InAnyCase those of Backlash and Inflicts.
	IfHit, InAnyCase []*Term
	InAnyCaseSet     formula.Quicks

	Helps           bool // it is for its user or a friend
	IsForSelf       bool
	CostReadsTarget bool

	program   *program
	each      *set // there is one for each member
	forLines  bool // or for each line of attack
	harms     bool
	gives     []int
	givesFrom string
	kind      *HarmKind

	where, targets, times, uses *formula.Formula
	attackShift                 *formula.Formula
}

// QuickCheck is the check of an action, made quick.
type QuickCheck struct {
	Spends, SpendsOnFailure []Amount

	check           *check
	program         *program
	roll            formula.Quick
	succeeds, needs *Term
}

func (g *Game) compileActions() {
	quickChecks := map[*check]*QuickCheck{}
	for _, def := range g.rs.Actions.All() {
		s := g.site("action", def.ID)
		s.dependsOn("for", "check")
		a := &Action{Action: def, Helps: def.At != gamefile.AtEnemy, kind: g.harmKind(def.Kind)}
		a.IsForSelf = def.At == gamefile.AtSelf
		at := slices.IndexFunc(g.checks, func(o offered) bool { return o.check.ID == def.Check })
		if at >= 0 {
			c := g.checks[at].check
			if quickChecks[c] == nil {
				quickChecks[c] = g.quickCheck(c)
			}
			a.Check = quickChecks[c]
		}
		isOffered := !def.Banned && (def.Check == "" || at >= 0) // a banned check takes its actions with it
		s.unsure = s.unsure || def.Check != "" && at < 0
		s.compileFixed(a)
		s.compileAction(a)
		if isOffered && !s.failed && !s.unsure {
			g.fight.Actions = append(g.fight.Actions, a)
			fmt.Fprintln(&g.fight.text, "action", def.ID, def.Check)
		}
	}
}

// compileFixed reads who has the action, and what else stays the same for one who has it.
func (s *site) compileFixed(a *Action) {
	switch {
	case a.Check != nil && a.Check.check.each != nil:
		a.each = a.Check.check.each
		a.forLines = a.Check.check.forLines
	case len(a.For) == 1 && words.ID(a.For[0]) == linesWord:
		a.forLines = true
	case a.For != nil:
		a.each = s.setOf("for", a.For)
	}
	s.this = a.each
	if a.each == nil || a.forLines {
		s.this = s.weaponSet()
	}
	s.lines = a.forLines
	if a.forLines && s.fight.Rule == nil {
		s.fail("for", mistake.ActionNeedsFight)
		s.unsure = true
	}
	a.where = s.optional("where", a.Where)
	a.targets = s.optional("targets", a.Targets)
	a.times = s.optional("times", a.Times)
	a.uses = s.optional("uses", a.Uses)
	switch {
	case a.Check != nil || s.unsure:
	case a.forLines:
		a.attackShift = s.optional("modifier", a.Action.Modifier)
	case a.Action.Modifier.Given():
		s.fail("modifier", mistake.NothingToModify)
	}
}

func (outer *site) compileAction(a *Action) {
	def := a.Action
	a.program = outer.newProgram(outer.this, true)
	s := outer.siteIn(a.program, "action", def.ID)
	s.unsure = outer.unsure
	a.When = s.termWithoutDice("when", def.When)
	if a.Check != nil {
		a.Modifier = s.termWithoutDice("modifier", def.Modifier)
	}
	hits := hitsWording
	hits.label = "To take effect"
	hits.shown = ifNone // without dice, only a failure needs explaining
	a.Hits = s.term("hits", def.Hits, hits)
	a.Harm = s.harms(def.Harm)
	a.Heals = s.amounts("heals", def.Heals, wording{label: "Restores ", diceFor: "Healing", shown: ifAny})
	a.Temporary = s.amounts("temporary", def.Temporary, wording{label: "Temporary ", diceFor: "Points", shown: ifAny})
	cost := wording{label: "Cost in ", diceFor: "Cost"}
	a.Spends = s.amounts("spends", def.Spends, cost)
	a.CostReadsTarget = slices.ContainsFunc(a.Spends, func(c Amount) bool { return c.readsOpponent })
	a.SpendsOnFailure = s.amounts("spends-on-failure", def.SpendsOnFailure, cost)
	a.Inflicts = s.tests("inflicts", def.Inflicts)
	a.givesFrom = def.GivesFrom
	a.GivesIf = s.term("gives-if", def.GivesIf, givesWording)
	a.Level = s.term("level", def.Level, wording{label: "Level"})
	a.Lasts = s.term("lasts", def.Lasts, wording{label: "Rounds"})
	recharges := wording{label: def.Title() + " recharges", diceFor: "Recharge"}
	if strings.Contains(def.Name, "{this}") {
		recharges.label = "Recharge"
	}
	a.Recharge = s.term("recharge", def.Recharge, recharges)
	for _, id := range def.Gives {
		a.gives = append(a.gives, s.conditionOf(id))
	}
	for _, id := range def.Lifts {
		a.Lifts = append(a.Lifts, s.conditionOf(id))
	}
	if rule := s.fight.Rule; a.forLines && rule != nil {
		s.siteIn(a.program, "fight", rule.ID).compileBlow(a, rule)
	}
	a.harms = slices.ContainsFunc(a.Harm, func(harm Amount) bool { return harm.parsed.Source() != "0" })
	a.gatherTerms()
	outer.failed = outer.failed || s.failed
}

func (a *Action) gatherTerms() {
	for _, amount := range slices.Concat(a.Harm, a.Heals, a.Temporary) {
		a.IfHit = append(a.IfHit, amount.Term)
	}
	for _, amount := range slices.Concat(a.Backlash, a.Inflicts) {
		a.InAnyCase = append(a.InAnyCase, amount.Term)
		a.InAnyCaseSet = a.InAnyCaseSet.With(amount.Quick)
	}
}

// quickCheck compiles a check that has been parsed already. Its terms have no working, since the check has its own.
func (g *Game) quickCheck(c *check) *QuickCheck {
	q := &QuickCheck{check: c, program: g.newProgram(c.each, false)}
	s := g.siteIn(q.program, "check", c.ID)
	silent := wording{shown: never}
	costs := func(field string, formulas map[string]*formula.Formula) (all []Amount) {
		for _, id := range sortedKeys(formulas) {
			s.readsRoll = formulas[id].ReadsThrow()
			all = append(all, Amount{g.trackOf(id), s.quick(field, formulas[id], silent)})
		}
		return all
	}
	q.succeeds = s.quick("succeeds", c.succeeds, silent)
	q.needs = s.quick("needs", c.needs.holds, silent)
	q.Spends = costs("spends", c.spends)
	q.SpendsOnFailure = costs("spends-on-failure", c.spendsOnFailure)
	roll, err := q.program.compiler.CompileThrow(c.throw)
	if err != nil {
		s.fail("roll", mistake.InFormula, err.Error())
	}
	q.roll = q.program.compiler.Ready(roll)
	fmt.Fprintln(&g.fight.text, c.Roll.Text, c.Total.Text, c.Grades, c.Odds, c.Success, c.Failure)
	return q
}
