package gamefile

// Attack is a way to make a line of attack, defence and damage.
type Attack struct {
	Entry
	List    string   `toml:"list" names:"list"`
	Where   Formula  `toml:"where"`
	On      []string `toml:"on" names:"value,target,score,skill,check"`
	Attack  Formula  `toml:"attack"`
	Defence Formula  `toml:"defence"`
	Damage  Formula  `toml:"damage"`
	Note    string   `toml:"note"`

	AttackAs  string `toml:"attack-as"`
	DefenceAs string `toml:"defence-as"`
	DamageAs  string `toml:"damage-as"`
}

// Fight is the rule by which a fight runs.
type Fight struct {
	Entry
	StandIn   bool   `toml:"stand-in"`
	LeavesOut string `toml:"leaves-out"`

	Initiative Formula `toml:"initiative"`
	Ties       Formula `toml:"ties"`
	BySide     bool    `toml:"by-side"`
	EachRound  bool    `toml:"each-round"`
	Acts       Formula `toml:"acts"`

	Hits     Formula            `toml:"hits"`
	Defends  Formula            `toml:"defends"`
	Harm     map[string]Formula `toml:"harm"`
	Backlash map[string]Formula `toml:"backlash"`
	Out      Formula            `toml:"out"`
}

// Step is something that is rolled or worked out once in an attack.
type Step struct {
	Entry
	Formula Formula `toml:"formula"`
	Check   string  `toml:"check"`
}

// Condition is a state that a fighter can be in.
type Condition struct {
	Entry
	Rounds  int            `toml:"rounds" range:"0,1000000"` // none means until it is lifted
	Attack  int            `toml:"attack"`
	Defence int            `toml:"defence"`
	Damage  int            `toml:"damage"`
	Values  map[string]int `toml:"values" names:"value"`
}
