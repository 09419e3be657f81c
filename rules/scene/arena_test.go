package scene_test

import (
	_ "embed"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

//go:embed testdata/arena.game.toml
var arena string

func inArena(t *testing.T, lists ...string) *scene.Scene {
	return staged(t, rulestest.Game(t, arena), lists...)
}

func proposed(t *testing.T, s *scene.Scene, amount string, who scene.ID, faces ...int) scene.Outcome {
	changes, _, err := s.Amount(amount, []scene.ID{who}, dice())
	require.NoError(t, err)
	outcome, err := s.Propose(changes, scene.Ruling{}, scene.Dice{Typed: faces, Random: dice()})
	require.NoError(t, err)
	return outcome
}

func TestTypedHarmOverflowsAndItsSaveTakesARealDie(t *testing.T) {
	s := inArena(t, "troll")
	assert.Empty(t, proposed(t, s, "-6", 1).Dice, "no save while the guard holds")

	saved := s.Accept(proposed(t, s, "-12", 1, 18))
	assert.Equal(t, map[string]int{"guard": 6, "might": 6}, saved.Fighter(1).Lost)
	assert.False(t, saved.IsOut(1))
	assert.True(t, s.Accept(proposed(t, s, "-12", 1, 19)).IsOut(1))
}

func TestASecondChanceIsPaidForOnlyAfterAFailure(t *testing.T) {
	s := inArena(t, "knight")
	assert.Zero(t, proposed(t, s, "-7", 1, 1).Lost(1)["luck"])

	s = s.Accept(proposed(t, s, "-7", 1, 20, 15))
	assert.Equal(t, 1, s.Fighter(1).Lost["luck"])
	assert.False(t, s.IsOut(1))
	assert.True(t, s.Accept(proposed(t, s, "-1", 1, 20, 1)).IsOut(1), "with no luck left")
}

func TestABlastIsRolledOnceAndTakenByKind(t *testing.T) {
	s := inArena(t, "dragon", "knight, troll, dragon")
	breath := using(t, s, 1, "Breath", 2, 3, 4)
	outcome := resolved(t, s, breath, 1, 2)
	assert.Len(t, outcome.Dice, 2)
	assert.Equal(t, []int{1, 6, 0}, []int{outcome.Lost(2)["guard"], outcome.Lost(3)["guard"], outcome.Lost(4)["guard"]})
	assert.Equal(t, "Dragon has no uses of Breath left.", s.Accept(outcome).Obstacle(breath))
}

func TestATurnOfSeveralAttacksGivesEachItsOwnTargetAndDice(t *testing.T) {
	s := inArena(t, "dragon", "2 troll")
	outcome := resolved(t, s, using(t, s, 1, "Bite and claws", 2, 3, 3), 20, 5, 1, 20, 2)
	assert.Contains(t, outcome.Says, "Dragon hits 2 times out of 3 with Bite and claws: Troll loses 5")
	assert.Equal(t, []int{5, 2}, []int{outcome.Lost(2)["guard"], outcome.Lost(3)["guard"]})
}

func TestTemporaryPointsAreLostFirst(t *testing.T) {
	s := inArena(t, "knight")
	s = typed(t, acted(t, s, using(t, s, 1, "Prayer", 1)), "-4", 1)
	assert.Equal(t, 1, s.Fighter(1).Lost["guard"])
	assert.Zero(t, s.Fighter(1).Temporary["guard"])
}

func TestAConditionDeepensLastsAndCountsInACheckOutsideAScene(t *testing.T) {
	s := inArena(t, "troll", "knight")
	howl := using(t, s, 1, "Howl", 2)
	s = typed(t, acted(t, acted(t, s, howl), howl), "-3 might", 2)
	assert.Equal(t, "Weary 2", s.Fighter(2).ConditionsText())
	assert.Equal(t, "0", s.Fighter(2).Lines().Rows[0].Cells[0])
	assert.InDelta(t, 0.15, chanceOf(t, s, using(t, s, 2, "Leap")), 1e-9)

	kept := s.Members[1].Sheet.Try(func(b *character.Build) { b.Lost = s.Cost(s.Members[1]) })
	assert.InDelta(t, 0.15, rulestest.Prepare(t, kept, rules.Attempt{Check: "leap"}).Chance, 1e-9)
	assert.Equal(t, "Weary 2", facing(t, kept).Fighter(1).ConditionsText())
}

func gaining(s *scene.Scene, who scene.ID, id string) *scene.Scene {
	all := fight.Conditions(s.Rules)
	at := slices.IndexFunc(all, func(c fight.Condition) bool { return c.ID == id })
	return changed(s, scene.Change{Who: who, Gains: &all[at]})
}

func TestASleeperCannotActUntilItIsHurt(t *testing.T) {
	s := gaining(inArena(t, "troll", "troll"), 1, "asleep")
	assert.Equal(t, "Troll cannot act: Asleep.", s.Obstacle(attack(s)))
	s = typed(t, s, "-1", 1)
	assert.Empty(t, s.Obstacle(attack(s)))
}

func TestATurnThatIsLostToAConditionIsLogged(t *testing.T) {
	s := begun(gaining(inArena(t, "troll", "troll"), 1, "asleep")).Next(dice())
	happenings := s.Happenings()
	assert.Contains(t, happenings[len(happenings)-1].Says, "Troll loses the turn (Asleep).")
	assert.NotContains(t, lastSays(s.Next(dice())), "loses the turn")
}

func TestTheGroundKeepsBlowsFromReaching(t *testing.T) {
	s := inArena(t, "troll", "2 knight")
	sheltered := s.Edit(2, func(m *scene.Member) { m.Behind = true })
	assert.Contains(t, sheltered.Obstacle(attack(s)), "is in the back line")
	assert.Empty(t, changed(sheltered, scene.Change{Who: 3, Out: new(true)}).Obstacle(attack(s)))

	apart := s.Try(func(s *scene.Scene) { s.Distance = 1 })
	apart = apart.Reorder(apart.Order(), dice())
	assert.Equal(t, "Troll has not reached the enemy yet.", apart.Obstacle(attack(s)))
	apart, _ = turns(apart, 3)
	assert.Empty(t, apart.Obstacle(attack(s)))

	late := s.Edit(2, func(m *scene.Member) { m.Arrives = 2 })
	_, acting := turns(late.Reorder(late.Order(), dice()), 4)
	assert.Equal(t, []scene.ID{3, 1, 2, 3}, acting)
}
