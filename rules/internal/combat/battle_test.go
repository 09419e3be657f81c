package combat_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/rulestest"
)

const game = `name = "Test"
value.grit = { name = "Grit", formula = "5", track = true }
attack.blow = { name = "Blow", attack = "0", defence = "0", damage = "2" }
fight.bout = { initiative = "0", hits = "d20 > 5", harm = { grit = "line.damage" }, out = "lost.grit >= grit" }

[condition]
poisoned = { name = "Poisoned", harm = { grit = "2" }, rounds = 2 }
regrowing = { name = "Regrowing", heals = { grit = "3" } }
charmed = { name = "Charmed", changes-sides = true, rounds = 1 }
`

// battleOf has a fighter for each side that is named. Its dice show the faces that are given.
func battleOf(t *testing.T, faces []int, sides ...int) *combat.Battle {
	sheet := rulestest.Game(t, game).NewCharacter()
	b := combat.New(engine.Of(sheet.Rules).Fight(), 2)
	b.Dice.Source = &formula.DiceSource{Typed: faces}
	for _, side := range sides {
		f := b.Add(combat.Entrant{Profile: engine.NewProfile(sheet), OwnSide: side})
		f.Reset()
		b.Place(f)
	}
	b.BeginRound(1)
	return b
}

func impose(b *combat.Battle, f *combat.Fighter, id string) {
	c := b.Rule.Condition(id)
	b.Impose(f, combat.Held{Burden: engine.Burden{Condition: c, Level: 1}, Rounds: c.Rounds})
}

func takeTurn(b *combat.Battle, f *combat.Fighter) {
	b.BeginTurn(f)
	b.EndTurn(f)
}

func TestBlowsBringASideDown(t *testing.T) {
	b := battleOf(t, []int{6, 5, 20, 20}, 0, 1)
	one, other := b.Fighters[0], b.Fighters[1]
	blow := one.Figures.Move(0)
	chance, exact, err := b.Chance(one, blow, other, 0)
	assert.NoError(t, err)
	assert.True(t, exact)
	assert.InDelta(t, 0.75, chance, 1e-9)

	var left []int
	for range 4 {
		b.Strike(one, blow, other)
		left = append(left, other.Left(0))
	}
	assert.Equal(t, []int{3, 3, 1, -1}, left)
	assert.Equal(t, combat.Down, other.Standing)
	assert.Equal(t, 0, b.Winner())
}

func TestOnlyAFighterWhoOutlivesItsPoisonRegrows(t *testing.T) {
	for lost, after := range map[int]int{2: 1, 3: 5} {
		b := battleOf(t, nil, 0, 1)
		f := b.Fighters[0]
		b.Suffer(f, []combat.Loss{{Track: 0, Amount: lost}})
		impose(b, f, "regrowing")
		impose(b, f, "poisoned")
		takeTurn(b, f)
		assert.Equal(t, after, f.Lost(0))
	}
}

func TestOneWhoHasChangedSidesComesBackWhenThatEnds(t *testing.T) {
	b := battleOf(t, nil, 0, 1, 1)
	charmed := b.Fighters[1]
	impose(b, charmed, "charmed")
	assert.Len(t, b.Sides[0].Up, 2)
	takeTurn(b, charmed)
	assert.Len(t, b.Sides[1].Up, 2)
}

func TestHealingBringsBackOneWhoIsDown(t *testing.T) {
	b := battleOf(t, nil, 0, 1)
	f := b.Fighters[0]
	b.Suffer(f, []combat.Loss{{Track: 0, Amount: 6}})
	b.Suffer(f, []combat.Loss{{Track: 0, Amount: -1}})
	assert.True(t, b.IsOver())
	b.Suffer(f, []combat.Loss{{Track: 0, Amount: -99}})
	assert.False(t, b.IsOver())
	assert.Equal(t, 5, f.Left(0))
}
