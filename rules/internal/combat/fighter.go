package combat

import (
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
)

// Standing says whether a fighter is in the fight, and if not, why.
type Standing int

const (
	Up       Standing = iota
	Waiting           // it has yet to arrive
	Down              // by its wounds, so that healing can bring it back
	Helpless          // by a condition
	Fled
	Surrendered
)

// standings are those that a condition can lead to.
var standings = map[string]Standing{"helpless": Helpless, "fled": Fled, "surrendered": Surrendered}

// Word is what a condition or a log calls this way to leave the fight, or nothing for any other standing.
func (s Standing) Word() string {
	for word, standing := range standings {
		if standing == s {
			return word
		}
	}
	return ""
}

// Entrant is a character, and where the scene puts it.
type Entrant struct {
	Profile   *engine.Profile
	OwnSide   int
	Behind    bool // the front line
	Surprised bool
	Arrives   int // the round; none is the first
}

// Fighter is an entrant as it stands in a battle.
type Fighter struct {
	Entrant
	Index    int // among the battle's fighters
	Side     int // that it fights for now
	Standing Standing

	State     formula.State
	Held      []Held
	Temporary []int  // by track: the points that are lost before its own
	Used      []int  // by the slot of a move that has uses
	Wields    string // the line that it defends with
	Haste     int    // what moves it in this round's order
	Saved     bool   // it has stayed up by dice or by a price, since it was last harmed
	Idle      bool   // the fight rule gives it no action in this turn
	IsRuledOn bool   // the GM will say what it loses, so nothing follows from its wounds yet

	Dealt     int  // the harm that it has done, where [Whole] is one enemy
	HasFallen bool // at any time in this fight

	// These follow from the rest.
	Figures *engine.Figures
	Actions int  // in a turn; none if a condition takes its turns
	Asleep  bool // it cannot act, and an attack would end that

	kept       map[string]int // the wounds and the lasting conditions of its build, or nil
	unburdened *engine.Figures
	sound      *engine.Figures // with which it is known to be up while it is unhurt
	closing    bool
	isFragile  bool // it has a condition that an attack or a wound can end
	isTicking  bool // a condition harms or heals it in each turn
	isHastened bool // its haste is known, until its penalty or its conditions change
	place      int  // in its side's Up
	tie, luck  int  // what settles a tie of initiative, and what settles one after that
}

// Held is a condition that a fighter has.
type Held struct {
	engine.Burden
	Rounds  int      // that are left of it; none is until it is lifted
	IsFresh bool     // it was gained in the bearer's own turn, which does not count
	ForSide int      // that it makes its bearer fight for, if it changes sides
	From    *Fighter // who gave it, if anyone
}

// Add makes a fighter, which is not on the field until it is placed.
func (b *Battle) Add(entrant Entrant) *Fighter {
	f := &Fighter{Entrant: entrant, Index: len(b.Fighters), Temporary: make([]int, len(b.Rule.Tracks))}
	f.State.Own = make([]int, b.Rule.ConditionSlots+len(b.Rule.Conditions))
	if lost := entrant.Profile.Sheet.Build.Lost; len(lost) > 0 {
		f.kept = lost
	}
	b.Fighters = append(b.Fighters, f)
	return f
}

// Reset makes a fighter as it is before any fight: with the wounds and the lasting conditions that its build keeps.
func (f *Fighter) Reset() {
	clear(f.State.Own)
	clear(f.Temporary)
	clear(f.Used)
	f.Held = f.Held[:0]
	f.Standing = Up
	f.Haste = 0
	f.Saved = false
	f.Idle = false
	f.Dealt = 0
	f.HasFallen = false
	if f.Arrives > 1 {
		f.Standing = Waiting
	}
	if f.kept != nil {
		f.takeKept()
	}
}

func (f *Fighter) takeKept() {
	rule := f.Profile.Fight
	for track, def := range rule.Tracks {
		f.SetLost(track, f.kept[def.ID])
	}
	for _, c := range rule.Conditions {
		if c.Lasting && f.kept[c.ID] > 0 {
			level := min(f.kept[c.ID], max(c.Levels, 1))
			f.Held = append(f.Held, Held{Burden: engine.Burden{Condition: c, Level: level}, Rounds: c.Rounds})
		}
	}
}

// Place puts a fighter on the field as it stands, last in the order.
func (b *Battle) Place(f *Fighter) {
	f.refresh()
	f.Side = f.sideNow()
	b.join(f)
	b.Order = append(b.Order, f)
	b.anyDefended = b.anyDefended || f.State.Own[engine.DefendedSlot] > 0
}

// Name is the character's.
func (f *Fighter) Name() string { return f.Profile.Sheet.Build.Title() }

