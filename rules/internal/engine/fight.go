package engine

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
)

// Fight is all that a game says of fighting, compiled. It never changes.
// A game without a fight rule has one too, for its tracks, conditions and actions.
type Fight struct {
	Rule    *gamefile.Fight // nil if the game has none
	StandIn bool

	// These read one fighter. Each may be nil.
	Initiative, Ties, Haste, Acts, Out *Term
	Flees, GivesUp, Closes             *Term
	Recovers                           []Amount

	Strike     *Action // an attack with a line; nil without a rule
	Actions    []*Action
	Conditions []*Condition
	Tracks     []TrackRule
	Prices     []Price

	// ConditionSlots is where the levels of the conditions begin among a fighter's own numbers.
	ConditionSlots int
	// Surprised, Closing and Reloading are indexes of Conditions, or −1.
	Surprised, Closing, Reloading int

	game     *Game
	alone    *program // of all the terms that read one fighter
	programs []*program
	harms    []*HarmKind
	omits    map[string]*formula.Formula
	reads    []string // the values that the rule reads
	fatal    []string // the tracks that it reads to say who is out
	text     strings.Builder
}

// What the dice that settle the order are for.
const (
	InitiativeLabel = "Initiative"
	TieLabel        = "Tie"
)

// TrackRule is what a fight needs to know of a track.
type TrackRule struct {
	ID, Name  string
	Overflows int  // the index of another, or −1
	IsHarmed  bool // by the blows of the fight rule, or its loss can put a fighter out
}

// Fight gives what the game says of fighting.
func (g *Game) Fight() *Fight { return g.fight }

// SameAs reports whether fighters can meet under two rules: each can work out the other's formulas.
func (f *Fight) SameAs(other *Fight) bool {
	return f == other || f.text.String() == other.text.String()
}

// Reads lists the values that the rule reads or harms, in the game's order.
func (f *Fight) Reads() (ids []string) {
	for _, v := range f.game.values {
		track := slices.Index(f.game.tracks, v)
		if slices.Contains(f.reads, v.def.ID) || track >= 0 && f.Tracks[track].IsHarmed {
			ids = append(ids, v.def.ID)
		}
	}
	return ids
}

// Track is the index of the track with an id, or −1.
func (f *Fight) Track(id string) int { return f.game.trackOf(id) }

// Condition is the condition with an id, or nil.
func (f *Fight) Condition(id string) *Condition {
	if at := f.game.conditionOf(id); at >= 0 {
		return f.Conditions[at]
	}
	return nil
}

// compileFight takes the last rule that is not banned, so that house rules can bring their own.
func (g *Game) compileFight() {
	f := &Fight{game: g, ConditionSlots: g.conditionSlots()}
	g.fight = f
	f.alone = g.newProgram(g.weaponSet(), false)
	for _, v := range g.tracks {
		f.Tracks = append(f.Tracks, TrackRule{ID: v.def.ID, Name: v.def.Name, Overflows: g.trackOf(v.def.Overflows)})
		fmt.Fprintln(&f.text, v.def.ID, v.def.Overflows)
	}
	g.compileHarmKinds()
	g.compileConditions()
	for _, def := range g.rs.Fights.All() {
		switch {
		case def.Banned:
		case g.attacks == nil:
			g.site("fight", def.ID).fail("", mistake.FightHasNoAttack)
		default:
			g.compileFightRule(def)
		}
	}
	f.markHarmed()
	g.compileActions()
	for _, c := range f.Conditions {
		c.ShapesFigures = c.ChangesFigures() || slices.Contains(g.fixedConditions, c.ID)
	}
}

