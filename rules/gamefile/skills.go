package gamefile

import (
	"maps"
	"slices"

	"traitsmith/rules/mistake"
)

// Skill is something that a character learns, by levels.
type Skill struct {
	Entry
	Rate     int               `toml:"rate"`
	OwnRate  bool              `toml:"own-rate"` // a character may give it another rate
	Free     int               `toml:"free"`     // everyone has this level for nothing
	Base     Formula           `toml:"base"`
	Ask      string            `toml:"ask"`
	Examples []string          `toml:"examples" gm:"true"`
	Tags     []string          `toml:"tags" names:"tag"`
	Min      map[string]int    `toml:"min" names:"score"` // the scores that it needs
	Uses     []string          `toml:"uses" names:"score,skill"`
	Fields   map[string]string `toml:"fields" names:"column"`
}

func (s *Skill) check(c *checker) {
	group := c.group(&s.Entry)
	c.rate(group)
	s.Free = c.within("free", s.Free, 0, group.Max)
}

// Tag names a kind of skill that a game's formulas treat specially.
type Tag struct{ Entry }

// Role is a hero type, a class or the like.
type Role struct {
	Entry
	Influence
	Rate    int               `toml:"rate"`
	Min     map[string]int    `toml:"min" names:"score"`
	Max     map[string]int    `toml:"max" names:"score"`
	Starts  map[string]int    `toml:"starts" names:"score,skill,trait"`
	Figures map[string]Amount `toml:"figures"` // what it adds, by value
	Grants  []Grant           `toml:"grants"`
	Needs   []string          `toml:"needs" names:"trait,skill,role"` // any one of these
}

func (r *Role) check(c *checker) {
	c.group(&r.Entry)
	r.checkInfluence(c)
	r.checkGrants(c)
	for _, id := range slices.Sorted(maps.Keys(r.Figures)) {
		place := c.key.At("figures").Of(id)
		switch {
		case c.Values.Has(id):
			continue
		case c.Scores.Has(id):
			c.mistakes.Report(place, mistake.New(mistake.FigureOfScore, id))
		default:
			c.mistakes.ReportUnknown(place, "value", id, c.Values.IDs)
		}
		c.setAside(place)
	}
}
