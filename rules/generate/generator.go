// Package generate makes characters for any game.
package generate

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Brief is what a GM asks of the generator.
type Brief struct {
	Archetype string // none: any
	Power     string // none: the starting level
	Seed      uint64
}

// Cast makes characters for one brief, unlike each other. The same brief gives the same ones, in the same order.
// Use it from one goroutine at a time.
type Cast struct {
	rules      *rules.RuleSet
	archetypes []*gamefile.Archetype
	power      *gamefile.Power
	random     *rand.Rand
	seen       map[string]bool     // builds and looks
	decks      map[string][]string // the parts that each list has still to deal
	beginnings map[string]int      // of the names so far
	crowds     map[string]*crowd   // by archetype
}

// NewCast prepares a brief. An unknown archetype or power level gets an error that lists the known ones.
func NewCast(rs *rules.RuleSet, brief Brief) (*Cast, error) {
	c := &Cast{rules: rs, random: rand.New(rand.NewPCG(brief.Seed, 0)), seen: map[string]bool{},
		decks: map[string][]string{}, beginnings: map[string]int{}, crowds: map[string]*crowd{}}
	brief.Archetype = words.ID(brief.Archetype)
	brief.Power = words.ID(brief.Power)
	for _, id := range rs.Archetypes.IDs() {
		if brief.Archetype == id || brief.Archetype == "" && suitsACrowd(rs, rs.Archetypes.Get(id)) {
			c.archetypes = append(c.archetypes, rs.Archetypes.Get(id))
		}
	}
	if c.archetypes == nil && brief.Archetype == "" {
		c.archetypes = []*gamefile.Archetype{{}}
	} else if c.archetypes == nil {
		return nil, fmt.Errorf("%s has no archetype %q; its archetypes are %s", rs.Name, brief.Archetype, cmp.Or(words.And(rs.Archetypes.IDs()), "still to be written"))
	}
	c.power = rs.Powers.Get(brief.Power)
	if brief.Power != "" && (c.power == nil || c.power.Banned) {
		return nil, fmt.Errorf("%s has no power level %q; its levels are %s", rs.Name, brief.Power, cmp.Or(words.And(rs.Powers.IDs()), "still to be written"))
	}
	return c, nil
}

// Also prepares another brief, whose characters are unlike this one's too. It draws on the same dice, so its seed is not read.
func (c *Cast) Also(brief Brief) (*Cast, error) {
	other, err := NewCast(c.rules, brief)
	if err == nil {
		other.random, other.seen, other.decks, other.beginnings, other.crowds = c.random, c.seen, c.decks, c.beginnings, c.crowds
	}
	return other, err
}

// suitsACrowd reports whether an archetype belongs in a mixed crowd: it is no stat block, and its roles are allowed.
func suitsACrowd(rs *rules.RuleSet, archetype *gamefile.Archetype) bool {
	return !archetype.StatBlock && !slices.ContainsFunc(archetype.Roles, func(id string) bool { return rs.Roles.Get(id).Banned })
}

// Next makes another character.
func (c *Cast) Next() (*rules.Sheet, error) {
	start := c.rules.NewCharacter()
	for _, budget := range c.rules.Budgets.All() {
		if c.power != nil && c.power.Awards[budget.ID] != 0 && !c.makesStatBlocks() {
			start = history.Award(start, budget, c.power.Awards[budget.ID], "", "Power level: "+c.power.Name)
		}
	}
	return c.Finish(start)
}

// Finish keeps all that a character has, and fills in the rest.
func (c *Cast) Finish(start *rules.Sheet) (sheet *rules.Sheet, err error) {
	if c.makesStatBlocks() {
		return c.statBlock(start, c.archetypes[0]), nil
	}
	const attempts = 8 // a small game runs out of distinct characters, so a repeat is accepted in the end
	var chosen *gamefile.Archetype
	for attempt := range attempts {
		archetype := c.archetypeFor(start)
		steered := archetype
		if attempt < attempts/2 { // after that, what the others have may be all that the rules leave
			steered = c.crowdOf(archetype).unlike(archetype, c.rules.Game != nil)
		}
		made, failure := c.rules.Generator.Complete(c.withEarlyDetails(start, archetype), steered, c.random)
		if errors.Is(failure, formula.ErrTooSlow) {
			return nil, failure
		} else if failure != nil {
			err = failure
			continue
		}
		sheet, chosen = made, archetype
		if len(steered.Never) > len(archetype.Never) && leavesMuchUnspent(made) {
			continue
		}
		if c.first(signatureOf(made)) {
			break
		}
	}
	if sheet == nil {
		return nil, err
	}
	c.crowdOf(chosen).add(sheet)
	sheet = engine.Of(c.rules).Outfit(sheet, chosen, c.random)
	return sheet.Try(func(b *character.Build) { c.addProfile(b, sheet, chosen) }), nil
}

// archetypeFor picks among the archetypes that best suit what the character already has.
func (c *Cast) archetypeFor(s *rules.Sheet) *gamefile.Archetype {
	var best []*gamefile.Archetype
	bestFit := 0
	for _, archetype := range c.archetypes {
		switch fit := fitOf(archetype, s); {
		case best == nil || fit > bestFit:
			best, bestFit = []*gamefile.Archetype{archetype}, fit
		case fit == bestFit:
			best = append(best, archetype)
		}
	}
	return oneOf(c.random, best)
}

func fitOf(a *gamefile.Archetype, s *rules.Sheet) int {
	const decisive = 100
	fit := 0
	weigh := func(id string) {
		fit += a.Weights[id] + 5*a.Must[id]
		if slices.Contains(a.Never, id) {
			fit -= decisive
		}
	}
	for _, t := range s.Build.Traits {
		weigh(t.ID)
	}
	for _, skill := range s.Build.Skills {
		weigh(skill.ID)
	}
	for _, role := range s.Build.Roles {
		if slices.Contains(a.Roles, role) {
			fit += decisive
		}
	}
	if concept := words.Fold(s.Build.Details["concept"]); concept != "" && strings.Contains(concept, words.Fold(a.Name)) {
		fit += decisive
	}
	return fit
}

func (c *Cast) first(key string) bool {
	seen := c.seen[key]
	c.seen[key] = true
	return !seen
}

// signatureOf is the same for two characters with the same scores, traits and skills, in whatever order.
func signatureOf(s *rules.Sheet) string {
	var parts []string
	for _, score := range s.Scores {
		parts = append(parts, score.Def.ID+strconv.Itoa(score.Number))
	}
	for _, trait := range s.Traits {
		parts = append(parts, trait.ID+strconv.Itoa(trait.Level))
	}
	for _, skill := range s.Skills {
		parts = append(parts, skill.ID+strconv.Itoa(skill.Level))
	}
	parts = append(parts, s.Build.Roles...)
	slices.Sort(parts)
	digest := sha256.Sum256([]byte(strings.Join(parts, " "))) // a long run keeps every one
	return string(digest[:12])
}

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }
