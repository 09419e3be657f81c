package fight

import (
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
)

// Fighter is a character as it stands at the table.
type Fighter struct {
	Sheet      *rules.Sheet
	Lost       map[string]int // by track
	Temporary  map[string]int // likewise: the points that are lost before its own
	Conditions []Condition
	Used       map[MoveID]int // how often, of the moves that have uses
	Wields     string         // the line that it defends with; none is its first

	Round      int
	Initiative int
	Haste      int  // what has moved it in this round's order
	Defended   int  // times in this round
	Saved      bool // it has stayed up by dice or by a price, since it was last harmed
	Idle       bool // the fight rule gives it no action in this turn
}

// AtRest is a character outside a fight, with the wounds and the conditions that it has kept.
func AtRest(s *rules.Sheet) Fighter {
	f := Fighter{Sheet: s, Lost: s.Build.Lost}
	for _, def := range s.Rules.Conditions.All() {
		if level := s.Build.Lost[def.ID]; def.Lasting && level > 0 {
			f.Conditions = append(f.Conditions, conditionOf(def).AtLevel(min(level, max(def.Levels, 1))))
			f.Lost = maps.Clone(f.Lost)
			delete(f.Lost, def.ID)
		}
	}
	return f
}

// AddTo puts the fighter on the field of a battle, as it stands. Its profile is filled in.
func (f Fighter) AddTo(b *combat.Battle, entrant combat.Entrant, standing combat.Standing) *combat.Fighter {
	entrant.Profile = engine.NewProfile(f.Sheet)
	added := b.Add(entrant)
	added.Standing = standing
	added.Haste = f.Haste
	added.Saved = f.Saved
	added.Idle = f.Idle
	added.Wield(f.Wields)
	added.SetInitiative(f.Initiative)
	added.SetDefended(f.Defended)
	for track, rule := range b.Rule.Tracks {
		added.SetLost(track, f.Lost[rule.ID])
		added.Temporary[track] = f.Temporary[rule.ID]
	}
	for _, c := range f.Conditions {
		added.Held = append(added.Held, c.HeldUnder(b.Rule, len(b.Sides)))
	}
	for id, times := range f.Used {
		if slot := entrant.Profile.Slot(engine.MoveID(id)); slot >= 0 {
			added.AddUses(slot, times)
		}
	}
	b.Place(added)
	return added
}

// alone is the fighter in a battle of its own, for asking about it.
func (f Fighter) alone() (*combat.Battle, *combat.Fighter) {
	b := combat.New(f.rule(), 1)
	b.SetRound(max(f.Round, 1))
	return b, f.AddTo(b, combat.Entrant{}, combat.Up)
}

func (f Fighter) figures() *engine.Figures {
	_, own := f.alone()
	return own.Figures
}

func (f Fighter) rule() *engine.Fight { return ruleIn(f.Sheet.Rules) }

// Track is a value that is used up in play, such as health or energy.
type Track struct {
	ID, Name  string
	Left, Max int
	Penalty   int  // for what is lost
	IsHarmed  bool // by the blows of the fight rule
}

// Affected is the character with what it has lost, and with what its conditions add to its values.
func (f Fighter) Affected() *rules.Sheet {
	affected := *f.Sheet
	if f.Conditions != nil {
		affected = *f.figures().Sheet
	}
	build := *affected.Build
	build.Lost = f.Lost // no value depends on that
	affected.Build = &build
	return &affected
}

// Tracks lists the fighter's. Those that blows harm come first.
func (f Fighter) Tracks() (tracks []Track) {
	for _, track := range engine.Of(f.Sheet.Rules).Tracks(f.Affected()) {
		tracks = append(tracks, Track(track))
	}
	return tracks
}

// Lines is the fighter's table of attacks, with its conditions counted.
func (f Fighter) Lines() rules.Block { return tableOf(f.figures().LineRows()) }

// ChanceToFall is the chance that what the fighter has lost puts it out.
// Without a fight rule, the end of its first track does.
func (f Fighter) ChanceToFall() float64 {
	b, own := f.alone()
	return b.ChanceToFall(own)
}

// ShareLeft is how much it has left of the track that it has least of, from 0 to 1. Only the tracks that blows harm
// count, or in a game without those, the first.
func (f Fighter) ShareLeft() float64 {
	least := 1.0
	for i, track := range f.Tracks() {
		if track.IsHarmed || i == 0 {
			least = min(least, float64(max(track.Left, 0))/float64(max(track.Max, 1)))
		}
	}
	return least
}

// Actions is how many it has in its turn.
func (f Fighter) Actions() int {
	if _, own := f.alone(); own.MayAct() {
		return own.Actions
	}
	return 0
}

// Hindrance says why the fighter cannot act in its turn, or nothing if it can.
func (f Fighter) Hindrance() string {
	_, own := f.alone()
	if condition := own.Hindrance(); condition != nil {
		return own.Name() + " cannot act: " + condition.Title() + "."
	}
	if f.Idle {
		return "By the game's rules, " + own.Name() + " has no action in this round."
	}
	return ""
}

// Figures lists the values that matter in a fight besides the tracks: those that the rule reads, or without one, the
// main ones.
func (f Fighter) Figures() []rules.Value {
	rule := f.rule()
	reads := rule.Reads()
	tracks := f.Tracks()
	return slices.DeleteFunc(slices.Clone(f.Affected().Values), func(v rules.Value) bool {
		isTrack := slices.ContainsFunc(tracks, func(t Track) bool { return t.ID == v.Def.ID })
		matters := rule.Rule == nil && v.Def.Main || rule.Rule != nil && slices.Contains(reads, v.Def.ID)
		return isTrack || v.Hidden || !matters
	})
}

// UsualInitiative gives what the fighter rolls, such as "d10+6", and the mean of that.
func (f Fighter) UsualInitiative() (dice string, mean float64) {
	if f.rule().Rule == nil {
		return "", 0
	}
	b, own := f.alone()
	return own.Figures.Plain(b.Rule.Initiative, &own.State), b.Mean(own, b.Rule.Initiative)
}

// FightsFromAfar reports whether it is a caster or an archer: its first weapon shoots, or it has a spell that does
// something in a fight.
func (f Fighter) FightsFromAfar() bool {
	moves := f.figures().Moves()
	isSpell := func(m *engine.Move) bool { return isSpell(m) && m.Ranged && m.Barred == "" }
	return len(moves) > 0 && moves[0].IsStrike() && moves[0].Ranged || slices.ContainsFunc(moves, isSpell)
}