// Lost is how much the fighter has lost of a track.
func (f *Fighter) Lost(track int) int { return f.State.Own[engine.LostSlots+track] }

// SetLost says how much that is.
func (f *Fighter) SetLost(track, lost int) {
	f.State.Own[engine.LostSlots+track] = min(max(lost, 0), limit.Number)
}

// Left is how much it has of a track. It is below 0 for harm beyond the last box.
func (f *Fighter) Left(track int) int { return f.Figures.Max[track] - f.Lost(track) }

// Initiative is what it has rolled for its place in the order.
func (f *Fighter) Initiative() int { return f.State.Own[engine.OrderSlot] }

// SetInitiative says what that is.
func (f *Fighter) SetInitiative(roll int) { f.State.Own[engine.OrderSlot] = roll }

// SetDefended says how many defences it has used in this round.
func (f *Fighter) SetDefended(times int) { f.State.Own[engine.DefendedSlot] = times }

// Level is its level of one of the game's conditions, or 0.
func (f *Fighter) Level(condition int) int {
	return f.State.Own[f.Profile.Fight.ConditionSlots+condition]
}

// UsesLeft is how often it can still make a move, or [engine.Unlimited].
func (f *Fighter) UsesLeft(m *engine.Move) int {
	if m.Uses == engine.Unlimited || m.Slot >= len(f.Used) {
		return m.Uses
	}
	return max(m.Uses-f.Used[m.Slot], 0)
}

// AddUses counts uses of the move in a slot, or gives some back.
func (f *Fighter) AddUses(slot, uses int) {
	if slot >= len(f.Used) {
		f.Used = append(f.Used, make([]int, slot+1-len(f.Used))...)
	}
	f.Used[slot] += uses
}

// Wield has it defend with a line, by its name.
func (f *Fighter) Wield(line string) {
	if line != f.Wields {
		f.Wields = line
		f.unburdened = nil
	}
}

// refresh works out all that follows from the fighter's conditions and its weapon.
func (f *Fighter) refresh() {
	rule := f.Profile.Fight
	if f.unburdened == nil {
		f.unburdened = f.Profile.Wielding(f.Wields)
	}
	figures := f.unburdened
	mayAct := true
	f.Actions = 1
	f.Asleep = false
	f.isTicking = false
	f.isFragile = false
	for i := range f.Held {
		held := &f.Held[i]
		c := held.Condition
		if c.Index >= 0 {
			f.State.Own[rule.ConditionSlots+c.Index] = held.Level
		}
		if c.ShapesFigures {
			figures = figures.Under(held.Burden)
		}
		mayAct = mayAct && c.Acts
		f.Actions += c.Actions
		f.isTicking = f.isTicking || len(c.Harm)+len(c.Heals) > 0
		f.isFragile = f.isFragile || c.BrokenBy != "" || c.Index == rule.Closing
		f.Asleep = f.Asleep || !c.Acts && c.BrokenBy != ""
	}
	if !mayAct {
		f.Actions = 0
	}
	f.Figures = figures
	f.isHastened = false
	f.closing = rule.Closing >= 0 && f.Level(rule.Closing) > 0
	f.addUpPenalties()
}

func (f *Fighter) addUpPenalties() {
	penalty := 0
	for track, steps := range f.Figures.Penalties {
		if lost := f.Lost(track); lost > 0 {
			penalty += engine.PenaltyAt(steps, lost)
		}
	}
	f.State.Own[engine.PenaltySlot] = penalty
}

// changeLost is SetLost for one who is on the field, whose penalty must follow.
func (f *Fighter) changeLost(track, by int) {
	steps := f.Figures.Penalties[track]
	before := engine.PenaltyAt(steps, f.Lost(track))
	f.SetLost(track, f.Lost(track)+by)
	if after := engine.PenaltyAt(steps, f.Lost(track)); after != before {
		f.State.Own[engine.PenaltySlot] += after - before
		f.isHastened = false
	}
}

// sideNow is its own, unless a condition has it fight for another.
func (f *Fighter) sideNow() int {
	for i := len(f.Held) - 1; i >= 0; i-- {
		if f.Held[i].Condition.ChangesSides {
			return f.Held[i].ForSide
		}
	}
	return f.OwnSide
}

// countConditions adds the fighter's conditions to its side's numbers, or takes them away.
func (f *Fighter) countConditions(sign int) {
	for i := range f.Held {
		if index := f.Held[i].Condition.Index; index >= 0 {
			f.State.Shared[engine.FriendsWithSlots+index] += sign
		}
	}
}

// Hindrance is the condition that takes the fighter's turns, or nil.
func (f *Fighter) Hindrance() *gamefile.Condition {
	for _, held := range f.Held {
		if !held.Condition.Acts {
			return held.Condition.Condition
		}
	}
	return nil
}
