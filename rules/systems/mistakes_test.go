package systems_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/mistake"
)

var wrongValues = []string{
	`""`, `"nonsense"`, `"{nonsense} ("`, `-3`, `0`, `2000000`, `true`, `false`, `[]`, `["nonsense"]`, `[{}]`, `[1, 2]`,
	`"d6"`, `oops`,
}

// donors are lines of every game, by their kinds, so that an entry can be given keys that its own game never uses.
var donors = sync.OnceValue(func() map[string][]gamefile.Setting {
	games := rulestest.Registry.Starters()
	for _, first := range rulestest.Registry.FirstEditions() {
		games = append(games, first.Newest())
	}
	byKind := map[string][]gamefile.Setting{}
	perKey := map[string]int{}
	for _, game := range games {
		for _, setting := range game.Settings {
			if len(setting.Path) < 3 {
				continue
			}
			key := game.ID + setting.Path[0] + setting.Path[2]
			perKey[key]++
			if perKey[key] <= 2 {
				byKind[setting.Path[0]] = append(byKind[setting.Path[0]], setting)
			}
		}
	}
	return byKind
})

func pickOne[T any](random *rand.Rand, all []T) T { return all[random.IntN(len(all))] }

// spoilt gives a line for one of a game's entries, with a key or a value that is likely to be wrong there.
func spoilt(rs *rules.RuleSet, random *rand.Rand) (key, line string) {
	own := pickOne(random, rs.Settings)
	for kind := pickOne(random, slices.Sorted(maps.Keys(donors()))); own.Path[0] != kind && random.IntN(100) > 0; {
		own = pickOne(random, rs.Settings) // so that rare kinds get their turn
	}
	path := own.Path
	value := own.Value
	if len(path) > 2 && random.IntN(2) == 0 {
		donor := pickOne(random, donors()[path[0]])
		path = slices.Concat(path[:2], donor.Path[2:])
		value = donor.Value
	}
	switch other := pickOne(random, rs.Settings).Path; random.IntN(3) {
	case 0:
		value = pickOne(random, wrongValues)
	case 1:
		value = strconv.Quote(other[min(1, len(other)-1)])
	}
	key = strings.Join(path, ".")
	return key, key + " = " + value
}

// use does with some rules what the editor does for its sample.
func use(t *testing.T, rs *rules.RuleSet, err error, text string) {
	for _, found := range mistake.In(err) {
		require.NotContains(t, found.Error(), "%!", text)
		require.Positive(t, found.Line, text)
	}
	if rs == nil {
		return
	}
	require.NotPanics(t, func() {
		s := rs.NewCharacter()
		if cast, err := generate.New(rs, generate.Brief{}); err == nil {
			made, _ := cast.Next()
			s = cmp.Or(made, s)
		}
		require.NotEmpty(t, display.Blocks(s))
		for _, check := range s.Checks()[:min(len(s.Checks()), 3)] {
			_, _ = s.Prepare(rules.Attempt{Check: check.ID}) // it may be refused
		}
		for _, move := range (fight.Fighter{Sheet: s}).Moves() {
			require.NotEmpty(t, move.Name)
		}
	}, text)
}

func TestAGameWithMistakesCanStillBeTried(t *testing.T) {
	random := rand.New(rand.NewPCG(26, 1))
	games := append(rulestest.Registry.Starters(), rulestest.Example(t, "barrows", ""),
		rulestest.Example(t, "lantern", ""))
	for i := range 200 {
		game := games[i%len(games)]
		lines := slices.Clone(game.Game)
		var changed []string
		for range 1 + random.IntN(6) {
			key, line := spoilt(game, random)
			lines = slices.DeleteFunc(lines, func(old string) bool { return strings.HasPrefix(old, key+" = ") })
			if random.IntN(4) > 0 {
				lines = append(lines, line)
			}
			changed = append(changed, line)
		}
		rs, err := rulestest.Registry.TryGame("own", strings.Join(lines, "\n"))
		use(t, rs, err, game.ID+"\n"+strings.Join(changed, "\n"))
	}
}

func TestHouseRulesWithMistakesCanStillBeTried(t *testing.T) {
	random := rand.New(rand.NewPCG(26, 2))
	for _, id := range rulestest.Registry.IDs() {
		book := rulestest.Newest(t, id, "")
		for range 6 {
			var lines []string
			for range 30 {
				_, line := spoilt(book, random)
				lines = append(lines, line)
			}
			rs, err := book.TryWith(strings.Join(lines, "\n"))
			use(t, rs, err, id+"\n"+strings.Join(lines, "\n"))
		}
	}
}
