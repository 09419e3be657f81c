package fight_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

func someone(t testing.TB, game, archetype string, seed uint64) fight.Fighter {
	return fight.Fighter{Sheet: rulestest.Generate(t, rulestest.Newest(t, game, ""),
		generate.Brief{Archetype: archetype, Seed: seed}, 1)[0]}
}

func typed(t *testing.T, game string, line character.SetLine, set map[string]int) fight.Fighter {
	return fight.Fighter{Sheet: rulestest.Newest(t, game, "").NewCharacter().Try(func(b *character.Build) {
		b.StatBlock = true
		b.Line = &line
		b.Set = set
	})}
}

func attackOn(by, against fight.Fighter) fight.Action {
	return fight.Action{By: by, Move: by.Moves()[0], Against: &against}
}

func TestRealDiceGiveAResultWithItsWorking(t *testing.T) {
	guard := typed(t, "petal-throne", character.SetLine{Attack: 9, Defence: 7, Damage: "8"},
		map[string]int{"health": 50, "protection": 3})
	outcome, err := attackOn(guard, guard).Resolve([]int{4, 5}, nil)
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"health": 21}, outcome.Harm)
	assert.Equal(t, []fight.Die{{For: "Attacker's", Name: "d10", Face: 4}, {For: "Defender's", Name: "d10", Face: 5}},
		outcome.Dice)
	assert.Equal(t, []string{
		"Lead: attack 9 − Attacker's d10 4 − (the opponent's defence 7 − Defender's d10 5) = 3",
		"Hits: Lead 3 > 0 → yes",
		"Health: Lead 3 × 8 − the opponent's Armour 3 = 21",
	}, outcome.Working)

	_, err = attackOn(guard, guard).Resolve([]int{11}, nil)
	assert.EqualError(t, err, "a d10 cannot show 11")
}

func TestTheChanceCountsAParryOnlyOnceInARound(t *testing.T) {
	orc := typed(t, "dark-eye", character.SetLine{Attack: 12, Defence: 8, Damage: "1W+4"},
		map[string]int{"life": 30, "endurance": 30})
	chance, exact, err := attackOn(orc, orc).Chance()
	require.NoError(t, err)
	assert.True(t, exact)
	assert.InDelta(t, 0.6*0.6, chance, 1e-9)

	busy := orc
	busy.Defended = 1
	chance, _, _ = attackOn(orc, busy).Chance()
	assert.InDelta(t, 0.6, chance, 1e-9)
}

func TestTheChanceShownIsHowOftenItHits(t *testing.T) {
	for _, game := range []string{"petal-throne", "dark-eye", "yags", "joyous-heroes"} {
		action := attackOn(someone(t, game, "leader", 1), someone(t, game, "warrior", 2))
		random := rand.New(rand.NewPCG(1, 1))
		hits := 0
		for range 1500 {
			outcome, err := action.Resolve(nil, random)
			require.NoError(t, err)
			if outcome.Succeeds {
				hits++
			}
		}
		chance, _, err := action.Chance()
		require.NoError(t, err)
		assert.InDelta(t, chance, float64(hits)/1500, 0.045, game)
	}
}

func TestConditionsAndAModifierMoveTheChanceInEveryGame(t *testing.T) {
	for game, by := range map[string]int{"petal-throne": 2, "dark-eye": 2, "yags": 5, "joyous-heroes": 2} {
		own := someone(t, game, "leader", 1)
		other := someone(t, game, "leader", 1)
		chanceOf := func(action fight.Action) float64 {
			chance, _, err := action.Chance()
			require.NoError(t, err)
			return chance
		}
		usual := chanceOf(attackOn(own, other))
		eased := attackOn(own, other)
		eased.Modifier = by
		assert.Greater(t, chanceOf(eased), usual+0.03, game)
		other.Conditions = []fight.Condition{{Name: "Down", Defence: -by}}
		assert.Greater(t, chanceOf(attackOn(own, other)), usual+0.03, game)
	}
}

func TestAConditionCanChangeAValueAndDamage(t *testing.T) {
	guard := typed(t, "petal-throne", character.SetLine{Attack: 9, Defence: 7, Damage: "8"},
		map[string]int{"health": 50, "protection": 3})
	conditions := fight.Conditions(guard.Sheet.Rules)
	warded := guard
	raging := guard
	warded.Conditions = conditions[len(conditions)-1:]
	raging.Conditions = []fight.Condition{{Name: "Raging", Damage: 2}}
	assert.Equal(t, "Armour +3.", warded.Conditions[0].Effect(guard.Sheet.Rules))
	outcome, err := attackOn(raging, warded).Resolve([]int{4, 5}, nil)
	require.NoError(t, err)
	assert.Equal(t, 3*10-6, outcome.Harm["health"])
}

