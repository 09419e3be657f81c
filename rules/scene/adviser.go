package scene

import (
	"context"
	"math/rand/v2"
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/tactics"
)

// Adviser knows the tactics of a cast, and follows them from any moment of its fight.
// One forecast may run beside the rest of its work.
type Adviser struct {
	cast   *Scene
	ids    []ID // by the place in the field
	crew   *tactics.Crew
	player *tactics.Player
}

// NewAdviser chooses the same tactics as a weighing does. It may take a while, and leaves a core to the window.
func (s *Scene) NewAdviser(ctx context.Context) (*Adviser, error) {
	if _, err := fight.RuleOf(s.Rules); err != nil {
		return nil, err
	}
	field := s.Field()
	field.SpareCores = 1
	crew, err := field.ReadyCrew(ctx)
	if err != nil {
		return nil, err
	}
	a := &Adviser{cast: s, crew: crew, player: crew.Another()}
	for side := range s.Sides {
		for _, m := range s.On(side) {
			a.ids = append(a.ids, m.ID)
		}
	}
	return a, nil
}

// Knows reports whether the adviser is for a scene's cast.
func (a *Adviser) Knows(s *Scene) bool { return a != nil && a.cast.HasCastOf(s) }

func (a *Adviser) placeOf(id ID) int { return slices.Index(a.ids, id) }

func (a *Adviser) momentOf(s *Scene) *tactics.Moment {
	t := s.wholeTable(&formula.DiceSource{})
	m := &tactics.Moment{Round: s.Round(), Acting: a.placeOf(s.Acting()), ActionsTaken: s.actionsTaken()}
	foes := s.foes()
	for _, id := range a.ids {
		m.Fighters = append(m.Fighters, t.fighters[id].Snapshot())
		m.Foes = append(m.Foes, a.placeOf(foes[id]))
	}
	for _, place := range s.Order() {
		m.Order = append(m.Order, a.placeOf(place.Who))
	}
	for _, id := range s.ToAct() {
		m.ToAct = append(m.ToAct, a.placeOf(id))
	}
	for _, deed := range s.state.deeds {
		m.Made = append(m.Made, engine.MoveID(deed.Move()))
	}
	return m
}

// Advise gives what the acting member's tactics would have it do next, if there is anything.
func (a *Adviser) Advise(s *Scene) (action Action, found bool) {
	id, targets := a.player.Advise(a.momentOf(s))
	if targets == nil {
		return action, false
	}
	moves := s.Fighter(s.Acting()).Moves()
	at := slices.IndexFunc(moves, func(m fight.Move) bool { return m.Action == fight.MoveID(id) })
	action = Action{By: s.Acting(), Move: moves[at]}
	for _, target := range targets {
		action.Targets = append(action.Targets, a.ids[target])
	}
	return action, true
}

// Step is an action that has been played, or without one, the passing of a turn.
type Step struct {
	After  *Scene
	Action Action
	Dice   []fight.Die
}

// Play has members follow their tactics for as long as the turn is with one who is to be played, and the fight is not
// decided.
func (a *Adviser) Play(s *Scene, isPlayed func(Member) bool, random *rand.Rand) (steps []Step) {
	lastRound := s.Round() + 1 // for sides that fight each other with no player among them
	for s.Round() <= lastRound && !s.IsDecided() {
		if m, found := s.Member(s.Acting()); !found || !isPlayed(m) {
			break
		}
		step := a.step(s, random)
		steps = append(steps, step)
		s = step.After
	}
	return steps
}

// step takes the advice, or without any, passes the turn.
func (a *Adviser) step(s *Scene, random *rand.Rand) Step {
	if action, found := a.Advise(s); found {
		if outcome, err := s.Resolve(action, Dice{Random: random}); err == nil {
			return Step{s.Accept(outcome), action, outcome.Dice}
		}
	}
	return Step{After: s.Next(random)}
}

// Forecast is how a fight is likely to end.
type Forecast struct {
	Wins  []float64      // by side
	Falls map[ID]float64 // the chance to go down, of each member who is still up
}

// ForecastRuns is how many fights a forecast is made from.
const ForecastRuns = 2000

// Forecast fights the rest of a scene's fight many times. The same scene always gives the same result.
// Until something has happened, they are the fights of a weighing, so that the two never disagree.
func (a *Adviser) Forecast(ctx context.Context, s *Scene) (Forecast, error) {
	moment := a.momentOf(s)
	p := a.crew.Players[0]
	wins := make([]int, len(s.Sides))
	falls := make([]int, len(a.ids))
	runs := ForecastRuns
	play := func(run int) { p.FightFrom(moment, WeighingSeed, run, fight.MostRounds) }
	if len(s.Log) == 0 {
		runs = Runs
		play = func(run int) { p.Fight(WeighingSeed, run, fight.MostRounds) }
	}
	for run := 0; run < runs && ctx.Err() == nil; run++ {
		play(run)
		if winner := p.Winner(); winner >= 0 {
			wins[winner]++
		}
		for i, f := range p.Fighters {
			if f.HasFallen && f.Standing != combat.Fled && f.Standing != combat.Surrendered {
				falls[i]++
			}
		}
	}
	forecast := Forecast{Falls: map[ID]float64{}}
	for _, count := range wins {
		forecast.Wins = append(forecast.Wins, float64(count)/float64(runs))
	}
	for i, id := range a.ids {
		if !s.IsOut(id) {
			forecast.Falls[id] = float64(falls[i]) / float64(runs)
		}
	}
	return forecast, ctx.Err()
}
