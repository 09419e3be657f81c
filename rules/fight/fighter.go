package fight

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Fighter is a character as it stands at the table.
type Fighter struct {
	Sheet      *rules.Sheet
	Lost       map[string]int // by track
	Conditions []Condition

	Round      int
	Initiative int
	Defended   int // times in this round
}

// Condition is a state that a fighter is in, and what it adds to the fighter's figures.
type Condition struct {
	Name    string          `json:"name"`
	About   string          `json:"about,omitempty"`
	Rounds  int             `json:"rounds,omitzero"` // none: until it is lifted
	Attack  int             `json:"attack,omitzero"`
	Defence int             `json:"defence,omitzero"`
	Damage  int             `json:"damage,omitzero"`
	Values  map[string]int  `json:"values,omitempty"`
	Extra   character.Extra `json:",embed"`
}

// Conditions lists those that a game has.
func Conditions(rs *rules.RuleSet) (all []Condition) {
	for _, def := range rs.Conditions.All() {
		if !def.Banned {
			all = append(all, Condition{Name: def.Title(), About: def.About, Rounds: def.Rounds,
				Attack: def.Attack, Defence: def.Defence, Damage: def.Damage, Values: def.Values})
		}
	}
	return all
}

// Effect says what the condition does.
func (c Condition) Effect(rs *rules.RuleSet) string {
	var parts []string
	add := func(name string, amount int) {
		if amount != 0 {
			parts = append(parts, name+" "+words.Signed(amount))
		}
	}
	add("Attack", c.Attack)
	add("Defence", c.Defence)
	add("Damage", c.Damage)
	for _, id := range slices.Sorted(maps.Keys(c.Values)) {
		add(rs.Values.Name(id), c.Values[id])
	}
	if parts == nil {
		return c.About
	}
	return strings.TrimSpace(strings.Join(parts, ", ") + ". " + c.About)
}

// Track is a value that is used up in play, such as health or energy.
type Track struct {
	ID, Name  string
	Left, Max int
	Penalty   int  // for what is lost
	IsHarmed  bool // by the blows of the fight rule
}

// Affected is the character with what its conditions add to its values.
func (f Fighter) Affected() *rules.Sheet {
	if !slices.ContainsFunc(f.Conditions, func(c Condition) bool { return len(c.Values) > 0 }) {
		return f.Sheet
	}
	return f.Sheet.Try(func(b *character.Build) {
		for _, c := range f.Conditions {
			for _, id := range slices.Sorted(maps.Keys(c.Values)) {
				adjustment := character.Adjustment{Value: words.ID(id), Amount: c.Values[id], Reason: c.Name}
				b.Adjustments = append(b.Adjustments, adjustment)
			}
		}
	})
}

func (f Fighter) status() engine.Status {
	status := engine.Status{
		Sheet:    f.Affected(),
		Lost:     f.Lost,
		Round:    max(f.Round, 1),
		Order:    f.Initiative,
		Defended: f.Defended,
	}
	for _, c := range f.Conditions {
		status.Attack += c.Attack
		status.Defence += c.Defence
		status.Damage += c.Damage
	}
	return status
}

func (f Fighter) rule() *engine.Fight { return ruleIn(f.Sheet.Rules) }

// Tracks lists the fighter's. Those that blows harm come first.
func (f Fighter) Tracks() (tracks []Track) {
	for _, track := range engine.Of(f.Sheet.Rules).Tracks(f.status()) {
		tracks = append(tracks, Track(track))
	}
	return tracks
}

// Lines is the fighter's table of attacks, with its conditions counted.
func (f Fighter) Lines() rules.Block {
	return tableOf(engine.Of(f.Sheet.Rules).LineRowsAt(f.status()))
}

// ChanceToFall is the chance that what the fighter has lost puts it out.
// Without a fight rule, the end of its first track does.
func (f Fighter) ChanceToFall() float64 {
	if rule := f.rule(); rule != nil {
		return rule.Mean(rule.Out, f.status(), true)
	}
	if tracks := f.Tracks(); tracks != nil && tracks[0].Left <= 0 {
		return 1
	}
	return 0
}

// RollToFall settles that, where it takes dice, and says what they showed.
func (f Fighter) RollToFall(random *rand.Rand) (out bool, working string) {
	w := f.rule().Work(f.rule().Out, f.status(), &formula.DiceSource{Random: random})
	return w.Number.True(), w.String()
}

// MayAct reports whether the rule could let the fighter act in this round, with its initiative.
func (f Fighter) MayAct() bool {
	rule := f.rule()
	return rule == nil || rule.Acts == nil || rule.Mean(rule.Acts, f.status(), true) > 0
}

// Figures lists the values that matter in a fight besides the tracks: those that the rule reads, or without one, the
// main ones.
func (f Fighter) Figures() []rules.Value {
	rule := f.rule()
	tracks := f.Tracks()
	return slices.DeleteFunc(slices.Clone(f.Affected().Values), func(v rules.Value) bool {
		isTrack := slices.ContainsFunc(tracks, func(t Track) bool { return t.ID == v.Def.ID })
		return isTrack || rule == nil && !v.Def.Main || rule != nil && !slices.Contains(rule.Reads(), v.Def.ID)
	})
}

// ConditionsText names the fighter's conditions, each with the rounds that are left of it.
func (f Fighter) ConditionsText() string {
	names := make([]string, len(f.Conditions))
	for i, c := range f.Conditions {
		names[i] = c.Name
		if c.Rounds > 0 {
			names[i] += " (" + words.Number(c.Rounds) + ")"
		}
	}
	return strings.Join(names, ", ")
}
