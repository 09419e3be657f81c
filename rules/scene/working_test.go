package scene_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/resources"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

// everyGame has casters, archers and fighters in each game that has a fight rule.
func everyGame(t testing.TB) []*scene.Scene {
	return []*scene.Scene{
		tekumel(t, "2 elite sorcerer, warrior", "hunter, sorcerer, 2 guard"),
		staged(t, rulestest.Newest(t, "dark-eye", ""), "magician, witch, warrior", "elf, druid, 2 goblin"),
		staged(t, rulestest.Newest(t, "yags", ""), "2 soldier, leader", "2 soldier, 2 wolf"),
		staged(t, rulestest.Newest(t, "joyous-heroes", ""), "2 sorcerer, leader", "2 archer, renowned warrior"),
		staged(t, rulestest.Game(t, resources.Starter("classes-and-levels")), "2 champion wizard", "3 ogre, bandit"),
		staged(t, rulestest.Game(t, arena), "dragon, knight", "troll, 3 knight"),
	}
}

func TestNoWorkingReadsLikeAFormula(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 8))
	for _, s := range everyGame(t) {
		s = begun(s.WithMorale(1, true))
		for _, m := range s.On(scene.Party) {
			moves := s.Fighter(m.ID).Moves()
			for _, move := range moves[:min(len(moves), 25)] {
				action := scene.Action{By: m.ID, Move: move, Targets: []scene.ID{s.On(1)[0].ID}}
				outcome, _ := s.Resolve(action, scene.Dice{Random: random}) // a move that is barred has no working
				for _, line := range outcome.Working {
					assert.NotRegexp(t, `\((yes|no)\)|[<>≤≥→]|\(\(|\)\)|\(as |the opponent's \(`, line, move.Name)
					assert.Regexp(t, `^[^:]+: .+\.$|Immune to |Takes \w+ damage from `, line, move.Name)
					assert.Less(t, len(line), 160, line)
				}
			}
		}
	}
}