func TestWoundsBringTheirPenaltyToTheRoll(t *testing.T) {
	soldier := typed(t, "yags", character.SetLine{Attack: 10, Damage: "20"}, map[string]int{"size": 5})
	hurt := soldier
	hurt.Lost = map[string]int{"wounds": 3}
	assert.Equal(t, fight.Track{ID: "wounds", Name: "Wounds", Left: 3, Max: 6, Penalty: 10, IsHarmed: true},
		hurt.Tracks()[0])
	fresh, _ := attackOn(soldier, soldier).Resolve([]int{9, 1}, nil)
	slowed, _ := attackOn(hurt, soldier).Resolve([]int{9, 1}, nil)
	assert.True(t, fresh.Succeeds)
	assert.False(t, slowed.Succeeds)
}

func spellOf(t *testing.T, caster fight.Fighter, name string) fight.Action {
	for _, move := range caster.Moves() {
		if move.Kind == fight.Spell && move.Name == name {
			return fight.Action{By: caster, Move: move, Difficulty: move.Default}
		}
	}
	t.Fatalf("no spell %s", name)
	return fight.Action{}
}

func TestAFailedSpellCanCostLess(t *testing.T) {
	mage := someone(t, "dark-eye", "magician", 1)
	mage.Sheet = mage.Sheet.Try(func(b *character.Build) { b.SetSkill("axxeleratus", 5) })
	for face, cost := range map[int]int{2: 7, 20: 3} {
		outcome, err := spellOf(t, mage, "Cast Axxeleratus").Resolve([]int{face, face, face}, nil)
		require.NoError(t, err)
		assert.Equal(t, map[string]int{"astral": cost}, outcome.Cost)
	}
}

func TestLostCastingDiceAreNotRolled(t *testing.T) {
	caster := someone(t, "joyous-heroes", "sorcerer", 1)
	caster.Lost = map[string]int{"casting-dice": caster.Sheet.Value("casting-dice").Number - 2}
	outcome, err := spellOf(t, caster, "Casting").Resolve([]int{6, 1}, nil)
	require.NoError(t, err)
	assert.Len(t, outcome.Dice, 2)
	assert.Equal(t, map[string]int{"casting-dice": 1}, outcome.Cost)
}

func TestAChallengeTakesItsMarginAsTyped(t *testing.T) {
	hero := someone(t, "joyous-heroes", "warrior", 1)
	outcome, err := attackOn(hero, hero).Resolve([]int{-2}, nil)
	require.NoError(t, err)
	assert.False(t, outcome.Succeeds)
	assert.Equal(t, map[string]int{"vitality": 1}, outcome.Cost)
}

func TestCarriedWoundsCountInASimulation(t *testing.T) {
	fresh := someone(t, "petal-throne", "guard", 1).Sheet
	hurt := fresh.Try(func(b *character.Build) { b.SetLost("health", fresh.Value("health").Number-1) })
	result, err := fight.Simulate(context.Background(), [][]*rules.Sheet{{fresh}, {hurt}}, 2000, 1)
	require.NoError(t, err)
	assert.Greater(t, result.Wins[0], 0.7)
}

func TestAnOverruledOutcomeSaysSo(t *testing.T) {
	hit := fight.Outcome{Succeeds: true, Says: "It hits.", Harm: map[string]int{"health": 21}}
	assert.Equal(t, hit, hit.Overruled(true, map[string]int{"health": 21}, map[string]int{"energy-pool": 0}))

	softer := hit.Overruled(true, map[string]int{"health": 5}, nil)
	assert.Equal(t, "It hits.", softer.Says)
	assert.Equal(t, []string{"The GM has changed the result."}, softer.Working)

	miss := hit.Overruled(false, map[string]int{"health": 0}, nil)
	assert.Equal(t, "It fails, by the GM's word.", miss.Says)
	assert.Nil(t, miss.Harm)
}

func TestDiceAreNamedInTheirOrder(t *testing.T) {
	dice := []fight.Die{{For: "attack", Name: "d20"}, {For: "damage", Name: "d6"}, {For: "damage", Name: "d6"},
		{Name: "d6"}}
	assert.Equal(t, "attack d20, damage 2d6, d6", fight.DiceText(dice))
	assert.Contains(t, fight.DiceText([]fight.Die{{For: "Margin"}}), "Margin (of the whole contest")
}
