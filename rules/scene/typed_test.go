package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/display"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

func TestTheHeadlineOfSomeoneByNumbersHasOnlyWhatWasTypedInEveryGame(t *testing.T) {
	for _, game := range rulestest.Registry.FirstEditions() {
		for edition := 1; edition <= game.Editions(); edition++ {
			rs, err := game.InEdition(edition)
			require.NoError(t, err)
			figures := scene.UsualFigures(rs)
			figures.Name = "Ogre"
			for i := range figures.Values {
				figures.Values[i].Number = 77
			}
			if figures.Line != nil {
				figures.Line = &character.SetLine{Attack: 77, Defence: 77, Damage: "77"}
			}
			ogre, err := figures.Sheet()
			require.NoError(t, err)
			for part := range strings.SplitSeq(display.Headline(ogre), " · ") {
				assert.Contains(t, part, "77", fmt.Sprint(rs.Name, " ", edition))
			}
		}
	}
}

func TestTheAttackIsAskedForThoughTheUsualOneHasNoDefence(t *testing.T) {
	const game = `
name = "Guns"
list.weapons = {name = "Weapons", columns = ["notes"]}
`
	for _, attack := range []string{`{attack = 3, damage = "d6"}`, `{list = "weapons", attack = 3, damage = "d6"}`} {
		figures := scene.UsualFigures(rulestest.Game(t, game+"attack.shot = "+attack))
		require.NotNil(t, figures.Line, attack)
		figures.Name = "Gunner"
		figures.Line.Attack = 6
		figures.Line.Damage = "d8"
		gunner, err := figures.Sheet()
		require.NoError(t, err)
		assert.Equal(t, "Attack 6 · Damage d8", display.Headline(gunner))
		assert.Equal(t, figures.Line, scene.FiguresOf(gunner).Line, "it can be edited again")
	}
}
