package scene_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/party"
	"traitsmith/rules/scene"
)

func dice() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// staged has a side for each cast list. Its members' ids count from 1.
func staged(t testing.TB, rs *rules.RuleSet, lists ...string) *scene.Scene {
	s := scene.New(rs)
	for side, list := range lists {
		members, err := scene.Generate(context.Background(), rs, nil, side, list, uint64(side))
		require.NoError(t, err)
		s, err = s.Add(members...)
		require.NoError(t, err)
	}
	return s
}

func tekumel(t testing.TB, lists ...string) *scene.Scene {
	return staged(t, rulestest.Newest(t, "petal-throne", ""), lists...)
}

func typed(t *testing.T, s *scene.Scene, amount string, members ...scene.ID) *scene.Scene {
	changes, _, err := s.Amount(amount, members, dice())
	require.NoError(t, err)
	return s.Apply("", nil, changes, dice())
}

func lastSays(s *scene.Scene) string { return s.Log[len(s.Log)-1].Says }

func turns(s *scene.Scene, count int) (*scene.Scene, []scene.ID) {
	var acting []scene.ID
	for range count {
		s = s.Next(dice())
		acting = append(acting, s.Acting())
	}
	return s, acting
}

func TestTurnsPassOverThoseWhoAreOut(t *testing.T) {
	s := tekumel(t, "2 wolf", "2 wolf")
	s = typed(t, s.Reorder(s.Order(), dice()), "=0", 3)
	assert.Regexp(t, `^Wolf 3 loses \d+ Health and is incapacitated\.$`, lastSays(s))
	s, acting := turns(s, 4)
	assert.Equal(t, []scene.ID{2, 4, 1, 2}, acting)
	assert.Equal(t, 2, s.Round())

	s = typed(t, s, "+5", 3)
	assert.Contains(t, lastSays(s), "back in the fight")
	assert.Equal(t, scene.ID(3), s.Next(dice()).Acting())
}

func TestAnAmountIsReadAsPeopleTypeIt(t *testing.T) {
	s := typed(t, tekumel(t, "sorcerer"), "20", 1)
	for text, want := range map[string]map[string]int{
		"-12": {"health": 12}, " − 12 ": {"health": 12}, "12": {"health": 12}, "+5": {"health": -5},
		"+500":      {"health": -20},
		"-3 energy": {"energy-pool": 3}, "-3e": {"energy-pool": 3}, "3 Pool": {"energy-pool": 3},
		"-2d1+1": {"health": 3}, "-d1": {"health": 1},
	} {
		changes, _, err := s.Amount(text, []scene.ID{1}, dice())
		require.NoError(t, err, text)
		assert.Equal(t, []scene.Change{{Who: 1, Lost: want}}, changes, text)
	}
	for text, want := range map[string]string{"-": "type a number",
		"-3 luck": "has no “luck”, only Health and Energy Pool", "--3": "type a number",
		"-9999999": "from 0 to 1,000,000", "-1/0": "from 0 to 1,000,000", "-3((": "is not a number or dice"} {
		_, _, err := s.Amount(text, []scene.ID{1}, dice())
		assert.ErrorContains(t, err, want, text)
	}
}

func conditionsOf(s *scene.Scene, id scene.ID) map[string]int {
	left := map[string]int{}
	for _, c := range s.Fighter(id).Conditions {
		left[c.Name] = c.Rounds
	}
	return left
}

