package fight_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

// fighters names a fighting archetype of each game that has a fight.
var fighters = [][2]string{{"petal-throne", "guard"}, {"dark-eye", "warrior"}, {"yags", "soldier"},
	{"joyous-heroes", "warrior"}}

func band(t testing.TB, game [2]string, power string, count int) []*rules.Sheet {
	return rulestest.Generate(t, rulestest.Newest(t, game[0], ""),
		generate.Brief{Archetype: game[1], Power: power, Seed: 7}, count)
}

func TestMirroredSidesAreEven(t *testing.T) {
	for _, game := range fighters {
		side := band(t, game, "", 3)
		result := rulestest.Fight(t, 20_000, side, side)
		assert.InDelta(t, result.Wins[0], result.Wins[1], 0.028, game)
		assert.InDelta(t, 1, result.Wins[0]+result.Wins[1]+result.Draws, 1e-9)
	}
}

func TestASeedGivesTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, game := range fighters {
		few := band(t, game, "", 2)
		many := band(t, game, "ordinary", 3)
		runtime.GOMAXPROCS(1)
		alone := rulestest.Fight(t, 777, few, many)
		runtime.GOMAXPROCS(5)
		assert.Equal(t, alone, rulestest.Fight(t, 777, few, many), game)
	}
}

func TestTheLowerPowerLevelIsWeaker(t *testing.T) {
	for _, game := range fighters {
		result := rulestest.Fight(t, 2000, band(t, game, "", 8), band(t, game, "ordinary", 8))
		assert.Greater(t, result.Wins[0], 0.6, game)
	}
}

func TestCarriedWoundsCountInASimulation(t *testing.T) {
	fresh := band(t, fighters[0], "", 1)[0]
	hurt := fresh.Try(func(b *character.Build) { b.SetLost("health", fresh.Value("health").Number-1) })
	assert.Greater(t, rulestest.Fight(t, 2000, []*rules.Sheet{fresh}, []*rules.Sheet{hurt}).Wins[0], 0.7)
}

func TestThoseWhoCannotHurtEachOtherDraw(t *testing.T) {
	wall := []*rules.Sheet{rulestest.Playing(t, rulestest.Newest(t, "dark-eye", ""), `"set": {"protection": 99}`)}
	result := rulestest.Fight(t, 3, wall, wall)
	assert.Equal(t, 1.0, result.Draws)
	assert.Equal(t, float64(fight.MostRounds), result.Rounds)
}

func TestAFightThatCannotBeIsRefusedWithItsCause(t *testing.T) {
	newest := func(game, house string) []*rules.Sheet {
		return []*rules.Sheet{rulestest.Newest(t, game, house).NewCharacter()}
	}
	old := []*rules.Sheet{rulestest.Character(t, "yags", "")}
	for cause, sides := range map[string][][]*rules.Sheet{
		"at least two sides":              {newest("yags", "")},
		"side 2 has nobody":               {newest("yags", ""), nil},
		"must use the same game":          {newest("yags", ""), newest("dark-eye", "")},
		"Manners has no rules for fights": {newest("manners", ""), newest("manners", "")},
		"move it to edition 2":            {old, old},
		"by different rules":              {newest("yags", ""), newest("yags", `fight.round.initiative = "d6"`)},
	} {
		field, err := fight.FaceToFace(sides...)
		if err == nil {
			_, err = fight.Simulate(t.Context(), field, 1, 1)
		}
		assert.ErrorContains(t, err, cause)
	}
}
