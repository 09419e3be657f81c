package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

func someone(t testing.TB, game, archetype string, seed uint64) *rules.Sheet {
	return rulestest.Generate(t, rulestest.Newest(t, game, ""), generate.Brief{Archetype: archetype, Seed: seed}, 1)[0]
}

func byFigures(t *testing.T, game string, line character.SetLine, set map[string]int) *rules.Sheet {
	return rulestest.Newest(t, game, "").NewCharacter().Try(func(b *character.Build) {
		b.StatBlock = true
		b.Line = &line
		b.Set = set
	})
}

func plainGuard(t *testing.T) *rules.Sheet {
	line := character.SetLine{Attack: 9, Defence: 7, Damage: "8"}
	return byFigures(t, "petal-throne", line, map[string]int{"health": 50, "protection": 3})
}

// facing sets the first character against the others. Their ids count from 1.
func facing(t testing.TB, sheets ...*rules.Sheet) *scene.Scene {
	var members []scene.Member
	for i, s := range sheets {
		members = append(members, scene.Member{Side: min(i, 1), Sheet: s})
	}
	s, err := scene.New(sheets[0].Rules).Add(members...)
	require.NoError(t, err)
	return s
}

// attack is the first member's first move, on the second.
func attack(s *scene.Scene) scene.Action {
	return scene.Action{By: 1, Move: s.Fighter(1).Moves()[0], Targets: []scene.ID{2}}
}

func using(t testing.TB, s *scene.Scene, by scene.ID, name string, targets ...scene.ID) scene.Action {
	t.Helper()
	for _, move := range s.Fighter(by).Moves() {
		if move.Name == name {
			return scene.Action{By: by, Move: move, Targets: targets, Difficulty: move.Default}
		}
	}
	t.Fatalf("no move %s", name)
	return scene.Action{}
}

func resolved(t testing.TB, s *scene.Scene, a scene.Action, faces ...int) scene.Outcome {
	t.Helper()
	outcome, err := s.Resolve(a, scene.Dice{Typed: faces, Random: dice()})
	require.NoError(t, err)
	return outcome
}

func acted(t testing.TB, s *scene.Scene, a scene.Action, faces ...int) *scene.Scene {
	t.Helper()
	return s.Accept(resolved(t, s, a, faces...))
}

func chanceOf(t testing.TB, s *scene.Scene, a scene.Action) float64 {
	t.Helper()
	chance, _, err := s.Chance(a)
	require.NoError(t, err)
	return chance
}

func changed(s *scene.Scene, changes ...scene.Change) *scene.Scene {
	return s.Apply("", nil, changes, dice())
}

func TestRealDiceGiveAResultWithItsWorking(t *testing.T) {
	s := facing(t, plainGuard(t), plainGuard(t))
	outcome := resolved(t, s, attack(s), 4, 5, 1)
	assert.Equal(t, map[string]int{"health": 21}, outcome.Lost(2))
	assert.Equal(t, "Unnamed hits Unnamed 2 with Attack for 21 damage (29 Health left).", outcome.Says)
	assert.Equal(t, "Defender's d10", outcome.Dice[1].For)
	assert.Equal(t, []string{
		"Attack margin: attack 9 − roll 4 = 5.",
		"Defence margin: defence 7 − roll 5 = 2.",
		"Attacker's lead: attack margin 5 − defence margin 2 = 3.",
		"Damage: Attacker's lead 3 × multiplier 8 − Armour 3 = 21.",
	}, outcome.Working[:4])

	_, err := s.Resolve(attack(s), scene.Dice{Typed: []int{11}, Random: dice()})
	assert.EqualError(t, err, "a d10 cannot show 11")
}

func TestTheChanceCountsAParryOnlyOnceInARound(t *testing.T) {
	orc := byFigures(t, "dark-eye", character.SetLine{Attack: 12, Defence: 8, Damage: "1W+4"},
		map[string]int{"life": 30, "endurance": 30})
	s := facing(t, orc, orc)
	chance, exact, err := s.Chance(attack(s))
	require.NoError(t, err)
	assert.True(t, exact)
	assert.InDelta(t, 0.6*0.6, chance, 1e-9)

	s = changed(s.Next(dice()), scene.Change{Who: 2, Defended: true})
	assert.InDelta(t, 0.6, chanceOf(t, s, attack(s)), 1e-9)
}

