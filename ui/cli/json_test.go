package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryChanceInJSONIsRoundedToTwelvePlaces(t *testing.T) {
	t.Chdir("../..")
	const adventure = "examples/Heron Ford/The Drowned Toll"
	const flats, vault = adventure + "/The mud flats.tscene", adventure + "/The vault.tscene"
	const warrior = "model/testdata/format1/petal-throne.tsmith"
	assert.Contains(t, run("odds "+warrior+" dexterity+sword --json").output, `"chance":0.8,`)
	assert.Contains(t, run("roll 2d6 --odds --target 7 --json").output, `[7,0.166666666667]`)
	for _, command := range [][]string{
		{"odds", "model/testdata/format1/dark-eye.tsmith", "courage"},
		{"roll", "3d7", "--odds", "--target", "9"},
		{"simulate", vault, "--runs", "21", "--seed", "1"},
		{"simulate", flats, vault, "--runs", "21", "--seed", "1"},
	} {
		o := runWords(append(command, "--json")...)
		require.Zero(t, o.status, o.errors)
		assert.Regexp(t, `\b0\.\d`, o.output)
		assert.NotRegexp(t, `\.\d{13}`, o.output)
	}
}
