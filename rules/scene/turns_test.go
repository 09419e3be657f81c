package scene_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

// begun is a fight in its first turn, in the order of the cast.
func begun(s *scene.Scene) *scene.Scene { return s.Reorder(s.Order(), dice()) }

func TestMovingSomeoneInTheOrderCostsNobodyATurn(t *testing.T) {
	s := begun(tekumel(t, "2 wolf", "2 wolf"))
	_, acting := turns(s.Shift(1, +1).Shift(1, +1), 7)
	assert.Equal(t, []scene.ID{2, 3, 4, 2, 3, 1, 4}, acting, "the acting one is moved later")

	_, acting = turns(s.Next(dice()).Shift(4, -3), 3)
	assert.Equal(t, []scene.ID{4, 3, 4}, acting, "one who waits is moved to the top")
}

func TestADelayedTurnComesLaterAndCountsOnce(t *testing.T) {
	dazed := &fight.Condition{Name: "Dazed", Rounds: 2}
	s := changed(tekumel(t, "2 wolf", "2 wolf"), scene.Change{Who: 1, Gains: dazed})
	s = begun(s).Delay(3, dice())
	assert.Equal(t, "Wolf delays, and from now on acts after Wolf 3.", lastSays(s))
	assert.Equal(t, scene.ID(2), s.Acting())
	assert.Equal(t, []scene.ID{3, 1, 4}, s.ToAct())

	s, acting := turns(s, 4)
	assert.Equal(t, []scene.ID{3, 1, 4, 2}, acting)
	assert.Equal(t, map[string]int{"Dazed": 1}, conditionsOf(s, 1))
}

func TestTheConditionsOfSomeoneWhoIsOutRunOut(t *testing.T) {
	s := typed(t, begun(tekumel(t, "2 wolf", "wolf")), "=0", 2)
	s = changed(s, scene.Change{Who: 2, Gains: &fight.Condition{Name: "Burning", Rounds: 1}},
		scene.Change{Who: 2, Gains: &fight.Condition{Name: "Cursed", Rounds: 9}})
	s, _ = turns(s, 8)
	s = typed(t, s, "+5", 2)
	assert.Equal(t, map[string]int{"Cursed": 5}, conditionsOf(s, 2))
	assert.Equal(t, map[string]int{"Cursed": 6}, conditionsOf(s.Back(), 2), "going back gives the round back")
}

func TestOneWhoIsBroughtBackAfterItsPlaceWaitsForTheNextRound(t *testing.T) {
	s := typed(t, begun(tekumel(t, "2 wolf", "2 wolf")), "=0", 2).Next(dice())
	_, acting := turns(typed(t, s, "+5", 2), 3)
	assert.Equal(t, []scene.ID{4, 1, 2}, acting)
}

// upset changes who acts when, in any way but by ending a turn.
func upset(t *testing.T, s *scene.Scene, random *rand.Rand) *scene.Scene {
	someone := s.Members[random.IntN(len(s.Members))]
	switch waiting := s.ToAct(); random.IntN(7) {
	case 0:
		if len(waiting) > 0 {
			return s.Delay(waiting[random.IntN(len(waiting))], random)
		}
	case 1:
		joined, err := s.Add(someone.Copy())
		require.NoError(t, err)
		return joined.RollForNewcomers(random)
	case 2:
		if len(s.Members) > 2 && someone.ID != s.Acting() {
			return s.Remove(someone.ID, random)
		}
	case 3:
		return s.Reorder(s.RollOrder(random), random)
	case 4:
		return s.CallUp(someone.ID)
	case 5:
		order := s.Order()
		order[random.IntN(len(order))].Initiative = new(random.IntN(40))
		return s.Reorder(scene.Sorted(order), random)
	}
	return s.Shift(someone.ID, random.IntN(7)-3)
}

func TestEveryoneWhoIsUpGetsExactlyOneTurnInEachRound(t *testing.T) {
	for _, game := range []string{"petal-throne", "yags", "joyous-heroes"} {
		start := staged(t, rulestest.Newest(t, game, ""), "2 wolf", "3 wolf")
		for seed := range uint64(6) {
			random := rand.New(rand.NewPCG(seed, 28))
			s := start.Next(random)
			for round := 1; round <= 5; round++ {
				var finished []scene.ID
				var cast []scene.Member
				for s.Round() == round {
					for random.IntN(2) == 0 {
						s = upset(t, s, random)
					}
					finished = append(finished, s.Acting())
					cast = s.Members
					if len(s.Members) > 2 && random.IntN(8) == 0 {
						s = s.Remove(s.Acting(), random)
					} else {
						s = s.Next(random)
					}
				}
				for _, m := range cast {
					require.Contains(t, finished, m.ID, "%s, seed %d, round %d", game, seed, round)
				}
				once := slices.Compact(slices.Sorted(slices.Values(finished)))
				require.Len(t, finished, len(once), "%s, seed %d, round %d", game, seed, round)
			}
		}
	}
}

func TestFoesOfOneKindCanShareOneInitiative(t *testing.T) {
	s := tekumel(t, "2 wolf", "3 wolf, 2 guard").Try(func(s *scene.Scene) { s.Grouped = true }).Next(dice())
	s, err := s.Add(s.Members[2].Copy())
	require.NoError(t, err)
	s = s.RollForNewcomers(dice())
	sizes := map[scene.ID]int{}
	for _, group := range s.Together(s.Order()) {
		sizes[group[0].Who] = len(group)
		for _, place := range group {
			assert.Equal(t, *group[0].Initiative, *place.Initiative)
		}
	}
	assert.Equal(t, map[scene.ID]int{1: 1, 2: 1, 3: 4, 6: 2}, sizes)
}

func TestHappeningsKeepOnlyTheTurnsThatBeginARound(t *testing.T) {
	s, _ := turns(typed(t, begun(tekumel(t, "2 wolf", "wolf")), "-1", 2), 4)
	var rounds []int
	others := 0
	for _, event := range s.Happenings() {
		if event.Turn != nil {
			rounds = append(rounds, event.Turn.Round)
		} else {
			others++
		}
	}
	assert.Equal(t, []int{1, 2}, rounds)
	assert.Equal(t, 1, others, "the wound")
}
