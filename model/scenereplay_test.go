package model_test

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/systems"
)

// table is all that a GM sees of a fight.
type table struct {
	Round   int
	Acting  scene.ID
	Ended   bool
	Order   []scene.Place
	Seats   []seat
	Says    []string
	Counted []int
}

type seat struct {
	Name       string
	Tracks     []fight.Track
	Conditions []fight.Condition
	Defended   int
	Fate       scene.Fate
}

func tableOf(s *scene.Scene) table {
	seen := table{Round: s.Round(), Acting: s.Acting(), Ended: s.Ended(), Order: s.Order()}
	for _, m := range s.Members {
		f := s.Fighter(m.ID)
		seen.Seats = append(seen.Seats, seat{m.Name(), f.Tracks(), f.Conditions, f.Defended, s.FateOf(m.ID)})
	}
	for _, event := range s.Log {
		seen.Says = append(seen.Says, event.Says)
	}
	for _, c := range s.Counters {
		seen.Counted = append(seen.Counted, s.Counted(c))
	}
	return seen
}

func anyOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// anyStep does one of all that can be done in a fight.
func anyStep(t *testing.T, s *scene.Scene, random *rand.Rand) *scene.Scene {
	who := anyOf(random, s.Members).ID
	other := anyOf(random, s.Members).ID
	apply := func(changes ...scene.Change) *scene.Scene { return s.Apply("", nil, changes, random) }
	switch random.IntN(20) {
	case 0:
		return s.Back()
	case 1:
		return s.Shift(who, random.IntN(5)-2)
	case 2:
		return s.Reorder(s.RollOrder(random), random)
	case 3, 4:
		changes, _, err := s.Amount(anyOf(random, []string{"-1", "-2d6", "+3", "=0"}), []scene.ID{who, other}, random)
		require.NoError(t, err)
		return apply(changes...)
	case 5:
		dazed := fight.Condition{Name: "Dazed", Rounds: 1 + random.IntN(3), Attack: -1}
		conditions := append(fight.Conditions(s.Rules), dazed)
		gains := scene.Change{Who: who, Gains: new(anyOf(random, conditions))}
		loses := scene.Change{Who: other, Loses: anyOf(random, conditions).Name}
		return apply(gains, loses)
	case 6:
		return apply(scene.Change{Who: who, Out: new(random.IntN(2) == 0)})
	case 7, 8:
		if moves := s.Fighter(who).Moves(); moves != nil {
			action := scene.Action{By: who, Move: anyOf(random, moves[:min(len(moves), 6)]), Targets: []scene.ID{other}}
			outcome, err := s.Resolve(action, scene.Dice{Random: random})
			if !errors.As(err, new(rules.BarredError)) {
				require.NoError(t, err)
				return s.Accept(outcome)
			}
		}
	case 9:
		if len(s.Log) > 0 {
			return s.WithoutEvent(random.IntN(len(s.Log)))
		}
	case 10:
		joined, err := s.Add(anyOf(random, s.Members).Copy())
		require.NoError(t, err)
		return joined.RollForNewcomers(random)
	case 11:
		if len(s.Members) > 2 {
			return s.Remove(who, random)
		}
	case 12:
		return s.Delay(who, random)
	case 13:
		return apply(scene.Leaving(who, anyOf(random, scene.Leavings))).WithRemark("A remark")
	case 14:
		s = s.WithCounter(scene.Counter{Name: "Alarm", Segments: random.IntN(7), Start: 1})
		return s.CountTo(anyOf(random, s.Counters), random.IntN(9))
	}
	return s.Next(random)
}

func TestEveryLogReplaysToItsStateThroughSavesAndUndo(t *testing.T) {
	for _, game := range systems.All().IDs() {
		start := sceneOf(t, game, "", "2 leader", "2 anyone")
		for seed := range uint64(3) {
			random := rand.New(rand.NewPCG(seed, 14))
			path := filepath.Join(t.TempDir(), "fight.tscene")
			document := model.NewSceneDocument(start)
			history := []table{tableOf(start)}
			for step := range 80 {
				before := document.Scene()
				document.Replace(anyStep(t, before, random))
				if document.Scene() == before {
					continue
				}
				now := tableOf(document.Scene())
				replayed := document.Scene().Try(func(*scene.Scene) {})
				require.Equal(t, now, tableOf(replayed), "%s, seed %d, step %d: replayed", game, seed, step)
				switch random.IntN(8) {
				case 0:
					document.Undo()
					undone := tableOf(document.Scene())
					require.Equal(t, history[len(history)-1], undone, "%s, seed %d, step %d: undone", game, seed, step)
					continue
				case 1:
					require.NoError(t, saveAs(document, path))
					read, err := loadScene(systems.All(), path)
					require.NoError(t, err)
					require.Equal(t, now, tableOf(read), "%s, seed %d, step %d: saved", game, seed, step)
					document.CatchUp(read) // and play goes on from the file's
				}
				history = append(history, now)
			}
			for i := len(history) - 2; i >= 0; i-- {
				document.Undo()
				require.Equal(t, history[i], tableOf(document.Scene()), "%s, seed %d: back at %d", game, seed, i)
			}
		}
	}
}

func TestARecoveryCopyResumesAtTheTurn(t *testing.T) {
	folder := t.TempDir()
	random := rand.New(rand.NewPCG(1, 1))
	s := sceneOf(t, "dark-eye", "", "2 warrior", "2 goblin")
	for range 30 {
		s = anyStep(t, s, random)
	}
	recovery, err := model.NewRecovery(folder)
	require.NoError(t, err)
	files := model.NewFiles(registry)
	files.Add(model.NewSceneDocument(s))
	require.NoError(t, recovery.Keep(model.Unsaved{Documents: files.Unsaved()}))
	recovery.Release()
	left := model.Abandoned(folder)[0]
	defer left.Release()
	work, whole, err := left.Salvage(systems.All())
	require.NoError(t, err)
	assert.True(t, whole)
	assert.Equal(t, tableOf(s), tableOf(restored[*model.SceneDocument](t, work.Documents[0]).Scene()))
}

func TestASceneOfFormat1KeepsItsWoundsAndNowSkipsNoTurn(t *testing.T) {
	s, err := loadScene(systems.All(), "testdata/delay-skips-turns.tscene")
	require.NoError(t, err)
	var lost []int
	for _, m := range s.Members {
		lost = append(lost, s.Fighter(m.ID).Lost["hit-points"])
	}
	assert.Equal(t, []int{0, 0, 25, 0, 0}, lost)
	assert.Empty(t, s.Fighter(3).Conditions, "it has been out for rounds, so it no longer burns")

	const afterTwoMoves = 21 // of the acting member, to the end of the order
	s = s.Try(func(s *scene.Scene) { s.Log = s.Log[:afterTwoMoves] })
	assert.Equal(t, []scene.ID{2, 5}, s.ToAct())
	assert.Equal(t, 3, s.Next(rand.New(rand.NewPCG(1, 1))).Round())
}
