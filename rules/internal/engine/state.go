package engine

import (
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
)

// The numbers of a fighter that change in a fight. What it has lost of each track follows them, and then its level of
// each condition.
const (
	OrderSlot = iota
	DefendedSlot
	PenaltySlot
	TakenSlot
	LostSlots
)

// The numbers that a side shares. How many of it have each condition follows them.
const (
	RoundSlot = iota
	FriendsSlot
	FriendsOutSlot
	FoesSlot
	MoraleSlot
	FriendsWithSlots
)

// stateWord names one of those numbers.
type stateWord struct {
	label    string
	slot     int
	isShared bool
	isTruth  bool // it is 1 for any number above 0
	isQuiet  bool // a sum leaves it out at 0
	isFixed  bool // for some figures, since they are made anew whenever it changes
}

// reservedWords keep their meaning in a fight, whatever the game's entries are called.
var reservedWords = map[string]stateWord{
	"round":    {label: "round", slot: RoundSlot, isShared: true},
	"order":    {label: "initiative roll", slot: OrderSlot},
	"defended": {label: "defences made", slot: DefendedSlot},
	"penalty":  {label: "wound penalty", slot: PenaltySlot, isQuiet: true},
}

// fightWords give way to an entry with the same id.
var fightWords = map[string]stateWord{
	"taken":       {label: "damage taken", slot: TakenSlot},
	"friends":     {label: "friends standing", slot: FriendsSlot, isShared: true},
	"friends-out": {label: "friends out", slot: FriendsOutSlot, isShared: true},
	"foes":        {label: "foes standing", slot: FoesSlot, isShared: true},
	"morale":      {label: "may lose heart", slot: MoraleSlot, isShared: true, isTruth: true},
}

// declareTracks finds the values that can be lost: those with boxes, and those that any rule takes from.
func (g *Game) declareTracks() {
	named := map[string]bool{}
	name := func(amounts ...map[string]gamefile.Formula) {
		for _, byTrack := range amounts {
			for id := range byTrack {
				named[id] = true
			}
		}
	}
	for _, def := range g.rs.Fights.All() {
		name(def.Harm, def.Backlash, def.Recovers)
	}
	for _, def := range g.rs.Actions.All() {
		name(def.Harm, def.Heals, def.Temporary, def.Spends, def.SpendsOnFailure)
	}
	for _, def := range g.rs.Conditions.All() {
		name(def.Harm, def.Heals)
	}
	for _, def := range g.rs.Steps.All() {
		for id := range maps.Keys(def.Spends) {
			named[id] = true
		}
	}
	for _, def := range g.rs.Values.All() {
		named[def.Overflows] = true
	}
	for _, v := range g.values {
		if named[v.def.ID] || v.def.Track.Given() {
			g.tracks = append(g.tracks, v)
		}
	}
}

// trackOf is the index of the track with an id, or −1.
func (g *Game) trackOf(id string) int { return slices.Index(g.tracks, g.valueOf[id]) }

// conditionOf is the index of the condition with an id, or −1.
func (g *Game) conditionOf(id string) int {
	return slices.Index(g.rs.Conditions.All(), g.rs.Conditions.Get(id))
}

func (g *Game) conditionSlots() int { return LostSlots + len(g.tracks) }

// stateName reads a name of something that changes in a fight. A check can read only wounds and conditions.
func (s *site) stateName(id string) (formula.Name, bool) {
	kind, rest, _ := strings.Cut(id, ".")
	condition, asksLevel := strings.CutSuffix(rest, ".level")
	word, isFightWord := fightWords[id]
	switch {
	case !s.inFight && s.check == nil:
		return formula.Name{}, false
	case id == "penalty":
		s.read("word", id)
		word = reservedWords[id]
	case kind == "lost" && s.valueOf[rest] != nil:
		return s.lostName(rest), true
	case kind == "condition" && s.sees(kind, condition):
		word = stateWord{label: s.rs.Conditions.Get(condition).Title(), isTruth: !asksLevel}
		word.slot = s.conditionSlots() + s.conditionOf(condition)
		word.isFixed = s.fixCondition(condition)
	case s.inFight && kind == "friends" && s.sees("condition", rest):
		word = stateWord{label: "friends: " + s.rs.Conditions.Get(rest).Title(), isShared: true}
		word.slot = FriendsWithSlots + s.conditionOf(rest)
	case !s.inFight || !isFightWord:
		return formula.Name{}, false
	}
	return s.wordName(word), true
}

// fixCondition makes a condition that a formula reads part of its bearer's figures, so that a fight need not ask for it
// in each attack. One that a step uses up can change within an attack, and so cannot be.
func (g *Game) fixCondition(id string) bool {
	if slices.ContainsFunc(g.rs.Steps.All(), func(step *gamefile.Step) bool { return step.UsesUp == id }) {
		return false
	}
	g.fixedConditions = append(g.fixedConditions, id)
	return true
}

func (s *site) lostName(id string) formula.Name {
	track := s.trackOf(id)
	switch {
	case track >= 0:
		s.read("track", id)
		return s.wordName(stateWord{label: s.rs.Values.Name(id) + " lost", slot: LostSlots + track, isQuiet: true})
	case s.lacksTracks:
		return s.register(whole(id, func(*evaluation) int { return 0 }))
	}
	return refused("no damage is done to %s", id)
}

// wordName lets both a working and a quick formula read a word.
func (s *site) wordName(word stateWord) formula.Name {
	read := whole(word.label, func(e *evaluation) int { return word.in(e.now()) })
	read.quiet = word.isQuiet
	s.readsBattle = s.readsBattle || word.isShared || word.slot < s.conditionSlots() && word.slot != PenaltySlot
	if word.isTruth {
		read = read.explained(func(e *evaluation) formula.Working {
			return formula.Answer(word.label, word.in(e.now()) > 0)
		})
	}
	found := s.register(read)
	if !word.isFixed {
		s.changing[found.Ref] = word.quick
	}
	return found
}

func (w stateWord) on(side int) formula.Slot {
	return formula.Slot{Side: side, At: w.slot, IsShared: w.isShared, IsTruth: w.isTruth}
}

func (w stateWord) in(state *formula.State) int { return w.on(0).In(state) }

func (w stateWord) quick(side int) formula.Plan { return w.on(side).Plan() }

// now is how the character stands: in a fight, or else with the wounds and the conditions that its build keeps.
func (e *evaluation) now() *formula.State {
	if e.state != nil {
		return e.state
	}
	e.state = &formula.State{Own: make([]int, e.conditionSlots()+len(e.rs.Conditions.All()))}
	for track, v := range e.tracks {
		lost := max(e.Build.Lost[v.def.ID], 0)
		e.state.Own[LostSlots+track] = lost
		if lost > 0 {
			e.state.Own[PenaltySlot] += e.penalty(v, lost)
		}
	}
	for i, def := range e.rs.Conditions.All() {
		level := e.conditions[def.ID]
		if def.Lasting && e.conditions == nil {
			level = max(e.Build.Lost[def.ID], 0)
		}
		e.state.Own[e.conditionSlots()+i] = level
	}
	return e.state
}

// PenaltyAt reads a track's penalties for so many ticked boxes.
func PenaltyAt(penalties []int, lost int) int { return penalties[min(max(lost, 0), len(penalties)-1)] }
