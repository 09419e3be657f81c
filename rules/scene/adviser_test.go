package scene_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

func adviserOf(t *testing.T, s *scene.Scene) *scene.Adviser {
	adviser, err := s.NewAdviser(t.Context())
	require.NoError(t, err)
	return adviser
}

func forecastOf(t *testing.T, adviser *scene.Adviser, s *scene.Scene) scene.Forecast {
	forecast, err := adviser.Forecast(t.Context(), s)
	require.NoError(t, err)
	return forecast
}

func TestAFightThatHasNotBegunHasTheOddsOfItsWeighing(t *testing.T) {
	s := tekumel(t, "2 guard", "3 wolf")
	weighed, err := s.Weigh(t.Context(), scene.Runs, scene.WeighingSeed)
	require.NoError(t, err)
	assert.InDeltaSlice(t, weighed.Wins, forecastOf(t, adviserOf(t, s), s).Wins, 1e-9)
}

func TestTheAdviceIsTheFirstTacticThatIsPossible(t *testing.T) {
	s := sorcerer(t, `"id": "fire-bolt"`)
	bolt := using(t, s, 1, "Cast Fire Bolt").Move.Action
	s = begun(s.Edit(1, func(m *scene.Member) {
		m.Tactics = []fight.Tactic{{Action: bolt.Action, With: bolt.With, Aim: "strongest"}, {With: "Bare hands"}}
	}))
	adviser := adviserOf(t, s)
	action, _ := adviser.Advise(s)
	assert.Equal(t, "Cast Fire Bolt", action.Move.Name)
	assert.Equal(t, []scene.ID{2}, action.Targets)
	assert.Equal(t, []scene.Price{{Track: "Energy Pool", Amount: 7}}, s.Prospect(action).Costs)

	_, found := adviser.Advise(acted(t, s, action, 10))
	assert.False(t, found, "its action is taken")
	action, _ = adviser.Advise(typed(t, s, "=2 energy", 1))
	assert.Equal(t, "Bare hands", action.Move.Name)
}

func TestTheFoesArePlayedUpToTheNextPlayersTurnAndSpreadTheirBlows(t *testing.T) {
	s := begun(tekumel(t, "3 elite warrior", "3 wolf"))
	s, _ = turns(s, 3)
	steps := adviserOf(t, s).Play(s, func(m scene.Member) bool { return m.Side != scene.Party }, dice())
	require.Len(t, steps, 6)
	var targets []scene.ID
	for _, event := range steps[5].After.Log[len(s.Log):] {
		if event.Deed != nil {
			targets = append(targets, event.Deed.On...)
		}
	}
	assert.ElementsMatch(t, []scene.ID{1, 2, 3}, targets)
	assert.Equal(t, scene.ID(1), steps[5].After.Acting())
}

func TestAdviceThatIsFollowedBreaksNoRuleAndEndsTheFight(t *testing.T) {
	for _, s := range everyGame(t) {
		random := rand.New(rand.NewPCG(3, 3))
		s = onAnyGround(s, random).Next(random)
		adviser := adviserOf(t, s)
		for !s.IsDecided() {
			require.Less(t, s.Round(), 100, s.Rules.Name)
			if action, found := adviser.Advise(s); found {
				require.Empty(t, s.Obstacle(action), s.Rules.Name)
				outcome, err := s.Resolve(action, scene.Dice{Random: random})
				require.NoError(t, err)
				s = s.Accept(outcome)
			} else {
				s = s.Next(random)
			}
		}
	}
}

func TestAForecastBeforeTheFightAgreesWithTheWeighing(t *testing.T) {
	for _, s := range everyGame(t) {
		result, err := s.Weigh(t.Context(), 2000, 7)
		require.NoError(t, err)
		assert.InDelta(t, result.Wins[0], forecastOf(t, adviserOf(t, s), s).Wins[0], 0.05, s.Rules.Name)
	}
}

func TestAForecastFollowsTheTurnTheWoundsAndTheConditions(t *testing.T) {
	s := begun(facing(t, plainGuard(t), plainGuard(t)))
	adviser := adviserOf(t, s)
	first := forecastOf(t, adviser, s)
	assert.Greater(t, first.Wins[0], 0.53, "it strikes first")
	assert.InDelta(t, first.Wins[1], first.Falls[1], 1e-9)
	missed := forecastOf(t, adviser, acted(t, s, attack(s), 10, 1))
	assert.Greater(t, missed.Wins[1], 0.53, "now the other does")

	hurt := forecastOf(t, adviser, typed(t, s, "=3", 1))
	assert.Less(t, hurt.Wins[0], first.Wins[0]-0.15)
	assert.Greater(t, forecastOf(t, adviser, gaining(s, 2, "bound")).Wins[0], 0.9)
	assert.Equal(t, []float64{1, 0}, forecastOf(t, adviser, changed(s, scene.Leaving(2, scene.Fled))).Wins)
}

func TestAStorySaysThatAWoundHasStunnedSomeone(t *testing.T) {
	weighed, err := tekumel(t, "4 elite warrior", "12 wolf").Weigh(t.Context(), 10, scene.WeighingSeed)
	require.NoError(t, err)
	assert.Regexp(t, `From the shock of that wound, [^.]+ is (Stunned|now Knocked out)`, fmt.Sprint(weighed.Typical))
}

func TestTheTypicalFightIsOfAboutTheMeanLength(t *testing.T) {
	for seed := range uint64(5) {
		weighed, err := tekumel(t, "3 guard", "5 wolf").Weigh(t.Context(), 1000, seed)
		require.NoError(t, err)
		assert.InDelta(t, weighed.Rounds, len(weighed.Typical.Rounds), 1)
	}
}

func TestAStoryDoesNotSayThatAFailedSpellWasCast(t *testing.T) {
	weighed, err := tekumel(t, "8 sorcerer", "12 wolf").Weigh(t.Context(), 10, scene.WeighingSeed)
	require.NoError(t, err)
	assert.Contains(t, fmt.Sprint(weighed.Typical), " fails to cast ")
}

func TestAWeighingSaysWhoseTraitItIgnores(t *testing.T) {
	limited := func(name string) *rules.Sheet {
		return rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""),
			`"name": "`+name+`", "traits": [{"id": "combat-limitation", "level": 1}]`)
	}
	omissions := func(s *scene.Scene) string {
		weighed, err := s.Weigh(t.Context(), 10, scene.WeighingSeed)
		require.NoError(t, err)
		return weighed.Omissions()
	}
	assert.Equal(t, "The simulation ignores Ann's “Combat Limitation”.",
		omissions(facing(t, limited("Ann"), plainGuard(t))))
	assert.Equal(t, "The simulation ignores several fighters' “Combat Limitation”.",
		omissions(facing(t, limited("Ann"), limited("Bo"))))
}
