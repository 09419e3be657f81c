package gamefile

import "traitsmith/rules/mistake"

// The conditions that a scene's ground and a slow weapon give. Every game has them, and may write its own.
const (
	Surprised = "surprised"
	Closing   = "closing"
	Reloading = "reloading"
)

// Condition is a state that a fighter can be in.
type Condition struct {
	Entry
	Rounds int `toml:"rounds" range:"0,1000000"` // none means until it is lifted
	Levels int `toml:"levels" range:"0,100"`     // none means one

	Attack  int            `toml:"attack"`
	Defence int            `toml:"defence"`
	Damage  int            `toml:"damage"`
	Values  map[string]int `toml:"values" names:"value"`
	Scores  map[string]int `toml:"scores" names:"score"`
	Disarms bool           `toml:"disarms"`

	Acts         bool   `toml:"acts"`
	Actions      int    `toml:"actions" range:"0,10"` // more in each turn
	Leaves       string `toml:"leaves" choices:"helpless,fled,surrendered"`
	ChangesSides bool   `toml:"changes-sides"`

	Harm  map[string]Formula `toml:"harm" names:"value"`
	Kind  string             `toml:"kind" names:"harm"`
	Heals map[string]Formula `toml:"heals" names:"value"`

	FromStart Formula `toml:"from-start"`
	WhenHurt  Formula `toml:"when-hurt"`
	Immune    Formula `toml:"immune"`
	Ends      Formula `toml:"ends"`
	BrokenBy  string  `toml:"broken-by" choices:"harm,attack"`
	Lasting   bool    `toml:"lasting"` // into later scenes

	StandIn bool `toml:"stand-in"` // its numbers are ours, and not the rulebook's
}

func (condition *Condition) check(c *checker) {
	if !c.isGiven(c.key, "acts") {
		condition.Acts = true
	}
	if condition.Lasting && c.Values.Has(condition.ID) { // a character keeps both under their ids
		c.fail("lasting", mistake.LastingLikeAValue)
	}
}

// ChangesFigures reports whether its bearer's values or lines of attack differ.
func (condition *Condition) ChangesFigures() bool {
	return condition.Attack != 0 || condition.Defence != 0 || condition.Damage != 0 || condition.ChangesSheet()
}

// ChangesSheet reports whether its bearer must be evaluated anew.
func (condition *Condition) ChangesSheet() bool {
	return len(condition.Values)+len(condition.Scores) > 0 || condition.Disarms
}

// Lasting gives the condition that a character keeps under an id among its losses, or nil.
func (c *Contents) Lasting(id string) *Condition {
	if condition := c.Conditions.Get(id); condition != nil && condition.Lasting {
		return condition
	}
	return nil
}

// LossName names something that a fight can leave a character with: a track, or a condition that lasts.
func (c *Contents) LossName(id string) string {
	if condition := c.Lasting(id); condition != nil {
		return condition.Title()
	}
	return c.Values.Name(id)
}
