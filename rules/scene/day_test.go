package scene_test

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

const days, dayTolerance = 40_000, 0.01 // four standard errors

func sparRules(t *testing.T) *rules.RuleSet {
	text, err := os.ReadFile("../systems/testdata/spar.game.toml")
	require.NoError(t, err)
	return rulestest.Game(t, string(text))
}

// sparrer hits another on 10 or more of a d20, for a d6. A knack gives it an action, and 6 mana go with that.
func sparrer(t *testing.T, rs *rules.RuleSet, name string, life, speed int, knacks string) scene.Member {
	const keys = `"scores": {"life": %d, "aim": 3, "guard": 13, "speed": %d, "spirit": 6}, "traits": [%s]`
	sheet := rulestest.Playing(t, rs, fmt.Sprintf(keys, life, speed, knacks))
	return scene.Member{Sheet: sheet.Try(func(b *character.Build) { b.Name = name })}
}

func bout(t *testing.T, title string, foe scene.Member, party ...scene.Member) scene.Leg {
	foe.Side = 1
	s, err := scene.New(foe.Sheet.Rules).Add(append(party, foe)...)
	require.NoError(t, err)
	return scene.Leg{Scene: s.Try(func(s *scene.Scene) { s.Title = title })}
}

func weighed(t *testing.T, runs int, legs ...scene.Leg) scene.DayResult {
	result, err := scene.Day{Legs: legs}.Weigh(t.Context(), runs, 1)
	require.NoError(t, err)
	return result
}

// reserves is what the hero has left.
type reserves struct{ life, mana int }

// harmOf gives the chance of each amount of harm from one blow, or from one bolt: 6 or more of a d20, for 2d4.
func harmOf(isBolt bool) map[int]float64 {
	if isBolt {
		harm := map[int]float64{0: 5.0 / 20}
		for roll := range 16 {
			harm[roll/4+roll%4+2] += 15.0 / 20 / 16
		}
		return harm
	}
	harm := map[int]float64{0: 9.0 / 20}
	for face := 1; face <= 6; face++ {
		harm[face] = 11.0 / 20 / 6
	}
	return harm
}

// exactBout gives the chance that the hero wins with each of its reserves. It acts first, and casts a bolt for 3 mana
// while it can. None of the program's code is used.
func exactBout(arriving map[reserves]float64, foeLife int) map[reserves]float64 {
	type state struct {
		hero reserves
		foe  int
	}
	won := map[reserves]float64{}
	now := map[state]float64{}
	for hero, chance := range arriving {
		now[state{hero, foeLife}] = chance
	}
	for range 100 {
		next := map[state]float64{}
		for s, chance := range now {
			casts := s.hero.mana >= 3
			if casts {
				s.hero.mana -= 3
			}
			for dealt, p := range harmOf(casts) {
				if dealt >= s.foe {
					won[s.hero] += chance * p
					continue
				}
				for taken, q := range harmOf(false) {
					if taken < s.hero.life {
						next[state{reserves{s.hero.life - taken, s.hero.mana}, s.foe - dealt}] += chance * p * q
					}
				}
			}
		}
		now = next
	}
	return won
}

func sumAndMeanLife(chances map[reserves]float64) (sum, life float64) {
	for hero, chance := range chances {
		sum += chance
		life += chance * float64(hero.life)
	}
	return sum, life / sum
}

func TestADayOfTwoFightsAgreesWithItsExactSolution(t *testing.T) {
	rs := sparRules(t)
	for knack, mana := range map[string]int{"": 0, `{"id": "can-bolt"}`: 6} {
		hero := sparrer(t, rs, "Hero", 14, 2, knack)
		first := bout(t, "Gate", sparrer(t, rs, "Guard", 10, 1, ""), hero)
		second := bout(t, "Hall", sparrer(t, rs, "Captain", 12, 1, ""), hero)
		unhurt := map[reserves]float64{{14, mana}: 1}
		afterFirst := exactBout(unhurt, 10)
		winsFirst, _ := sumAndMeanLife(afterFirst)
		fresh, _ := sumAndMeanLife(exactBout(unhurt, 12))
		for _, c := range []struct {
			between  scene.Leg
			regained reserves
		}{
			{scene.Leg{}, reserves{}},
			{scene.Leg{Rest: &fight.Rest{UpTo: map[string]int{"hp": 4}}}, reserves{4, 0}},
			{scene.Leg{Rest: &fight.Rest{}}, reserves{14, 6}},
		} {
			arriving := map[reserves]float64{}
			for left, chance := range afterFirst {
				arriving[reserves{min(left.life+c.regained.life, 14), min(left.mana+c.regained.mana, mana)}] += chance
			}
			_, life := sumAndMeanLife(arriving)
			through, _ := sumAndMeanLife(exactBout(arriving, 12))

			legs := weighed(t, days, first, c.between, second).Legs
			assert.InDelta(t, winsFirst, legs[0].Through, dayTolerance)
			assert.InDelta(t, through, legs[2].Through, dayTolerance, "%s %v", knack, c.regained)
			assert.InDelta(t, fresh, legs[2].Fresh, dayTolerance)
			assert.InDelta(t, life, legs[2].Arrival.Tracks[0].Left, 0.1)
		}
	}
}

