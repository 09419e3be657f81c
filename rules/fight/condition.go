package fight

import (
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// Condition is a state that a fighter is in, and what each of its levels adds to the fighter's figures.
// One of the game's does all else that the game says of it.
type Condition struct {
	ID      string          `json:"id,omitempty"` // none for one that the GM has typed
	Name    string          `json:"name"`
	About   string          `json:"about,omitempty"`
	Rounds  int             `json:"rounds,omitzero"` // none: until it is lifted
	Level   int             `json:"level,omitzero"`  // none is 1
	Attack  int             `json:"attack,omitzero"`
	Defence int             `json:"defence,omitzero"`
	Damage  int             `json:"damage,omitzero"`
	Values  map[string]int  `json:"values,omitempty"`
	Weapon  string          `json:"weapon,omitempty"` // the line that it takes away, if it disarms
	Side    int             `json:"side,omitzero"`    // from 1: that its bearer fights for, if it changes sides
	Extra   character.Extra `json:",embed"`

	IsFresh bool `json:"-"` // it was gained in its bearer's turn, which is still under way
}

// Conditions lists those that a game has. Those that every game has come last.
func Conditions(rs *rules.RuleSet) []Condition {
	var own, usual []Condition
	for _, def := range rs.Conditions.All() {
		switch {
		case def.Banned:
		case !slices.Contains([]string{gamefile.Surprised, gamefile.Closing, gamefile.Reloading}, def.ID):
			own = append(own, conditionOf(def))
		case ruleIn(rs).Rule != nil:
			usual = append(usual, conditionOf(def))
		}
	}
	return append(own, usual...)
}

func conditionOf(def *gamefile.Condition) Condition {
	return Condition{ID: def.ID, Name: def.Title(), About: def.About, Rounds: def.Rounds,
		Attack: def.Attack, Defence: def.Defence, Damage: def.Damage, Values: def.Values}
}

// IsStandIn reports whether it is one of a game's conditions whose numbers are ours, and not the rulebook's.
func (c Condition) IsStandIn(rs *rules.RuleSet) bool {
	def := rs.Conditions.Get(c.ID)
	key := gamefile.Key{Kind: "condition", ID: c.ID}
	return def != nil && def.StandIn && rs.Writer(key) <= rs.Writer(key, "stand-in")
}

// ConditionHeld describes a condition that a fighter has in a battle.
func ConditionHeld(held *combat.Held) Condition {
	c := conditionOf(held.Condition.Condition).AtLevel(held.Level)
	c.Rounds = held.Rounds
	c.Weapon = held.Weapon
	if held.Condition.ChangesSides {
		c.Side = held.ForSide + 1
	}
	return c
}

// HeldUnder is the condition for a battle with so many sides. Its figures are its own, which the GM may have changed.
func (c Condition) HeldUnder(rule *engine.Fight, sides int) combat.Held {
	return combat.Held{
		Burden:  engine.Burden{Condition: c.compiled(rule), Level: max(c.Level, 1), Weapon: c.Weapon},
		Rounds:  c.Rounds,
		IsFresh: c.IsFresh,
		ForSide: min(max(c.Side, 1), sides) - 1,
	}
}

// compiled is the game's own if nothing differs, since a fight keeps what it has worked out for that.
func (c Condition) compiled(rule *engine.Fight) *engine.Condition {
	compiled := engine.Condition{Index: -1}
	def := gamefile.Condition{Acts: true}
	if games := rule.Condition(c.ID); games != nil {
		hasSameFigures := c.Attack == games.Attack && c.Defence == games.Defence && c.Damage == games.Damage
		if hasSameFigures && maps.Equal(c.Values, games.Values) && c.Name == games.Title() && c.About == games.About {
			return games
		}
		compiled = *games
		def = *games.Condition
	}
	def.Name = c.Name
	def.About = c.About
	def.Attack = c.Attack
	def.Defence = c.Defence
	def.Damage = c.Damage
	def.Values = c.Values
	compiled.Condition = &def
	compiled.ShapesFigures = compiled.ShapesFigures || def.ChangesFigures()
	return &compiled
}

// AtLevel is the condition at a level. The first is not written down.
func (c Condition) AtLevel(level int) Condition {
	c.Level = level
	if level <= 1 {
		c.Level = 0
	}
	return c
}

// Title is its name, with its level if that is above the first.
func (c Condition) Title() string {
	if c.Level > 1 {
		return c.Name + " " + words.Number(c.Level)
	}
	return c.Name
}

// Brief is its title, with the rounds that are left of it.
func (c Condition) Brief() string {
	if c.Rounds > 0 {
		return c.Title() + " (" + words.Count(c.Rounds, "round") + ")"
	}
	return c.Title()
}

// Effect says what the condition does.
func (c Condition) Effect(rs *rules.RuleSet) string {
	var figures []string
	add := func(name string, amount int) {
		if amount != 0 {
			figures = append(figures, name+" "+words.Signed(amount*max(c.Level, 1)))
		}
	}
	add("Attack", c.Attack)
	add("Defence", c.Defence)
	add("Damage", c.Damage)
	for _, id := range slices.Sorted(maps.Keys(c.Values)) {
		add(rs.Values.Name(id), c.Values[id])
	}
	def := rs.Conditions.Get(c.ID)
	if def != nil {
		for _, id := range slices.Sorted(maps.Keys(def.Scores)) {
			add(rs.Scores.Name(id), def.Scores[id])
		}
	}
	var sentences []string
	if figures != nil {
		sentences = append(sentences, strings.Join(figures, ", ")+".")
	}
	if c.About != "" {
		sentences = append(sentences, c.About)
	} else if def != nil {
		sentences = append(sentences, rulesOf(def, rs)...)
	}
	return strings.Join(sentences, " ")
}

// rulesOf says what a condition does besides its figures, for one whose game does not.
func rulesOf(def *gamefile.Condition, rs *rules.RuleSet) (sentences []string) {
	add := func(holds bool, sentence string) {
		if holds {
			sentences = append(sentences, sentence)
		}
	}
	add(!def.Acts, "Cannot act.")
	add(def.Leaves != "", "Is out of the fight.")
	add(def.ChangesSides, "Fights for the other side.")
	add(def.Disarms, "Is without a weapon.")
	add(def.Actions > 0, "Acts "+words.Count(1+def.Actions, "time")+" in a turn.")
	for _, id := range slices.Sorted(maps.Keys(def.Harm)) {
		add(true, "Loses "+rs.Values.Name(id)+" in each turn.")
	}
	for _, id := range slices.Sorted(maps.Keys(def.Heals)) {
		add(true, "Regains "+rs.Values.Name(id)+" in each turn.")
	}
	add(def.BrokenBy == "harm", "Ends on taking any damage.")
	add(def.BrokenBy == "attack", "Ends on being attacked.")
	add(def.Lasting, "Lasts after the fight.")
	return sentences
}

// ConditionsText names the fighter's conditions, each with the rounds that are left of it.
func (f Fighter) ConditionsText() string {
	names := make([]string, len(f.Conditions))
	for i, c := range f.Conditions {
		names[i] = c.Brief()
	}
	return strings.Join(names, ", ")
}

// Levels gives the fighter's level of each of the game's conditions that it has, by id.
func (f Fighter) Levels() map[string]int {
	levels := map[string]int{}
	for _, c := range f.Conditions {
		if c.ID != "" {
			levels[c.ID] = max(c.Level, 1)
		}
	}
	return levels
}

// Deepened is a condition as the fighter would have it if it were given once more: a level higher, if it has levels.
func (f Fighter) Deepened(c Condition) Condition {
	if def := f.Sheet.Rules.Conditions.Get(c.ID); def != nil {
		return c.AtLevel(min(f.Levels()[c.ID]+1, def.Levels))
	}
	return c
}
