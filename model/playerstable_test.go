package model_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
)

func TestThePlayersSeeFoesOnlyOnceTheyAppearAndWithoutFigures(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	s := sceneOf(t, "petal-throne", "", "warrior", "4 wolf").Try(func(s *scene.Scene) {
		for i, m := range s.Members {
			s.Members[i].Sheet = m.Sheet.Try(func(b *character.Build) { b.Portrait = []byte("face") })
		}
		s.Members[0].File = "Party/hero.tsmith"
		s.Members[2].IsHidden = true
		s.Members[3].Alias = "A shadow"
		s.Members[4].Arrives = 2
	})
	assert.Len(t, model.PlayersTable(s).Seats, 1, "an ambush is not given away")

	bound := &fight.Condition{Name: "Bound", About: "By the traitor", Rounds: 3}
	s = s.Reorder(s.Order(), random).Next(random).
		Apply("", nil, []scene.Change{{Who: 2, Lost: map[string]int{"health": 2}, Gains: bound}}, random)
	seats := model.PlayersTable(s).Seats
	assert.NotEmpty(t, seats[0].Tracks)
	assert.Equal(t, []model.Seat{
		{Name: "Wolf", Portrait: []byte("face"), IsActing: true, State: "Hurt", Conditions: []string{"Bound"}},
		{Name: "A shadow", State: "Unhurt"},
	}, seats[1:])

	for _, seat := range model.PlayersTable(s.Next(random)).Seats {
		assert.False(t, seat.IsActing, "it is the hidden one's turn")
	}
}
