package gamefile

import (
	"cmp"

	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
)

// Group is a family of scores, traits, skills or roles.
type Group struct {
	Entry
	Plural     string  `toml:"plural"`
	Of         string  `toml:"of" choices:"score,trait,skill,role" fixed:"true"`
	Min        int     `toml:"min"`
	Max        int     `toml:"max"`
	Default    int     `toml:"default"`                   // Min, if that is higher
	FreeInPlay bool    `toml:"free-in-play" fixed:"true"` // the range holds only at creation
	Open       bool    `toml:"open" fixed:"true"`         // house rules may add and ban its scores
	Descriptor string  `toml:"descriptor" fixed:"true"`   // what free text on one of its scores is called
	Magical    bool    `toml:"magical" fixed:"true"`      // those descriptors may be marked as magical
	Single     bool    `toml:"single" fixed:"true"`       // a character has at most one of its roles
	Unlisted   bool    `toml:"unlisted" fixed:"true"`     // a skill that the game lacks joins it
	Budget     string  `toml:"budget" names:"budget"`
	Cost       Formula `toml:"cost"`
	Target     string  `toml:"target" names:"target"`
	LowEnd     bool    `toml:"low-end"`
	Roll       Formula `toml:"roll"`
	Sides      Sides   `toml:"sides" range:"2,1000"`
	InOrder    bool    `toml:"in-order"`
	Level      Formula `toml:"level"`
	Fixed      bool    `toml:"fixed"`
	Everyone   bool    `toml:"everyone"`
	Split      bool    `toml:"split"`
}

func (g *Group) check(c *checker) {
	if g.Of == "" {
		c.fail("of", mistake.NotFilledIn, "score, trait, skill or role")
		g.Of = "trait"
		c.mistakes.places[c.key.At("")] = true // what else it may have depends on what it holds
	}
	if g.Descriptor != "" && g.Of != "score" {
		c.fail("descriptor", mistake.OnlyScoresCarry)
	}
	if budget := c.Budgets.Get(g.Budget); budget != nil && budget.Left == nil {
		c.fail("budget", mistake.NotSpent, g.Budget)
		g.Budget = "" // the book's may be this one
	}
	if len(g.Sides) > 0 && g.Of != "score" && g.Of != "skill" {
		c.fail("sides", mistake.OnlyLevelsAreDice)
	}
	g.checkRange(c)
}

func (g *Group) checkRange(c *checker) {
	own := cmp.Or(c.book.Groups.Get(g.ID), g)
	isChanged := g.Min != own.Min || g.Max != own.Max || g.Default != own.Default
	if isChanged && (g.Of == "trait" || g.Of == "role") {
		c.fail("max", mistake.GroupHasNoRange, g.Of)
		return
	}
	lowestMax := g.Min
	switch g.Of {
	case "trait":
		g.Min = c.within("min", g.Min, 0, 1)
	case "skill":
		lowestMax = max(g.Min, 1)
	}
	g.Max = c.within("max", g.Max, lowestMax, limit.Number)
	if c.mistakes.Has(c.key, "min", "max") {
		g.Default = min(max(g.Default, g.Min), g.Max)
	}
	g.Default = c.within("default", g.Default, g.Min, g.Max)
}

// Score is a stat, attribute or ability. Its group gives its range.
type Score struct {
	Entry
	Aliases
	Short    string   `toml:"short"`
	Rate     int      `toml:"rate"`
	Track    bool     `toml:"track"`              // harm can be done to it
	Examples []string `toml:"examples" gm:"true"` // descriptors for the generator
}

func (s *Score) check(c *checker) {
	group := c.group(&s.Entry)
	own := c.book.Scores.Get(s.ID)
	isClosed := !group.Open && c.book.Groups.Has(group.ID)
	switch {
	case isClosed && s.Banned:
		c.fail("banned", mistake.ClosedGroup, c.Name, group.Plural)
	case isClosed && (own == nil || own.Group != s.Group):
		c.fail("group", mistake.ClosedGroup, c.Name, group.Plural)
	case own != nil && own.Group != s.Group && !c.Groups.Get(own.Group).Open:
		c.fail("group", mistake.ClosedGroup, c.Name, c.Groups.Get(own.Group).Plural)
	}
	c.group(&s.Entry) // in case it has been set aside
}

// Value is a derived number.
type Value struct {
	Entry
	Aliases
	Short   string   `toml:"short"`
	Main    bool     `toml:"main"`                // always in view, and large on paper
	Budget  bool     `toml:"budget" fixed:"true"` // it is what is left to spend
	Dice    bool     `toml:"dice"`
	StandIn bool     `toml:"stand-in"` // its number is ours, and not the rulebook's
	Sides   Sides    `toml:"sides" range:"2,1000"`
	Signed  bool     `toml:"signed"`
	Formula Formula  `toml:"formula"`
	Roll    Formula  `toml:"roll"` // rolled once, and stored with the character
	When    Formula  `toml:"when"` // who is shown it
	On      []string `toml:"on" names:"value,target,score,skill,check"`
	Track   Formula  `toml:"track"`
	Penalty Formula  `toml:"penalty"`

	QuietPenalty bool `toml:"quiet-penalty"` // it counts only where a formula names it

	Overflows string `toml:"overflows" names:"value"` // the track that takes the harm beyond its last box
	OfScore   bool   `toml:"-"`                       // it is the track of the score with its id
}

func (v *Value) check(c *checker) { v.checkOverflow(c) }

// Part is a formula with a name, for other formulas to use.
type Part struct {
	Entry
	Formula Formula `toml:"formula"`
}

// ValueIsStandIn reports whether a value's formula is ours, and house rules have not replaced it.
func (c *Contents) ValueIsStandIn(v *Value) bool {
	key := Key{"value", v.ID}
	return v.StandIn && c.Writer(key, "formula") <= c.Writer(key, "stand-in")
}
