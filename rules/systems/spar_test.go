package systems_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
)

// spar is a game for testing fights. Each of its knacks gives one action.
func spar(t *testing.T, more string) *rules.RuleSet {
	text, err := os.ReadFile("testdata/spar.game.toml")
	require.NoError(t, err)
	return rulestest.Game(t, string(text)+more)
}

func TestFightsWithExactAnswersAndThoseWithABestPlay(t *testing.T) {
	rs := spar(t, "")
	sheetOf := func(file jsontext.Value) *rules.Sheet {
		b, err := model.Decode(file)
		require.NoError(t, err)
		b.System = rs.ID
		return rs.Evaluate(b)
	}
	data, err := os.ReadFile("testdata/spar.jsonl")
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		var c struct {
			About     string           `json:"about"`
			Character jsontext.Value   `json:"character"`
			Against   []jsontext.Value `json:"against"`
			Wins      float64          `json:"wins"`
			Best      float64          `json:"best"`
		}
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		var foes []*rules.Sheet
		for _, file := range c.Against {
			foes = append(foes, sheetOf(file))
		}
		wins := rulestest.Fight(t, 40_000, []*rules.Sheet{sheetOf(c.Character)}, foes).Wins[0]
		if c.Best > 0 {
			assert.InDelta(t, c.Best-0.02, wins, 0.03, c.About)
		} else {
			assert.InDelta(t, c.Wins, wins, 0.01, c.About)
		}
	}
}

// anyAction writes an action without a priority, which may be good, useless or harmful to its user.
func anyAction(random *rand.Rand) string {
	of := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	effect := of(
		"harm.hp = '"+of("1", "d4", "d6", "2d4 + 1")+"'\ntargets = "+of("1", "2"),
		"gives = ['"+of("dazed", "poisoned", "regrowing", "warded")+"']",
		"at = '"+of("self", "ally")+"'\nheals.hp = '"+of("1", "d4", "d4 + 5")+"'",
		"at = '"+of("self", "ally")+"'\ngives = ['"+of("warded", "regrowing", "poisoned", "dazed")+"']",
	)
	limit := of("", "uses = 1", "spends.mana = 2", "spends.hp = 2", "free = true\nuses = 2")
	const pattern = "\n[action.extra]\nwhere = 'extra'\nhits = 'd20 >= %d'\n%s\n%s\n"
	return "\n[trait.extra]\nname = 'Extra'\ngroup = 'knack'" + fmt.Sprintf(pattern, 1+random.IntN(16), effect, limit)
}

func anySparrer(t *testing.T, rs *rules.RuleSet, random *rand.Rand) *rules.Sheet {
	knacks := []string{"can-bolt", "can-nova", "can-rally", "can-hex", "can-tickle", "can-sting", "troll"}
	return rulestest.Playing(t, rs, fmt.Sprintf(
		`"name": "Sparrer %d", "scores": {"life": %d, "aim": 3, "guard": 13, "speed": %d, "spirit": 6},
		"traits": [{"id": %q}]`,
		random.Uint32(), 9+random.IntN(6), random.IntN(4), knacks[random.IntN(len(knacks))]))
}

func TestOneMoreActionNeverCostsAFighterMoreThanTwoPoints(t *testing.T) {
	const runs = 10_000
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 27))
		action := anyAction(random)
		rs := spar(t, action)
		var own, foes []*rules.Sheet
		for range 1 + random.IntN(3) {
			own = append(own, anySparrer(t, rs, random))
			foes = append(foes, anySparrer(t, rs, random))
		}
		without := rulestest.Fight(t, runs, own, foes).Wins[0]
		own[0] = own[0].Try(func(b *character.Build) { b.SetTrait("extra", 1) })
		assert.GreaterOrEqual(t, rulestest.Fight(t, runs, own, foes).Wins[0], without-0.02, "seed %d: %s", seed, action)
	}
}
