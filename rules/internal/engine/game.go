// Package engine runs a game from its file: it compiles the formulas once, and then gives values, problems, checks,
// the editor's pages and the printed blocks. It knows no game.
package engine

import (
	"math/rand/v2"
	"slices"
	"sync"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/guide"
)

// Procedure is the Go that a built-in game names, for what no formula can say.
// Every field but the name may be left out.
type Procedure struct {
	Name string
	// Property is what formulas call the figures of Measure, as in this.PROPERTY.
	Property string
	// Measure gives a figure for each of a sheet's skills and each of its build's items, or none.
	Measure func(*audit.Audit) (skills, items []int)
	// Audit reports the procedure's own problems.
	Audit func(*audit.Audit)
	// Prepare works out the checks that are marked by-procedure. The opponent may be nil.
	Prepare func(own, opponent *Stance, attempt rules.Attempt) (rules.Trial, error)
	// Contender readies one side of such a check for a simulated fight.
	Contender func(*Stance) formula.Contender
	// Play plays such a check out at the table, and says what the dice showed. A loss has a margin below 0.
	Play func(own, opponent *Stance, random *rand.Rand) (margin int, dice string)
	// Procedures are handed on to the rule set.
	rules.Procedures
}

// Procedures has the procedures that built-in games may name.
type Procedures []Procedure

// Game is a compiled game in one edition, with any house rules. It never changes.
// It implements [rules.Engine].
type Game struct {
	Procedures
	rs        *rules.RuleSet
	mistakes  *gamefile.Mistakes // that compiling it has found
	procedure Procedure

	names   []name
	sets    []*set
	setRefs map[string]int             // by the ids that a set is made of
	size    int                        // of all its formulas
	probes  map[probed]probe           // only while an [Inspector] compiles it
	terms   map[*formula.Formula]*Term // likewise

	skillColumns map[string]bool // those in which some skill has a figure
	bases        []skillBase
	skillCalled  map[string]*gamefile.Skill  // by the id that its name would give
	wielded      map[string][]*gamefile.Item // by skill
	always       []character.Item            // that everyone has
	namesWeapons bool                        // the detail of some trait does

	influences map[*gamefile.Influence]*influence // but for traits that have only effects of plain numbers
	hasBonuses bool
	computedOn map[string][]*computedEffect // the effects with a formula, by each id that they can count in
	grants     map[*gamefile.Role]*grants
	granted    map[string]bool // what any of those gives or offers

	values   []*value
	rolled   []*value // those that have a roll
	valueOf  map[string]*value
	budgets  map[string]*budget
	costs    map[string]*cost // by group
	costList []*cost
	rules    []*rule
	facts    []*fact
	checks   []offered
	attacks  []*attack
	fight    *Fight
	pages    []rules.Section
	blocks   []*block
	holders  map[string][]string // the names of what holds the effects on an id
	highest  func() []int        // by value
	creation guide.Game          // nil unless scores are rolled

	tracks          []*value
	lacksTracks     bool // because of a mistake in the fight rule
	fixedConditions []string
	changing        map[formula.Ref]func(side int) formula.Plan // how a quick formula reads a name that changes

	generatorFormulas map[gamefile.Place]*formula.Formula
}

// Of gives the game that a rule set holds, for what only the packages of the rules ask of it.
func Of(rs *rules.RuleSet) *Game { return rs.Engine.(*Game) }

// Compile is a [rules.Compiler].
func (c Procedures) Compile(rs *rules.RuleSet, mistakes *gamefile.Mistakes) {
	g := c.compile(rs, mistakes, nil)
	rs.Engine = g
	rs.Procedures = g.procedure.Procedures
	if g.creation != nil {
		rs.Creation = rolling{g.creation}
	}
}

func (c Procedures) compile(rs *rules.RuleSet, mistakes *gamefile.Mistakes, probes map[probed]probe) *Game {
	g := &Game{Procedures: c, rs: rs, mistakes: mistakes, probes: probes, setRefs: map[string]int{}}
	for _, procedure := range c {
		if procedure.Name == rs.Procedure {
			g.procedure = procedure
		}
	}
	g.highest = sync.OnceValue(g.findHighest)
	g.changing = map[formula.Ref]func(int) formula.Plan{}
	g.terms = map[*formula.Formula]*Term{}
	g.declare()
	g.declareTracks()
	g.compileSkills()
	g.compileItems()
	g.compileInfluences()
	g.compileGrants()
	g.compileCosts()
	g.compileBudgets()
	g.compileValues()
	g.breakCircles()
	g.compileRules()
	g.compileFacts()
	g.compileAttacks()
	g.compileChecks()
	g.compileFight()
	g.compileCreation()
	g.compilePeople()
	g.compileRolls()
	g.compilePages()
	g.compileBlocks()
	g.findHolders()
	return g
}

// rolling is the creation of a game whose scores are rolled.
type rolling struct{ rules.Procedure }

// Step lets the rolling finish whatever else the character lacks, since the rest is chosen afterwards.
func (r rolling) Step(s *rules.Sheet) rules.Step {
	step := r.Procedure.Step(s)
	for i := range step.Offers {
		step.Offers[i].Blocked = ""
	}
	return step
}

// Pages implements [rules.Engine].
func (g *Game) Pages() []rules.Section { return slices.Clone(g.pages) }
