package gamefile

import "traitsmith/rules/mistake"

// Grant is what a role gives from some level on: one level of each of some entries, and of some that are chosen.
type Grant struct {
	Level  int      `toml:"level" range:"0,1000000"` // none is from the start
	Gives  []string `toml:"gives" names:"trait,skill"`
	Choose int      `toml:"choose" range:"0,100"` // none is 1
	From   []string `toml:"from" names:"trait,skill,role,group"`
}

// Count is how many are to be chosen.
func (g *Grant) Count() int { return max(g.Choose, 1) }

func (r *Role) checkGrants(c *checker) {
	const mostGrants = 100
	if len(r.Grants) > mostGrants {
		c.fail("grants", mistake.TooMany, "100 grants")
	}
	for _, grant := range r.Grants {
		if grant.Choose > 0 && len(grant.From) == 0 {
			c.fail("grants", mistake.NothingToChoose)
		}
		for _, id := range grant.Gives {
			if trait := c.Traits.Get(id); trait != nil && trait.Repeatable {
				c.fail("grants", mistake.GivesRepeatable, id)
			}
		}
		for _, id := range grant.From {
			if c.Choosable(id) == nil && c.Groups.Get(id).Of == "score" {
				c.fail("grants", mistake.ChoosesScores, id)
			}
		}
	}
}

// Choosable gives the skill, trait or role with an id, or nil.
func (c *Contents) Choosable(id string) *Entry {
	for _, t := range []table{&c.Skills, &c.Traits, &c.Roles} {
		if found := t.find(id); found != nil {
			return found.entry()
		}
	}
	return nil
}