func TestAConditionLastsSoManyOfItsBearersTurnsAndComesBackWithThem(t *testing.T) {
	s := tekumel(t, "wolf", "wolf")
	dazed := &fight.Condition{Name: "Dazed", Rounds: 1}
	prone := &fight.Condition{Name: "Prone"}
	s = s.Reorder(s.Order(), dice()).Apply("", nil,
		[]scene.Change{{Who: 1, Gains: dazed}, {Who: 2, Gains: dazed}, {Who: 2, Gains: prone}}, dice())
	s = s.Next(dice())
	assert.Equal(t, map[string]int{"Dazed": 1, "Prone": 0}, conditionsOf(s, 2))
	s = s.Next(dice())
	assert.Equal(t, map[string]int{"Dazed": 1}, conditionsOf(s, 1), "the turn in which it was gained does not count")
	assert.Equal(t, map[string]int{"Prone": 0}, conditionsOf(s, 2))

	s = typed(t, s, "-1", 2).Back()
	assert.Equal(t, scene.ID(2), s.Acting())
	assert.Equal(t, 1, s.Round())
	assert.Equal(t, map[string]int{"Dazed": 1, "Prone": 0}, conditionsOf(s, 2))
	assert.Equal(t, map[string]int{"health": 1}, s.Fighter(2).Lost, "going back undoes nothing else")
}

func TestTheGMsWordWinsUntilTheNextWound(t *testing.T) {
	s := typed(t, tekumel(t, "wolf", "wolf"), "=0", 1)
	s = s.Apply("", nil, []scene.Change{{Who: 1, Out: new(false)}, {Who: 2, Out: new(true)}}, dice())
	assert.Equal(t, []int{0}, s.Standing())
	assert.Empty(t, typed(t, s, "-1", 1).Standing())
}

func TestStrikingOutAnEarlierWoundBringsTheFallenBack(t *testing.T) {
	s := typed(t, typed(t, tekumel(t, "wolf"), "-10", 1), "=0", 1)
	assert.True(t, s.IsOut(1))
	assert.False(t, s.WithoutEvent(0).IsOut(1))
}

func TestASurvivalCheckIsRolledOnceAndKept(t *testing.T) {
	start := staged(t, rulestest.Newest(t, "yags", ""), "thug")
	seen := map[bool]bool{}
	changes, _, err := start.Amount("=0 stuns", []scene.ID{1}, dice())
	require.NoError(t, err)
	for seed := range uint64(40) {
		s := start.Apply("", nil, changes, rand.New(rand.NewPCG(seed, 0)))
		seen[s.IsOut(1)] = true
		assert.Contains(t, s.Log[0].Working[0], "roll")
		assert.Equal(t, s.IsOut(1), s.Try(func(*scene.Scene) {}).IsOut(1))
	}
	assert.Len(t, seen, 2)
}

func TestSidesRollAnewEachRoundWhereTheGameSaysSo(t *testing.T) {
	s := staged(t, rulestest.Newest(t, "joyous-heroes", ""), "2 warrior", "2 wolf")
	random := dice()
	firsts := map[scene.ID]bool{}
	for range 40 {
		s = s.Next(random)
		order := s.Order()
		assert.Equal(t, order[0].Initiative, order[1].Initiative)
		assert.Greater(t, *order[1].Initiative, *order[2].Initiative)
		firsts[order[0].Who] = true
	}
	assert.Equal(t, map[scene.ID]bool{1: true, 3: true}, firsts)
}

func TestANewcomerTakesItsPlaceAndNobodysWounds(t *testing.T) {
	s := tekumel(t, "wolf", "2 wolf")
	s = s.Reorder([]scene.Place{{Who: 1, Initiative: new(99)}, {Who: 2, Initiative: new(-9)}, {Who: 3}}, dice())
	s = typed(t, s, "-5", 3).Remove(3, dice())
	figures := scene.UsualFigures(s.Rules)
	figures.Name = "Ogre"
	figures.Values[0].Number = 90
	figures.Line = &character.SetLine{Attack: 11, Defence: 6, Damage: "×12"}
	ogre, err := figures.Sheet()
	require.NoError(t, err)
	s, err = s.Add(scene.Member{Side: 1, Sheet: ogre})
	require.NoError(t, err)
	s = s.RollForNewcomers(dice())
	assert.Equal(t, scene.ID(4), s.Order()[1].Who)
	assert.Equal(t, 90, s.Fighter(4).Tracks()[0].Left)
	assert.Equal(t, []string{"11", "6", "×12"}, s.Fighter(4).Lines().Rows[0].Cells)
}

