package gamefile

import "traitsmith/rules/mistake"

// Whom an action is used on.
const (
	AtEnemy = "enemy"
	AtSelf  = "self"
	AtAlly  = "ally"
)

// Action is something that a fighter can do in its turn, such as a spell or a breath.
type Action struct {
	Entry
	Origin
	For   []string `toml:"for"`
	Where Formula  `toml:"where"`
	When  Formula  `toml:"when"`

	At      string   `toml:"at" choices:"enemy,self,ally"`
	Melee   bool     `toml:"melee"`   // it reaches only what a blow can
	Revives bool     `toml:"revives"` // it can be used on a friend who is down
	NotSelf bool     `toml:"not-self"`
	Targets Formula  `toml:"targets"`
	Times   Formula  `toml:"times"`
	Attacks []string `toml:"attacks"` // the weapons or actions that it is made of

	AttacksFrom string `toml:"attacks-from" names:"column"`

	Check    string  `toml:"check" names:"check"` // that its user must pass first
	Modifier Formula `toml:"modifier"`            // to that check, or to the attack of its line
	Hits     Formula `toml:"hits"`

	Harm      map[string]Formula `toml:"harm" names:"value"`
	Kind      string             `toml:"kind" names:"harm"`
	KindFrom  string             `toml:"kind-from" names:"column"`
	Heals     map[string]Formula `toml:"heals" names:"value"`
	Temporary map[string]Formula `toml:"temporary" names:"value"`
	Gives     []string           `toml:"gives" names:"condition"`
	GivesFrom string             `toml:"gives-from" names:"column"`
	GivesIf   Formula            `toml:"gives-if"`
	Inflicts  map[string]Formula `toml:"inflicts" names:"condition"`
	Lifts     []string           `toml:"lifts" names:"condition"`
	Level     Formula            `toml:"level"` // of the conditions that it gives
	Lasts     Formula            `toml:"lasts"` // and their rounds

	Spends          map[string]Formula `toml:"spends" names:"value"`
	SpendsOnFailure map[string]Formula `toml:"spends-on-failure" names:"value"`
	Uses            Formula            `toml:"uses"`
	Recharge        Formula            `toml:"recharge"`
	SharesUsesBy    string             `toml:"shares-uses-by" names:"column"`
	Free            bool               `toml:"free"`
	Priority        int                `toml:"priority"`

	HasPriority bool `toml:"-"`
}

// HasParts reports whether the action is made of several attacks.
func (a *Action) HasParts() bool { return a.Attacks != nil || a.AttacksFrom != "" }

// MostAttacks is how many attacks an action can be made of.
const MostAttacks = 20

func (a *Action) check(c *checker) {
	a.HasPriority = c.isGiven(c.key, "priority")
	if a.At == "" {
		a.At = AtEnemy
	}
	if len(a.Attacks) > MostAttacks {
		c.fail("attacks", mistake.TooMany, "20 attacks in the action")
	}
	if a.Recharge.Given() && !a.Uses.Given() && !c.mistakes.Has(c.key, "uses") {
		c.fail("recharge", mistake.NoUsesToRecharge)
	}
	a.checkItsCheck(c)
}

func (a *Action) checkItsCheck(c *checker) {
	switch check := c.Checks.Get(a.Check); {
	case check == nil && len(a.SpendsOnFailure) > 0 && !c.mistakes.Has(c.key, "check"):
		c.fail("spends-on-failure", mistake.NoCheckToFail)
	case check == nil:
	case check.Opposed || check.ByProcedure || len(check.Scores) > 0:
		c.fail("check", mistake.CheckNeedsAChoice)
	case check.For != nil && a.For != nil:
		c.fail("for", mistake.ForComesFromCheck)
	}
}
