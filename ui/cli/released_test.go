package cli_test

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// keysOf lists the paths of all the keys in some lines of JSON, each with the type of what it holds.
func keysOf(t *testing.T, lines string) []string {
	keys := map[string]bool{}
	var visit func(path string, value jsontext.Value)
	visit = func(path string, value jsontext.Value) {
		kind := value.Kind().String()
		if kind == "true" || kind == "false" {
			kind = "a flag"
		}
		keys[path+" "+kind] = true
		var object map[string]jsontext.Value
		var list []jsontext.Value
		if json.Unmarshal(value, &object) == nil {
			for key, inner := range object {
				visit(path+"."+key, inner)
			}
		} else if json.Unmarshal(value, &list) == nil {
			for _, inner := range list {
				visit(path+"[]", inner)
			}
		}
	}
	for line := range strings.Lines(lines) {
		require.True(t, jsontext.Value(line).IsValid(), line)
		visit("", jsontext.Value(line))
	}
	return slices.Sorted(maps.Keys(keys))
}

// make promises runs this for each release.
func TestEveryKeyOfAReleasesJSONIsStillPrinted(t *testing.T) {
	released := os.Getenv("RELEASED_PROGRAM")
	if released == "" {
		t.Skip("RELEASED_PROGRAM is not set")
	}
	t.Chdir("../../model/testdata")
	const warrior = "format2/petal-throne-warrior.tsmith"
	compared := 0
	for _, line := range []string{
		"show format1",
		"show format2 format2/sheets.pdf",
		"odds format1/petal-throne.tsmith strength --modifier 1",
		"odds format1/joyous-heroes.tsmith melee --against format1/joyous-heroes.tsmith",
		"odds format2/yags-soldier.tsmith will --target 20",
		"roll 2d6+strength --for " + warrior + " --target 9 --seed 1",
		"roll 2d6 --odds --target 7",
		"simulate --side " + warrior + " --side format2/petal-throne-wolf.tsmith --runs 50 --seed 1",
		"simulate format2/campaign/Ambush.tscene --runs 50 --seed 1",
	} {
		line += " --json"
		then, err := exec.Command(released, strings.Fields(line)...).Output()
		if err != nil {
			t.Logf("the release does not take: %s", line)
			continue
		}
		now := run(line)
		require.Zero(t, now.status, "%s: %s", line, now.errors)
		assert.Subset(t, keysOf(t, now.output), keysOf(t, string(then)), line)
		compared++
	}
	assert.GreaterOrEqual(t, compared, 3, "every release has show and odds")
}