func TestUsesComeBackBetweenFightsAndThoseWhoFellStayDown(t *testing.T) {
	rs := sparRules(t)
	rat := sparrer(t, rs, "Rat", 1, 1, "")
	dragon := sparrer(t, rs, "Dragon", 1, 2, `{"id": "can-breath"}`) // which always kills a rat, once
	assert.Equal(t, 1.0, weighed(t, 500, bout(t, "One", rat, dragon), bout(t, "Two", rat, dragon)).Wins[0])

	giant := sparrer(t, rs, "Giant", 60, 2, "")
	breather := sparrer(t, rs, "Breather", 1, 3, `{"id": "can-breath"}`)
	fall := bout(t, "Fall", breather, giant, rat)
	assert.Equal(t, 1.0, weighed(t, 500, fall, fall).Legs[1].Arrival.Down)
	assert.Equal(t, "unhurt", weighed(t, 500, fall, scene.Leg{Rest: &fight.Rest{}}, fall).Legs[2].Arrival.String())
}

func TestADaySaysWhatItLeavesOutAndWhereItBreaks(t *testing.T) {
	rs := sparRules(t)
	hero := sparrer(t, rs, "Hero", 14, 2, "")
	foe := sparrer(t, rs, "Foe", 9, 1, "")
	gate := bout(t, "Gate", foe, hero)
	played := scene.Leg{Scene: gate.Scene.End(scene.Ending{}, dice())}
	talk := scene.Leg{Scene: gate.Scene.WithActivity(scene.Talk)}
	otherGame := scene.Leg{Scene: staged(t, rulestest.Newest(t, "yags", ""), "wolf", "wolf")}

	result := weighed(t, 2000, played, talk, gate, otherGame, bout(t, "Hall", foe))
	assert.Equal(t, scene.ErrPlayed, result.Legs[0].LeftOut)
	assert.Equal(t, scene.ErrNoFight, result.Legs[1].LeftOut)
	assert.ErrorContains(t, result.Legs[3].LeftOut, "its game is YAGS")
	assert.True(t, result.Legs[4].HasPartyAdded)
	const verdict = "riskiest fight is “Hall”.*A rest before that scene.*leaves out “Untitled scene”"
	assert.Regexp(t, verdict, result.Verdict())

	for i := range result.Legs {
		assert.False(t, result.Legs[i].FollowsARest)
	}
	result.Legs[4].FollowsARest = true
	assert.Contains(t, result.Verdict(), "A longer rest before that scene would help.")
}

func TestAnAllyJoinsAsItsSceneHasItAndThePartyAsItsFilesDo(t *testing.T) {
	rs := sparRules(t)
	hurt := func(m scene.Member) scene.Member {
		m.Sheet = m.Sheet.Try(func(b *character.Build) { b.SetLost("hp", 5) })
		return m
	}
	hero := hurt(sparrer(t, rs, "Hero", 14, 2, ""))
	ally := hurt(sparrer(t, rs, "Ally", 10, 2, ""))
	foe := sparrer(t, rs, "Foe", 9, 1, "")
	rest := scene.Leg{Rest: &fight.Rest{}}
	legs := weighed(t, 2000, bout(t, "Gate", foe, hero), rest, bout(t, "Cell", foe, hero, ally)).Legs
	assert.Equal(t, "with 64% of its Hit Points left", legs[0].Arrival.String(), "9 of 14")
	assert.Greater(t, legs[0].Fresh, legs[0].Wins+0.1)
	assert.Equal(t, "with 79% of its Hit Points left", legs[2].Arrival.String(), "19 of 24")
}

func TestADayIsTheSameOnAnyNumberOfCoresAndCanBeStopped(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	leg := scene.Leg{Scene: staged(t, rulestest.Newest(t, "petal-throne", ""), "2 guards", "1 guard")}
	runtime.GOMAXPROCS(1)
	alone := weighed(t, 777, leg, leg)
	runtime.GOMAXPROCS(5)
	assert.Equal(t, alone, weighed(t, 777, leg, leg))

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := scene.Day{Legs: []scene.Leg{leg}}.Weigh(ctx, days, 1)
	assert.ErrorIs(t, err, context.Canceled)
}
