package party_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/party"
)

func must(t *testing.T, change func(*rules.Sheet) (*rules.Sheet, error), s *rules.Sheet) *rules.Sheet {
	s, err := change(s)
	require.NoError(t, err)
	return s
}

func fightCosting(m party.Member, id string, health int) party.Part {
	return m.AfterFight(party.Aftermath{Lost: map[string]int{"health": health}, Budget: "points", Amount: 3},
		party.Occasion{Step: id})
}

func healedTo(s *rules.Sheet, lost int) *rules.Sheet {
	return s.Try(func(b *character.Build) { b.SetLost("health", lost) })
}

func TestAnAwardBeginsPlayInTheSameStep(t *testing.T) {
	ann := member(t, "Ann", `"money": 1`)
	ann.Sheet = ann.Sheet.Try(func(b *character.Build) { b.Stage = "" })
	step, err := party.Award([]party.Member{ann}, "points", 3, today)
	require.NoError(t, err)
	for _, part := range []party.Part{step.Parts[0], fightCosting(ann, "ambush", 12)} {
		awarded := must(t, part.Do, ann.Sheet)
		assert.True(t, awarded.Build.InPlay())
		assert.Equal(t, rulestest.Encode(t, ann.Sheet), rulestest.Encode(t, must(t, part.Undo, awarded)))

		grown := rulestest.InPlay(awarded, today.Date, func(b *character.Build) { b.Scores["strength"] = 9 })
		assert.True(t, must(t, part.Undo, grown).Build.InPlay(), "its history goes on")
	}
}

func TestAFightIsNeverGivenTwice(t *testing.T) {
	ann := member(t, "Ann", `"lost": {"health": 5}`)
	part := fightCosting(ann, "ambush", 12)
	twice := must(t, part.Do, must(t, part.Do, ann.Sheet))
	assert.Equal(t, 17, twice.Build.Lost["health"])
	assert.Equal(t, ann.Sheet.Value("points-left").Number+3, twice.Value("points-left").Number)
}

func TestWoundsThatHaveHealedAreNeitherTakenBackNorGivenAgain(t *testing.T) {
	ann := member(t, "Ann", `"money": 1`)
	first := fightCosting(ann, "ambush", 12)
	second := fightCosting(ann, "siege", 8)
	for _, left := range []int{0, 5, 12} {
		later := must(t, second.Do, healedTo(must(t, first.Do, ann.Sheet), left))
		without := must(t, first.Undo, later)
		assert.Equal(t, 8, without.Build.Lost["health"], "the later wounds stay")
		assert.Equal(t, left+8, must(t, first.Do, without).Build.Lost["health"])
		assert.Empty(t, must(t, second.Undo, without).Build.Lost)
	}
}

func TestAfterAnyFightsAndRestsGoingThereAndBackLeavesTheWoundsAsTheyWere(t *testing.T) {
	ann := member(t, "Ann", `"money": 1`)
	random := rand.New(rand.NewPCG(3, 3))
	for range 100 {
		s := ann.Sheet
		fights := []party.Part{}
		for i := range 5 {
			lost := s.Build.Lost["health"]
			fights = append(fights, fightCosting(ann, strconv.Itoa(i), max(random.IntN(20)-4, -lost)))
			s = must(t, fights[i].Do, s)
			if random.IntN(2) == 0 {
				s = healedTo(s, s.Build.Lost["health"]-random.IntN(15))
			}
		}
		for _, fight := range fights {
			again := must(t, fight.Do, must(t, fight.Undo, s))
			require.Equal(t, s.Build.Lost["health"], again.Build.Lost["health"])
			require.Equal(t, s.Value("points-left").Number, again.Value("points-left").Number)
		}
	}
}

func TestAnEndingWithoutAnIDLeavesTheWoundsOfLaterFights(t *testing.T) {
	ann := member(t, "Ann", `"money": 1`)
	old := party.Aftermath{Lost: map[string]int{"health": 12}}
	on := party.Occasion{Date: today.Date, Step: "old"}
	for _, left := range []int{0, 12} {
		later := must(t, fightCosting(ann, "siege", 8).Do, healedTo(ann.Sheet, left))
		without := must(t, ann.AfterFight(old, on).Undo, old.Recorded(later, on))
		assert.Equal(t, 8, without.Build.Lost["health"])
	}
}
