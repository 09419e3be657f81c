package scene_test

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

func TestAnOfferGivesTheChanceThatItNames(t *testing.T) {
	for game, foes := range map[string]string{"petal-throne": "1 guard, 1 wolf", "dark-eye": "9 mercenary",
		"yags": "2 bandit", "joyous-heroes": "9 warrior"} {
		s := staged(t, rulestest.Newest(t, game, ""), "4 leader", foes)
		offers, err := s.Balance(context.Background(), scene.Even, 1)
		require.NoError(t, err)
		require.NotEmpty(t, offers, game)
		assert.InDelta(t, scene.Even, offers[0].Chance, 0.1, game)
		assert.Equal(t, s.On(scene.Party), offers[0].Scene.On(scene.Party))
		result, err := offers[0].Scene.Weigh(context.Background(), scene.Runs, scene.WeighingSeed)
		require.NoError(t, err)
		assert.Equal(t, offers[0].Chance, result.Wins[scene.Party])
	}
}

func TestMakingItEasyKeepsThoseWhoMatter(t *testing.T) {
	s := tekumel(t, "3 warrior", "1 elite sorcerer, 1 priest, 6 guard")
	s = s.Edit(4, func(m *scene.Member) { m.Main = true }).Edit(5, func(m *scene.Member) { m.Tuned = true })
	offers, err := s.Balance(context.Background(), scene.Easy, 1)
	require.NoError(t, err)
	require.NotEmpty(t, offers)
	for _, offer := range offers {
		assert.Equal(t, s.Members[:5], offer.Scene.Members[:5], offer.Foes)
	}
}

func TestAnEmptySideKeepsItsPlaceInTheResult(t *testing.T) {
	s := tekumel(t, "wolf", "3 wolf").Try(func(s *scene.Scene) { s.Sides = append(s.Sides, "Beasts") })
	for id := scene.ID(2); id <= 4; id++ {
		s = s.Edit(id, func(m *scene.Member) { m.Side = 2 })
	}
	result, err := s.Weigh(context.Background(), 200, 1)
	require.NoError(t, err)
	assert.Zero(t, result.Wins[1])
	assert.Greater(t, result.Wins[2], 0.8)
	assert.Len(t, result.Out[2], 3)
}

func TestWeighingCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	stop()
	_, err := tekumel(t, "wolf", "wolf").Balance(ctx, scene.Easy, 1)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAnOutmatchedPartyIsOfferedAnEasyFight(t *testing.T) {
	for _, party := range []string{"2 anyone", "1 priest", "1 thief"} {
		s := tekumel(t, party, "4 guard, 1 priest")
		offers, err := s.Balance(t.Context(), scene.Easy, 1)
		require.NoError(t, err)
		require.NotEmpty(t, offers, party)
		assert.InDelta(t, scene.Easy, offers[0].Chance, scene.CloseEnough, "%s against %s", party, offers[0].Foes)
	}
}

func TestTheCampaignsCharactersLeaveAFightThatIsTooHardUnlessTheyAreMain(t *testing.T) {
	s := tekumel(t, "3 warrior", "1 priest, 6 guard")
	for _, foe := range s.On(scene.Foes) {
		s = s.Edit(foe.ID, func(m *scene.Member) { m.File = m.Name() + ".tsmith" })
	}
	s = s.Edit(4, func(m *scene.Member) { m.Main = true })
	offers, err := s.Balance(t.Context(), scene.Easy, 1)
	require.NoError(t, err)
	require.NotEmpty(t, offers)
	assert.InDelta(t, scene.Easy, offers[0].Chance, scene.CloseEnough, offers[0].Foes)
	for _, offer := range offers {
		assert.Subset(t, s.Members, offer.Scene.Members, "nobody is changed")
		assert.Contains(t, offer.Scene.Members, s.Members[3])
	}
}

func TestAnOfferSaysWhoGoesAndWhoComes(t *testing.T) {
	s := tekumel(t, "1 warrior", "2 wolf")
	others := tekumel(t, "1 warrior", "1 guard, 1 priest").On(1)
	party, wolves := s.On(scene.Party), s.On(1)
	others[0].ID, others[1].ID = 8, wolves[1].ID
	for want, foes := range map[string][]scene.Member{
		"Add 1 × Guard": {wolves[0], wolves[1], others[0]},
		"Remove Wolf 2": {wolves[0]},
		"Change the foes to 1 × Wolf, 1 × Guard, 1 × Priest": {wolves[0], others[0], others[1]},
		"Change the foes to 1 × Wolf, 1 × Guard":             {wolves[0], others[0]},
		"Replace all the foes with 1 × Guard, 1 × Priest":    others,
	} {
		next := s.Try(func(s *scene.Scene) { s.Members = slices.Concat(party, foes) })
		offer := scene.Offer{Scene: next, Foes: next.List(foes)}
		assert.Equal(t, want, offer.Change(s))
		assert.Equal(t, want != "Remove Wolf 2", offer.BringsNewFoes(s))
	}
}

func TestTheSearchGoesOnFromItsNearestMiss(t *testing.T) {
	s := tekumel(t, "2 weak warrior, 1 weak sorcerer", "2 thief, 1 guard")
	for _, seed := range []uint64{8, 13, 15} {
		offers, err := s.Balance(t.Context(), scene.Even, seed)
		require.NoError(t, err)
		assert.InDelta(t, scene.Even, offers[0].Chance, scene.CloseEnough)
	}
}