func TestSomeoneTypedInCanFightInEveryGame(t *testing.T) {
	for _, game := range []string{"petal-throne", "dark-eye", "yags", "joyous-heroes"} {
		s := scene.New(rulestest.Newest(t, game, ""))
		figures := scene.UsualFigures(s.Rules)
		figures.Name = "Thug"
		usual, err := figures.Sheet()
		require.NoError(t, err)
		assert.Empty(t, usual.Errors(), game)
		figures.Line = &character.SetLine{Attack: figures.Line.Attack + 3, Defence: figures.Line.Defence + 3,
			Damage: figures.Line.Damage}
		better, err := figures.Sheet()
		require.NoError(t, err)
		s, err = s.Add(scene.Member{Sheet: better}, scene.Member{Side: 1, Sheet: usual})
		require.NoError(t, err)
		result, err := s.Weigh(context.Background(), 1000, 1)
		require.NoError(t, err)
		assert.Greater(t, result.Wins[0], 0.55, game)
	}
}

func TestWithoutAFightRuleTheFirstTrackDecides(t *testing.T) {
	s := staged(t, rulestest.Newest(t, "manners", ""), "1 anyone", "1 anyone").Next(dice())
	assert.Equal(t, []scene.Place{{Who: 1}, {Who: 2}}, s.Order())
	assert.True(t, typed(t, s, "-3", 2).IsOut(2))
	_, err := s.Weigh(context.Background(), 10, 1)
	assert.EqualError(t, err, s.Rules.Name+" has no rules for fights")
}

func TestTheEndingLeavesEveryoneTheirWoundsAndAwardsTheParty(t *testing.T) {
	s := tekumel(t, "sorcerer", "guard")
	s = typed(t, typed(t, s, "-12", 1, 2), "-3 energy", 1)
	s = s.End(scene.Ending{KeepsLosses: true, Budget: "points", Amount: 2, Date: "2026-01-02"}, dice())
	wounds := map[string]int{"health": 12, "energy-pool": 3}
	assert.Equal(t, party.Aftermath{Lost: wounds, Budget: "points", Amount: 2}, s.Aftermath(s.Members[0]))
	assert.Equal(t, party.Aftermath{Lost: map[string]int{"health": 12}}, s.Aftermath(s.Members[1]))
}

func TestDiceThatComeToLessThanNothingAreLoggedAsNoDamage(t *testing.T) {
	s := typed(t, tekumel(t, "wolf"), "-1d1-2", 1)
	assert.Equal(t, "0 damage to Wolf.", lastSays(s))
	assert.Empty(t, s.Fighter(1).Lost)
}

func TestTemporaryPointsCanBeTyped(t *testing.T) {
	s := typed(t, tekumel(t, "wolf"), "+5 temp", 1)
	assert.Equal(t, "Wolf gains 5 temporary Health.", lastSays(s))
	s = typed(t, s, "-7", 1)
	assert.Equal(t, "Wolf loses 5 temporary Health and 2 Health (23 left).", lastSays(s))
}

func TestAMemberLeavesInOneOfFourWaysAndTheEndingSaysWhich(t *testing.T) {
	s := typed(t, begun(tekumel(t, "2 wolf", "3 wolf")), "=0", 1, 5)
	s = changed(s,
		scene.Leaving(2, scene.Unconscious), scene.Leaving(3, scene.Fled), scene.Leaving(4, scene.Surrendered))
	assert.Equal(t, "Wolf 2 is unconscious. Wolf 3 flees. Wolf 4 surrenders.", lastSays(s))
	assert.Equal(t, "The fight ends. Dead: Wolf 5. Unconscious: Wolf 2. "+
		"Incapacitated: Wolf. Surrendered: Wolf 4. Fled: Wolf 3.",
		lastSays(s.End(scene.Ending{}, dice(), scene.Leaving(5, scene.Dead))))

	s = typed(t, changed(s, scene.Leaving(1, scene.Unconscious), scene.Leaving(5, scene.Dead)), "+9", 1, 5)
	assert.False(t, s.IsOut(1), "healing wakes the unconscious")
	assert.Equal(t, scene.Dead, s.FateOf(5))
}
