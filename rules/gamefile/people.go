package gamefile

import (
	"maps"
	"slices"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Detail is a free-text field of the profile.
type Detail struct {
	Entry
	Aliases
	Long     bool     `toml:"long"`
	InFight  bool     `toml:"in-fight"` // it has a place on a card
	Early    bool     `toml:"early"`    // the generator settles it first, since the rest follows from it
	Examples []string `toml:"examples" gm:"true"`
}

// Archetype steers the generator, or makes a stat block.
type Archetype struct {
	Entry
	Origin
	Roles    []string            `toml:"roles" names:"role"`
	Weights  map[string]int      `toml:"weights" names:"score,trait,skill"`
	Must     map[string]int      `toml:"must" names:"score,trait,skill"` // the least level of each
	OneOf    [][]string          `toml:"one-of" names:"trait,skill"`     // at least one from each list
	Never    []string            `toml:"never" names:"score,trait,skill"`
	Kit      []KitItem           `toml:"kit"`
	Money    Formula             `toml:"money"`
	Examples map[string][]string `toml:"examples" names:"trait,skill,detail"` // in place of the game's own

	StatBlock bool               `toml:"stat-block"`
	StandIn   bool               `toml:"stand-in"`
	Set       map[string]Formula `toml:"set" names:"score,value,skill,trait"`
	Items     []OwnItem          `toml:"items"`
	Details   map[string]string  `toml:"details" names:"detail"`
	Notes     []string           `toml:"notes"` // paragraphs for the GM
}

// KitItem is something that a generated character carries.
type KitItem struct {
	List  string   `toml:"list" names:"list"`
	Names []string `toml:"names"`                                     // one is picked
	Skill string   `toml:"skill" names:"skill,score" optional:"true"` // it is carried only with this skill

	Weights []int `toml:"weights" range:"0,1000000"` // how likely each name is
	Nothing int   `toml:"nothing" range:"0,1000000"` // how likely it is that none is picked
}

// Weight is how likely the name at an index is. One without a weight has 1.
func (k KitItem) Weight(index int) int {
	if index < len(k.Weights) {
		return k.Weights[index]
	}
	return 1
}

func (a *Archetype) check(c *checker) {
	if slices.ContainsFunc(a.Kit, func(item KitItem) bool { return len(item.Names) == 0 }) {
		c.fail("kit", mistake.KitHasNoNames)
	}
	if slices.ContainsFunc(a.Kit, func(item KitItem) bool { return len(item.Weights) > len(item.Names) }) {
		c.fail("kit", mistake.KitHasSpareWeights)
	}
	if len(a.Set) > 0 && !a.StatBlock && !c.mistakes.Has(c.key, "stat-block") {
		c.fail("set", mistake.OnlyStatBlocksSet)
	}
	a.checkOwnItems(c)
}

// Creatures lists the archetypes that make stat blocks, and are not banned.
func (c *Contents) Creatures() []*Archetype {
	return slices.DeleteFunc(slices.Clone(c.Archetypes.All()), func(a *Archetype) bool {
		return a.Banned || !a.StatBlock
	})
}

// ArchetypeIsStandIn reports whether a stat block's figures are ours, and house rules have not replaced them.
func (c *Contents) ArchetypeIsStandIn(a *Archetype) bool {
	key := Key{"archetype", a.ID}
	return a.StandIn && c.Writer(key, "set") <= c.Writer(key, "stand-in")
}

// Power is a power level of the generator.
type Power struct {
	Entry
	Awards map[string]int `toml:"awards" names:"budget"`
}

func (p *Power) check(c *checker) {
	for _, id := range slices.Sorted(maps.Keys(p.Awards)) {
		if budget := c.Budgets.Get(id); !budget.Awardable && !c.byHouse("awards") {
			c.loader.fail(c.key.At("awards").Of(id), mistake.New(mistake.NotAwardable, budget.Name))
		}
	}
}

// Names is a list of the parts that names are made from. In a part, {id} stands for one from the list of that id.
type Names struct {
	Entry
	Parts   []string `toml:"parts"`
	Instead string   `toml:"instead" names:"names"` // the list whose place it takes, for those of whom When holds
	When    Formula  `toml:"when"`
}

func (n *Names) check(c *checker) {
	if n.When.Given() && n.Instead == "" {
		c.fail("instead", mistake.NotChosen, "list of names")
	}
	if len(n.Parts) == 0 {
		c.fail("parts", mistake.NoParts)
		n.Parts = []string{""}
	}
	for _, part := range n.Parts {
		for _, slot := range words.Slot.FindAllStringSubmatch(part, -1) {
			if id := words.ID(slot[1]); !c.Names.Has(id) {
				c.mistakes.ReportUnknown(c.key.At("parts"), "list of names", id, c.Names.IDs)
			}
		}
	}
}
