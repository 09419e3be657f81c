package fight

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/tactics"
)

// Day is fights in a row. Those on the first side take their wounds, their lasting conditions and what they have spent
// from one fight to the next. Other conditions end with a fight, and the uses of actions come back.
type Day struct {
	Travellers []Traveller
	Stages     []Stage
}

// Traveller is someone on the first side of one or more of a day's fights.
type Traveller struct {
	Lost  map[string]int // when it sets out, as in a build
	Since int            // the first stage whose rests it shares
}

// Stage is one fight of a day. Make it with [NewStage].
type Stage struct {
	Rests      []Rest // that come before it
	Travellers []int  // which of the day's each fighter of the first side is

	field Field
	crew  *tactics.Crew
}

// NewStage chooses everyone's tactics as for a first side that is unhurt, or says why the field cannot be fought on.
func NewStage(ctx context.Context, field Field) (Stage, error) {
	field.Sides = slices.Clone(field.Sides)
	party := slices.Clone(field.Sides[0].Fighters)
	for i, e := range party {
		if len(e.Sheet.Build.Lost) > 0 {
			party[i].Sheet = e.Sheet.Try(func(b *character.Build) { b.Lost = nil })
		}
	}
	field.Sides[0].Fighters = party
	crew, err := field.ReadyCrew(ctx)
	return Stage{field: field, crew: crew}, err
}

// Simulate lives through the day so many times. Each run ends with the first fight that the first side does not win.
// The same seed gives the same result on any number of cores. The day must have a stage, and there must be a run.
func (d Day) Simulate(ctx context.Context, runs int, seed uint64) (DayResult, error) {
	const batch = 50
	first := d.Stages[0].crew
	walkers := make([]*dayWalker, len(first.Players))
	for player := range walkers {
		walkers[player] = d.newWalker(player)
	}
	first.Each(ctx, (runs+batch-1)/batch, func(player, piece int) {
		for run := piece * batch; run < min((piece+1)*batch, runs) && ctx.Err() == nil; run++ {
			walkers[player].walk(seed, run)
		}
	})
	err := ctx.Err()
	for _, stage := range d.Stages {
		err = cmp.Or(err, stage.crew.Err())
	}
	if err != nil {
		return DayResult{}, err
	}
	return d.result(walkers, runs), nil
}

// dayWalker lives through days on one core.
type dayWalker struct {
	Day
	player  int
	lost    []map[string]int // by traveller
	tallies []stageTally
}

func (d Day) newWalker(player int) *dayWalker {
	w := &dayWalker{Day: d, player: player}
	for range d.Travellers {
		w.lost = append(w.lost, map[string]int{})
	}
	for _, stage := range d.Stages {
		w.tallies = append(w.tallies, newStageTally(stage))
	}
	return w
}

// walk also fights each fight afresh, with the same dice, so that what differs is due to the wounds.
func (w *dayWalker) walk(seed uint64, run int) {
	const betweenStages = 0xd1342543de82ef95 // so that no two fights of a day have the same dice
	for i, traveller := range w.Travellers {
		clear(w.lost[i])
		maps.Copy(w.lost[i], traveller.Lost)
	}
	goesOn := true
	for i, stage := range w.Stages {
		p := stage.crew.Players[w.player]
		stageSeed := seed + uint64(i)*betweenStages
		for _, f := range p.Fighters[:len(stage.Travellers)] {
			f.Keep(nil)
		}
		p.Fight(stageSeed, run, MostRounds)
		if p.Winner() == 0 {
			w.tallies[i].winsFresh++
		}
		if goesOn {
			w.rest(i)
			goesOn = w.fight(i, stageSeed, run)
		}
	}
}

func (w *dayWalker) rest(stage int) {
	for _, rest := range w.Stages[stage].Rests {
		for i, traveller := range w.Travellers {
			if traveller.Since <= stage {
				rest.relieve(w.lost[i])
			}
		}
	}
}

// fight lets the winners recover as far as the rule says, as the ending of a scene does.
func (w *dayWalker) fight(at int, seed uint64, run int) (isWon bool) {
	stage := w.Stages[at]
	p := stage.crew.Players[w.player]
	party := p.Fighters[:len(stage.Travellers)]
	for i, f := range party {
		f.Keep(w.lost[stage.Travellers[i]])
	}
	p.Fight(seed, run, 0) // which only puts everyone on the field
	w.tallies[at].addArrival(party)
	rounds := p.Fight(seed, run, MostRounds)
	w.tallies[at].addFight(p.Winner(), rounds)
	if p.Winner() != 0 {
		return false
	}
	for i, f := range party {
		p.Recover(f)
		f.WriteLosses(w.lost[stage.Travellers[i]])
	}
	return true
}
