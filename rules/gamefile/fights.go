package gamefile

import "traitsmith/rules/mistake"

// Attack is a way to make a line of attack, defence and damage.
type Attack struct {
	Entry
	List    string   `toml:"list" names:"list"`
	Where   Formula  `toml:"where"`
	On      []string `toml:"on" names:"value,target,score,skill,check"`
	Attack  Formula  `toml:"attack"`
	Defence Formula  `toml:"defence"`
	Damage  Formula  `toml:"damage"`
	Ranged  bool     `toml:"ranged"` // though it has a defence
	Reload  Formula  `toml:"reload"` // the turns that are lost after each use
	Note    string   `toml:"note"`

	AlwaysHits bool `toml:"always-hits"` // there is no roll to hit, and so no figure for attack

	AttackAs  string `toml:"attack-as"`
	DefenceAs string `toml:"defence-as"`
	DamageAs  string `toml:"damage-as"`
}

// Fight is the rule by which a fight runs.
type Fight struct {
	Entry
	StandIn   bool   `toml:"stand-in"`
	LeavesOut string `toml:"leaves-out"`

	// Omits has what matters in a fight and is not in the rule, each with a formula for whom that is so.
	Omits map[string]Formula `toml:"omits" names:"trait,skill"`

	Initiative Formula `toml:"initiative"`
	Ties       Formula `toml:"ties"`
	BySide     bool    `toml:"by-side"`
	EachRound  bool    `toml:"each-round"`
	Haste      Formula `toml:"haste"` // what is added to the initiative for one round's order
	Acts       Formula `toml:"acts"`

	When     Formula            `toml:"when"`
	Hits     Formula            `toml:"hits"`
	Defends  Formula            `toml:"defends"`
	Harm     map[string]Formula `toml:"harm" names:"value"`
	Backlash map[string]Formula `toml:"backlash" names:"value"`
	Inflicts map[string]Formula `toml:"inflicts" names:"condition"`
	Out      Formula            `toml:"out"`

	GivesFrom string  `toml:"gives-from" names:"column"`
	GivesIf   Formula `toml:"gives-if"`

	Flees    Formula            `toml:"flees"`
	GivesUp  Formula            `toml:"gives-up"`
	Closes   Formula            `toml:"closes"` // how many rounds sooner it reaches a distant enemy
	Recovers map[string]Formula `toml:"recovers" names:"value"`
}

// Step is something that is rolled or worked out once in an attack or an action.
type Step struct {
	Entry
	Formula Formula `toml:"formula"`
	Check   string  `toml:"check"`
	Shared  bool    `toml:"shared"` // by all the targets

	Spends map[string]int `toml:"spends" names:"value"`
	UsesUp string         `toml:"uses-up" names:"condition"`
	PaidBy string         `toml:"paid-by" choices:"self,opponent"`
}

// Harm is a kind of harm, such as fire.
type Harm struct {
	Entry
	DoneBy     Formula `toml:"done-by"` // which lines of attack
	Resists    Formula `toml:"resists"`
	Immune     Formula `toml:"immune"`
	Vulnerable Formula `toml:"vulnerable"`
}

// checkOverflow makes sure that harm comes to rest on some track.
func (v *Value) checkOverflow(c *checker) {
	next := v
	for range c.Values.All() {
		next = c.Values.Get(next.Overflows)
		if next == nil {
			return
		}
		if next == v {
			c.fail("overflows", mistake.OverflowsInACircle)
			return
		}
	}
}
