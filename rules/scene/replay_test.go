package scene_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/tactics"
	"traitsmith/rules/scene"
)

// standing is what can be compared of a fighter, between a simulation and the table.
type standing struct {
	IsUp       bool
	Lost       map[string]int
	Conditions []string
}

// deed is a turn that begins, or with a move, what is done in it.
type deed struct {
	who     scene.ID
	order   []scene.Place // of the turn's round
	move    *engine.Move
	targets []scene.ID
	before  []standing
}

// recording is a simulated fight, with its dice apart from those of initiative.
type recording struct {
	*tactics.Player
	deeds      []*deed
	order      []scene.Place
	roundBegan int // at so many dice
}

func idOf(f *combat.Fighter) scene.ID { return scene.ID(f.Index + 1) }

func (r *recording) listen(c combat.Change) {
	source := r.Dice.Source
	switch c.Kind {
	case combat.BeginsRound:
		r.roundBegan = len(source.Thrown)
	case combat.RollsOrder:
		source.Thrown = source.Thrown[:r.roundBegan]
		r.order = r.places()
	case combat.BeginsTurn:
		r.deeds = append(r.deeds, &deed{who: idOf(c.Who), order: r.order})
	case combat.Makes:
		if last := r.deeds[len(r.deeds)-1]; last.move == nil || last.move.Parts == nil {
			r.deeds = append(r.deeds, &deed{who: idOf(c.Who), move: c.Move, before: r.standings()})
		}
		r.aim(c.On, c.Move.Action.Check != nil)
	case combat.IsHit, combat.IsMissed:
		r.aim(c.Who, c.Move.Action.Check == nil || c.Who != r.Fighters[r.deeds[len(r.deeds)-1].targets[0]-1])
	}
}

func (r *recording) aim(target *combat.Fighter, isNew bool) {
	if last := r.deeds[len(r.deeds)-1]; isNew {
		last.targets = append(last.targets, idOf(target))
	}
}

// places has those who are out last, since the simulation may have dropped them.
func (r *recording) places() (order []scene.Place) {
	for _, f := range r.Order {
		order = append(order, scene.Place{Who: idOf(f), Initiative: new(f.Initiative())})
	}
	for _, f := range r.Fighters {
		if !slices.Contains(r.Order, f) {
			order = append(order, scene.Place{Who: idOf(f), Initiative: new(-9999)})
		}
	}
	return order
}

func (r *recording) standings() (all []standing) {
	for _, f := range r.Fighters {
		own := standing{IsUp: f.Standing == combat.Up, Lost: map[string]int{}}
		for track, rule := range r.Rule.Tracks {
			own.Lost[rule.ID] = f.Lost(track)
		}
		for i := 0; i < len(f.Held) && own.IsUp; i++ { // a simulation drops those whom nobody can bring back
			own.Conditions = append(own.Conditions, describe(fight.ConditionHeld(&f.Held[i])))
		}
		all = append(all, own)
	}
	return all
}

func describe(c fight.Condition) string { return fmt.Sprint(c.Title(), " for ", c.Rounds) }

func standingsAt(s *scene.Scene, like []standing) (all []standing) {
	for i, m := range s.Members {
		f := s.Fighter(m.ID)
		own := standing{IsUp: !s.IsOut(m.ID) && !s.IsWaiting(m.ID), Lost: map[string]int{}}
		for track := range like[i].Lost {
			own.Lost[track] = f.Lost[track]
		}
		for i := 0; i < len(f.Conditions) && own.IsUp; i++ {
			own.Conditions = append(own.Conditions, describe(f.Conditions[i]))
		}
		all = append(all, own)
	}
	return all
}

func crewOf(t *testing.T, s *scene.Scene) *tactics.Crew {
	field := tactics.Field{Morale: []bool{s.HasMorale(0), s.HasMorale(1)}, Distance: s.Distance}
	for _, m := range s.Members {
		field.Entrants = append(field.Entrants, tactics.Entrant{Sheet: m.Sheet, Side: m.Side,
			Behind: m.Behind, Surprised: m.Surprised, Arrives: m.Arrives})
	}
	crew := tactics.NewCrew(field)
	crew.Choose(t.Context(), tactics.Rough)
	return crew
}

// replay does at the table what a simulated fight has done, with the same dice, and compares the two before each move.
func replay(t *testing.T, s *scene.Scene, crew *tactics.Crew, seed uint64) {
	const mostRounds = 12
	r := &recording{Player: crew.Players[0]}
	r.Dice.Source = &formula.DiceSource{Random: rand.New(rand.NewPCG(seed, 5))}
	r.Listen = r.listen
	r.Fight(seed, 0, mostRounds)
	var faces []int
	for _, die := range r.Dice.Source.Thrown {
		faces = append(faces, die.Face)
	}
	for i, d := range r.deeds {
		source := &formula.DiceSource{Typed: faces}
		where := fmt.Sprintf("%s, seed %d, step %d", s.Rules.Name, seed, i)
		if d.move == nil {
			s = s.NextWith(source, d.order)
			require.Equal(t, d.who, s.Acting(), where)
		} else {
			require.Equal(t, d.before, standingsAt(s, d.before), where)
			action := scene.Action{By: d.who, Move: fight.Move{Action: fight.MoveID(d.move.ID)}, Targets: d.targets}
			outcome, err := s.ResolveWith(action, source)
			require.NoError(t, err, where)
			s = s.Accept(outcome)
		}
		require.LessOrEqual(t, len(source.Thrown), len(faces), where)
		faces = faces[len(source.Thrown):]
	}
	for i, final := range standingsAt(s, r.standings()) { // the table has yet to end the last turn
		require.Equal(t, r.standings()[i].Lost, final.Lost)
		require.Equal(t, r.standings()[i].IsUp, final.IsUp)
	}
}

func onAnyGround(s *scene.Scene, random *rand.Rand) *scene.Scene {
	return s.Try(func(s *scene.Scene) {
		s.Distance = random.IntN(3)
		s.Morale = []bool{random.IntN(2) == 0, random.IntN(2) == 0}
		for i := range s.Members {
			s.Members[i].Behind = random.IntN(3) == 0
			s.Members[i].Surprised = random.IntN(4) == 0
			s.Members[i].Arrives = []int{0, 0, 0, 0, 2}[random.IntN(5)]
		}
	})
}

func TestASimulatedFightReplaysAtTheTableWithTheSameDice(t *testing.T) {
	for _, start := range everyGame(t) {
		for ground := range uint64(3) {
			s := onAnyGround(start, rand.New(rand.NewPCG(ground, 9)))
			crew := crewOf(t, s)
			for seed := range uint64(4) {
				replay(t, s, crew, 10*ground+seed)
			}
		}
	}
}
