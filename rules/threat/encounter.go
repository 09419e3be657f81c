package threat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/cast"
	"traitsmith/rules/fight"
	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// Encounter is the casts that a row of a table can bring, each as likely as the next.
type Encounter struct {
	casts   [][]cast.Entry // from the smallest
	leftOut []string
}

// EncounterOf rolls a row many times, with its links. It gives nil if the row brings nobody to fight.
func EncounterOf(g *randomtable.Glossary, shelf *randomtable.Shelf, t *randomtable.Table, entry int) *Encounter {
	const rolls, kept = 480, 16
	var e Encounter
	var all [][]cast.Entry
	known := map[string]randomtable.Things{}
	for seed := range uint64(rolls) {
		result := shelf.RollEntry(t, entry, seed)
		things, isKnown := known[result.Text.String()]
		if !isKnown {
			things = g.Things(result.Text)
			known[result.Text.String()] = things
		}
		if things.Cast != nil {
			all = append(all, things.Cast)
			e.leaveOut(things.Others)
		}
		isAlwaysTheSame := result.Working == nil
		if isAlwaysTheSame || all == nil && seed > kept && !slices.ContainsFunc(t.Entries[entry].Text, mayLink) {
			break
		}
	}
	if all == nil {
		return nil
	}
	slices.SortStableFunc(all, func(a, b []cast.Entry) int {
		return cmp.Or(strings.Compare(a[0].Archetype, b[0].Archetype), cast.Count(a)-cast.Count(b))
	})
	for i := range kept {
		e.casts = append(e.casts, all[(2*i+1)*len(all)/(2*kept)])
	}
	return &e
}

// mayLink counts code too, in which Dice Roller has its links.
func mayLink(span note.Span) bool { return span.Link != nil || span.Code }

func (e *Encounter) leaveOut(phrases []string) {
	const most = 3
	for _, phrase := range phrases {
		name := strings.TrimLeft(phrase, "0123456789 ")
		if len(e.leftOut) < most && !slices.Contains(e.leftOut, name) {
			e.leftOut = append(e.leftOut, name)
		}
	}
}

// Key is the same for two encounters that have the same danger.
func (e *Encounter) Key() string { return fmt.Sprint(e.casts, e.leftOut) }

// Danger is how a party fares in an encounter.
type Danger struct {
	Chance     float64 // that it wins, over all that the dice can bring
	Worst      float64 // that it wins against the worst of those casts
	WorstCount int     // of the foes in that cast
	Best       float64 // likewise, for the best of them
	BestCount  int
	LeftOut    []string // what the row counts besides, and the game does not know
	Err        error    // why it cannot be weighed
}

// The chances at which one difficulty of a scene gives way to the next. These figures are ours.
const (
	LeastEasy  = 0.8
	mostEven   = 0.58
	leastEven  = 0.42
	mostDeadly = (scene.Even + scene.Deadly) / 2
)

// Verdict is the difficulty of a simulated fight. One that the party wins may still leave a hero down.
func Verdict(result fight.Result) string {
	const usuallyOneDown = 0.5
	chance := result.Wins[scene.Party]
	if chance >= LeastEasy && result.Costs[scene.Party].Down >= usuallyOneDown {
		return "Easy to win, but costly"
	}
	return difficulty(chance)
}

// IsHopeless reports whether the party wins so rarely that the cost of a win would mislead.
func IsHopeless(result fight.Result) bool { return result.Wins[scene.Party] < scene.Deadly/2 }

func difficulty(chance float64) string {
	switch {
	case chance >= LeastEasy:
		return "Easy"
	case chance > mostEven:
		return "Moderate"
	case chance >= leastEven:
		return "Even"
	case chance > mostDeadly:
		return "Hard"
	}
	return "Deadly"
}

// Word is Easy, Moderate, Even, Hard or Deadly.
func (d Danger) Word() string { return difficulty(d.Chance) }

// String says the danger in a few words, as in "Easy, 85% chance to win".
func (d Danger) String() string {
	word, details := d.Parts()
	if d.varies() {
		return "Against " + word + ". Against " + details + "."
	}
	return strings.TrimPrefix(word+", "+details, ", ")
}

// varies reports whether a roll of many foes is harder than the row as a whole.
func (d Danger) varies() bool {
	return d.Err == nil && difficulty(d.Worst) != d.Word() && d.BestCount != d.WorstCount
}

// Parts gives two lines: the difficulty and the chance, or for a row that varies, its best roll and its worst. A row
// that cannot be weighed has no first line.
func (d Danger) Parts() (word, details string) {
	if d.Err != nil {
		return "", "Not simulated: " + d.Err.Error()
	}
	percent := func(chance float64) string { return Trial{Chance: min(max(chance, 0.01), 0.99)}.percent() }
	against := func(count int, chance float64) string {
		return fmt.Sprintf("%s: %s (%s to win)", words.Count(count, "foe"), difficulty(chance), percent(chance))
	}
	word, details = d.Word(), percent(d.Chance)+" chance to win"
	switch {
	case d.varies():
		word, details = against(d.BestCount, d.Best), against(d.WorstCount, d.Worst)
	case difficulty(d.Worst) != d.Word():
		details += ", or " + percent(d.Worst) + " at worst"
	}
	if d.LeftOut != nil {
		details += ", not counting " + words.And(d.LeftOut)
	}
	return word, details
}

// AboutDanger explains the figures, once for a table.
const AboutDanger = "Danger shows the party's chance to win when unhurt."

// Danger fights each of an encounter's casts. The same party always gets the same figures.
func (s *Scale) Danger(ctx context.Context, e *Encounter) Danger {
	const runsEach = 100
	d := Danger{Worst: 1, LeftOut: e.leftOut}
	chances := map[string][]float64{}
	for i, entries := range e.casts {
		chance, err := s.chanceAgainst(ctx, entries, runsEach, scene.WeighingSeed+uint64(i))
		if err != nil {
			return Danger{Err: err}
		}
		d.Chance += chance / float64(len(e.casts))
		key := fmt.Sprint(entries)
		chances[key] = append(chances[key], chance)
	}
	for _, entries := range e.casts {
		alike := chances[fmt.Sprint(entries)]
		sum := 0.0
		for _, chance := range alike {
			sum += chance / float64(len(alike))
		}
		if sum <= d.Worst {
			d.Worst = sum
			d.WorstCount = cast.Count(entries)
		}
		if sum > d.Best+1e-9 || d.BestCount == 0 {
			d.Best = sum
			d.BestCount = cast.Count(entries)
		}
	}
	return d
}

func (s *Scale) chanceAgainst(ctx context.Context, entries []cast.Entry, runs int, seed uint64) (float64, error) {
	if cast.Count(entries)+len(s.start.Members) > scene.MostMembers {
		return 0, errors.New("there are too many foes for one scene")
	}
	foes, err := scene.Make(ctx, s.start.Rules.WithCreatures(), scene.Foes, entries, seed)
	if err != nil {
		return 0, err
	}
	for i := range foes {
		foes[i] = foes[i].Placed()
	}
	result, err := s.against(ctx, foes, runs, seed)
	if err != nil {
		return 0, err
	}
	if result.Draws > 0.9 {
		return 0, errors.New("neither side can beat the other")
	}
	return result.Wins[scene.Party], nil
}