func TestTheChanceShownIsHowOftenItHits(t *testing.T) {
	const tries = 1500
	for _, game := range []string{"petal-throne", "dark-eye", "yags", "joyous-heroes"} {
		s := facing(t, someone(t, game, "leader", 1), someone(t, game, "warrior", 2))
		action := attack(s)
		random := dice()
		hits := 0
		for range tries {
			outcome, err := s.Resolve(action, scene.Dice{Random: random})
			require.NoError(t, err)
			if outcome.Succeeds {
				hits++
			}
		}
		assert.InDelta(t, chanceOf(t, s, action), float64(hits)/tries, 0.045, game)
	}
}

func TestConditionsAndAModifierMoveTheChanceInEveryGame(t *testing.T) {
	for game, by := range map[string]int{"petal-throne": 2, "dark-eye": 2, "yags": 5, "joyous-heroes": 2} {
		s := facing(t, someone(t, game, "leader", 1), someone(t, game, "leader", 1))
		usual := chanceOf(t, s, attack(s))
		eased := attack(s)
		eased.Modifier = by
		assert.Greater(t, chanceOf(t, s, eased), usual+0.03, game)
		s = changed(s, scene.Change{Who: 2, Gains: &fight.Condition{Name: "Down", Defence: -by}})
		assert.Greater(t, chanceOf(t, s, attack(s)), usual+0.03, game)
	}
}

func TestAConditionCanChangeAValueAndDamage(t *testing.T) {
	s := facing(t, plainGuard(t), plainGuard(t))
	warded := fight.Condition{Name: "Warded", Values: map[string]int{"protection": 3}}
	assert.Equal(t, "Armour +3.", warded.Effect(s.Rules))
	s = changed(s, scene.Change{Who: 1, Gains: &fight.Condition{Name: "Raging", Damage: 2}},
		scene.Change{Who: 2, Gains: &warded})
	assert.Equal(t, 3*10-6, resolved(t, s, attack(s), 4, 5).Lost(2)["health"])
}

func TestWoundsBringTheirPenaltyToTheRoll(t *testing.T) {
	soldier := byFigures(t, "yags", character.SetLine{Attack: 10, Damage: "20"}, map[string]int{"size": 5})
	s := facing(t, soldier, soldier)
	assert.True(t, resolved(t, s, attack(s), 9, 1).Succeeds)

	s = typed(t, s, "-3 wounds", 1)
	assert.Equal(t, fight.Track{ID: "wounds", Name: "Wounds", Left: 3, Max: 6, Penalty: 10, IsHarmed: true},
		s.Fighter(1).Tracks()[0])
	assert.False(t, resolved(t, s, attack(s), 9, 1).Succeeds)
}

func TestAFailedSpellCanCostLess(t *testing.T) {
	mage := someone(t, "dark-eye", "magician", 1).Try(func(b *character.Build) { b.SetSkill("axxeleratus", 5) })
	s := facing(t, mage)
	for face, cost := range map[int]int{2: 7, 20: 3} {
		outcome := resolved(t, s, using(t, s, 1, "Cast Axxeleratus", 1), face, face, face)
		assert.Equal(t, map[string]int{"astral": cost}, outcome.Lost(1))
	}
}

func TestLostCastingDiceAreNotRolled(t *testing.T) {
	s := typed(t, facing(t, someone(t, "joyous-heroes", "sorcerer", 1)), "=2 casting", 1)
	outcome := resolved(t, s, using(t, s, 1, "Casting"), 6, 1)
	assert.Len(t, outcome.Dice, 2)
	assert.Equal(t, map[string]int{"casting-dice": 1}, outcome.Lost(1))
}

func TestAChallengeTakesItsMarginAsTyped(t *testing.T) {
	hero := rulestest.Playing(t, rulestest.Newest(t, "joyous-heroes", ""), rulestest.Hero+"[]")
	s := facing(t, hero, hero)
	outcome := resolved(t, s, attack(s), -2, 1, 1, 1) // then the Threatened test, and the impact
	assert.False(t, outcome.Succeeds)
	assert.Equal(t, map[string]int{"vitality": 1}, outcome.Lost(1))
}