func (g *Game) compileFightRule(def *gamefile.Fight) {
	f := g.fight
	s := g.siteIn(f.alone, "fight", def.ID)
	if len(def.Harm) == 0 && !g.mistakes.Has(s.entry, "harm") {
		s.fail("harm", mistake.FightHasNoHarm)
	}
	g.lacksTracks = g.mistakes.Has(s.entry, "harm", "backlash")
	f.Rule = def
	f.StandIn = def.StandIn && g.rs.Writer(s.entry) <= g.rs.Writer(s.entry, "stand-in")
	fmt.Fprintln(&f.text, def.BySide, def.EachRound)
	initiative := wording{label: InitiativeLabel, shown: never}
	f.Initiative = s.requiredTerm("initiative", def.Initiative, "d20 + wits", initiative)
	f.Ties = s.term("ties", def.Ties, wording{label: TieLabel, shown: never})
	f.Haste = s.term("haste", def.Haste, wording{label: "Haste"})
	f.Acts = s.term("acts", def.Acts, wording{label: "Acts"})
	s.reads = s.valuesRead()
	f.Out = s.requiredTerm("out", def.Out, "lost.health >= health", wording{label: "Out of the fight"})
	f.fatal = s.idsRead("track")
	f.Flees = s.term("flees", def.Flees, wording{label: "Flees"})
	f.GivesUp = s.term("gives-up", def.GivesUp, wording{label: "Gives up"})
	f.Closes = s.term("closes", def.Closes, wording{label: "Rounds saved in reaching the foe"})
	f.Recovers = s.amounts("recovers", def.Recovers, wording{label: "Recovers ", diceFor: "Recovery"})

	f.omits = map[string]*formula.Formula{}
	for _, id := range sortedKeys(def.Omits) {
		f.omits[id] = g.site("fight", def.ID).inMap("omits", id, def.Omits[id])
	}

	f.Strike = &Action{Action: &gamefile.Action{At: gamefile.AtEnemy}, program: g.newProgram(g.weaponSet(), true)}
	f.Strike.forLines = true
	f.Strike.harms = true
	blows := g.siteIn(f.Strike.program, "fight", def.ID)
	blows.compileBlow(f.Strike, def)
	f.Strike.gatherTerms()
	f.reads = append(s.idsRead("value"), blows.idsRead("value")...)
}

// compileBlow gives an action what the rule says of an attack, wherever the action has not said so itself.
func (s *site) compileBlow(a *Action, def *gamefile.Fight) {
	if a.When == nil {
		a.When = s.termWithoutDice("when", def.When)
	}
	if a.Hits == nil {
		if s.RollsToHit() || def.Hits.Given() {
			a.Hits = s.requiredTerm("hits", def.Hits, "d20 + line.attack >= opponent.line.defence", hitsWording)
		}
		a.Defends = s.term("defends", def.Defends, wording{diceFor: "Defence", shown: never})
		own := wording{label: "Damage to own ", diceFor: "Damage", shown: ifAny}
		a.Backlash = s.amounts("backlash", def.Backlash, own)
		a.Inflicts = append(a.Inflicts, s.tests("inflicts", def.Inflicts)...)
	}
	if a.Harm == nil {
		a.Harm = s.harms(def.Harm)
	}
	if a.givesFrom == "" && a.gives == nil && a.GivesIf == nil {
		a.givesFrom = def.GivesFrom
		a.GivesIf = s.term("gives-if", def.GivesIf, givesWording)
	}
}

var givesWording = wording{label: "The condition takes effect", shown: never}

var hitsWording = wording{label: "To hit", shown: always, saysIfItHits: true}

// harms explains the only harm even if it comes to nothing. Of several, most usually do.
func (s *site) harms(def map[string]gamefile.Formula) []Amount {
	harms := s.amounts("harm", def, wording{label: "Damage to ", diceFor: "Damage", shown: ifAny})
	if len(harms) == 1 && harms[0].Term != nil {
		harms[0].wording = wording{label: "Damage", shown: always}
	}
	return harms
}

// markHarmed finds the tracks that blows take from, directly or by overflowing, and those that can put a fighter out.
func (f *Fight) markHarmed() {
	if f.Strike == nil {
		return
	}
	for _, amount := range slices.Concat(f.Strike.Harm, f.Strike.Backlash) {
		for track := amount.Index; track >= 0 && !f.Tracks[track].IsHarmed; track = f.Tracks[track].Overflows {
			f.Tracks[track].IsHarmed = true
		}
	}
	for _, id := range f.fatal {
		f.Tracks[f.Track(id)].IsHarmed = true
	}
}

// isStruck reports whether a blow takes from a track directly.
func (f *Fight) isStruck(track int) bool {
	isIt := func(amount Amount) bool { return amount.Index == track }
	return slices.ContainsFunc(f.Strike.Harm, isIt) || slices.ContainsFunc(f.Strike.Backlash, isIt)
}
