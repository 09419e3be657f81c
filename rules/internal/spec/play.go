package spec

// Column says how the figures under one heading are read, in whatever list.
type Column struct {
	Name  string   `toml:"name"`
	About string   `toml:"about"`
	Kind  string   `toml:"kind"`
	Words []string `toml:"words"`
	Minor bool     `toml:"minor"`
}

// List is the engine's part of a list.
type List struct {
	Page  string  `toml:"page"`
	Plain bool    `toml:"plain"`
	Stock Formula `toml:"stock"`
}

// Item is the engine's part of an item.
type Item struct {
	StandIn bool `toml:"stand-in"`
	Always  bool `toml:"always"`
	Natural bool `toml:"natural"`
}

// Skill is the engine's part of a skill.
type Skill struct {
	Base   Formula           `toml:"base"`
	Uses   []string          `toml:"uses"`
	Fields map[string]string `toml:"fields"`
}

// Trait is the engine's part of a trait.
type Trait struct {
	Years  Formula `toml:"years"`
	Weapon bool    `toml:"weapon"`
}

// Detail is the engine's part of a detail.
type Detail struct {
	Early bool `toml:"early"`
}

// Names is the engine's part of a list of names.
type Names struct {
	Instead string  `toml:"instead"`
	When    Formula `toml:"when"`
}

// Archetype is the engine's part of an archetype.
type Archetype struct {
	StatBlock bool               `toml:"stat-block"`
	StandIn   bool               `toml:"stand-in"`
	Set       map[string]Formula `toml:"set"`
	Money     Formula            `toml:"money"`
}

// Attack is a way to make a line of attack, defence and damage.
type Attack struct {
	Head
	List    string   `toml:"list"`
	Where   Formula  `toml:"where"`
	On      []string `toml:"on"`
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
	Head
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
	Name    string  `toml:"name"`
	About   string  `toml:"about"`
	Formula Formula `toml:"formula"`
	Check   string  `toml:"check"`
}

// State is a condition that a fighter can be in.
type State struct {
	Head
	Rounds  int            `toml:"rounds"`
	Attack  int            `toml:"attack"`
	Defence int            `toml:"defence"`
	Damage  int            `toml:"damage"`
	Values  map[string]int `toml:"values"`
}
