// Package generate makes characters for any game. plan.go has the steps in their order, weights.go says how likely
// each choice is, and outfit.go picks the gear.
package generate

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Brief is what a GM asks of the generator.
type Brief struct {
	Archetype string // none: any
	Power     string // none: the starting level
	Seed      uint64
}

// Generator makes characters that are unlike each other. The same brief gives the same ones, in the same order.
// Use it from one goroutine at a time.
type Generator struct {
	rules      *rules.RuleSet
	blank      *rules.Sheet // a new character
	catalogue  catalogue
	variants   map[string][]*gamefile.Names // by the list whose place they take
	mixedCrowd []*gamefile.Archetype
	archetypes []*gamefile.Archetype // that the brief allows
	power      *gamefile.Power
	random     *rand.Rand
	lists      *Lists              // nil without a campaign
	seen       map[string]bool     // builds, looks and names
	taken      map[string]bool     // the names that nobody new in a group may have
	decks      map[string][]string // the parts that each list has still to deal
	beginnings map[string]int      // of the names so far
	crowds     map[string]*crowd   // by archetype
}

// New prepares a brief. An unknown archetype or power level gets an error that lists the known ones.
func New(rs *rules.RuleSet, brief Brief) (*Generator, error) {
	g := Seeded(rs, brief.Seed)
	return g, g.setBrief(brief.Archetype, brief.Power)
}

// Seeded prepares to make anyone, at the starting level.
func Seeded(rs *rules.RuleSet, seed uint64) *Generator {
	g := &Generator{rules: rs, random: rand.New(rand.NewPCG(seed, 0)), seen: map[string]bool{},
		decks: map[string][]string{}, beginnings: map[string]int{}, crowds: map[string]*crowd{}}
	g.taken = map[string]bool{}
	g.blank = rs.NewCharacter()
	g.variants = variantsOf(rs)
	g.catalogue = catalogue{rules: rs, weapons: map[string][]*gamefile.Item{}}
	for _, archetype := range rs.Archetypes.All() {
		if !archetype.Banned && suitsACrowd(rs, archetype) {
			g.mixedCrowd = append(g.mixedCrowd, archetype)
		}
	}
	if g.mixedCrowd == nil {
		g.mixedCrowd = []*gamefile.Archetype{{}}
	}
	g.archetypes = g.mixedCrowd
	return g
}

func (g *Generator) setBrief(archetypeID, powerID string) error {
	rs := g.rules
	archetypeID = words.ID(archetypeID)
	powerID = words.ID(powerID)
	archetype := rs.Archetypes.Get(archetypeID)
	power := rs.Powers.Get(powerID)
	const mostListed = 50
	if archetypeID != "" && archetype == nil && len(rs.Archetypes.All()) > mostListed {
		suggestion := words.Suggest(archetypeID, rs.Archetypes.IDs())
		return fmt.Errorf("%s has no archetype %q.%s", rs.Name, archetypeID, suggestion)
	}
	if archetypeID != "" && (archetype == nil || archetype.Banned) {
		return fmt.Errorf(
			"%s has no archetype %q; its archetypes are %s",
			rs.Name,
			archetypeID,
			cmp.Or(words.And(rs.Archetypes.IDs()), "still to be written"),
		)
	}
	if powerID != "" && (power == nil || power.Banned) {
		return fmt.Errorf(
			"%s has no power level %q; its levels are %s",
			rs.Name,
			powerID,
			cmp.Or(words.And(rs.Powers.IDs()), "still to be written"),
		)
	}
	g.archetypes = g.mixedCrowd
	g.power = power
	if archetype != nil {
		g.archetypes = []*gamefile.Archetype{archetype}
	}
	return nil
}

// Make changes the brief to another archetype and power level, and makes the next character.
func (g *Generator) Make(archetype, power string) (*rules.Sheet, error) {
	if err := g.setBrief(archetype, power); err != nil {
		return nil, err
	}
	return g.Next()
}

// Use has the generator fill in details and factions from a campaign's lists.
func (g *Generator) Use(lists *Lists) { g.lists = lists }

// Next makes another character.
func (g *Generator) Next() (*rules.Sheet, error) { return g.Finish(g.start()) }

// start is a new character, with what the power level awards.
func (g *Generator) start() *rules.Sheet {
	start := g.blank
	for _, budget := range g.rules.Budgets.All() {
		if g.power != nil && g.power.Awards[budget.ID] != 0 && !g.makesStatBlocks() {
			start = history.Award(start, budget, g.power.Awards[budget.ID], "", "Power level: "+g.power.Name)
		}
	}
	return start
}

// Finish keeps all that a character has, and fills in the rest.
func (g *Generator) Finish(start *rules.Sheet) (sheet *rules.Sheet, err error) {
	if g.makesStatBlocks() {
		return g.statBlock(start, g.archetypes[0]), nil
	}
	const attempts = 8 // a small game runs out of distinct characters, so a repeat is accepted in the end
	var chosen *gamefile.Archetype
	suitable := g.archetypesFor(start)
	for attempt := range attempts {
		archetype := oneOf(g.random, suitable)
		steered := archetype
		if attempt < attempts/2 { // after that, what the others have may be all that the rules leave
			steered = g.crowdOf(archetype).steer(archetype, g.rules.Game != nil)
		}
		made, failure := g.newMaker(g.withEarlyDetails(start, archetype), steered).complete()
		if errors.Is(failure, formula.ErrTooSlow) {
			return nil, failure
		} else if failure != nil {
			err = failure
			continue
		}
		sheet = made
		chosen = archetype
		if len(steered.Never) > len(archetype.Never) && leavesMuchUnspent(made) {
			continue
		}
		if g.isFirstTime(signatureOf(made)) {
			break
		}
	}
	if sheet == nil {
		return nil, err
	}
	g.crowdOf(chosen).add(sheet)
	m := g.newMaker(sheet, chosen)
	return m.outfit(func(b *character.Build) { g.addProfile(b, m.Sheet, chosen) }), nil
}

// Rules are those that it makes characters by.
func (g *Generator) Rules() *rules.RuleSet { return g.rules }
