package cli_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func lantern(t *testing.T) string {
	text, err := os.ReadFile("../../examples/own-games/lantern.game.toml")
	require.NoError(t, err)
	return string(text)
}

func TestWorkedCasesOfAGameOfOnesOwn(t *testing.T) {
	data, err := os.ReadFile("testdata/lantern.jsonl")
	require.NoError(t, err)
	inFolder(t, map[string]string{"lantern.game.toml": lantern(t)})
	type result struct {
		Legal  bool
		Values map[string]int
		Chance float64
	}
	for line := range strings.Lines(string(data)) {
		var c struct {
			About     string
			Character json.RawMessage
			Arguments []string
			result
		}
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		require.NoError(t, os.WriteFile("a.tsmith", c.Character, 0o644))
		command := "show a.tsmith"
		if c.Arguments != nil {
			command = "odds a.tsmith " + strings.Join(c.Arguments, " ")
		}
		var got result
		require.NoError(t, json.Unmarshal([]byte(run(command+" --json").output), &got), c.About)
		assert.Equal(t, c.Legal, got.Legal, c.About)
		assert.Subset(t, got.Values, c.Values, c.About)
		assert.InDelta(t, c.Chance, got.Chance, 1e-12, c.About)
	}
}

func TestAGameOfOnesOwnGeneratesPrintsAndIsComparedWithItsFile(t *testing.T) {
	game := lantern(t)
	changed := strings.Replace(game, "amount = 10", "amount = 8", 1)
	inFolder(t, map[string]string{"c/lantern.game.toml": game, "other/lantern.game.toml": changed})
	require.Zero(t, run("generate --system Lantern --count 3 --out c/npcs").status)
	for _, layout := range []string{"sheet", "cards", "party", "squad", "blank"} {
		assert.Zero(t, run("export c -o out.pdf --layout "+layout).status, layout)
	}
	assert.Zero(t, run("export --layout blank --system lantern --rules c/lantern.game.toml -o out.pdf").status)
	assert.Equal(t, 1, run("check c --rules other/lantern.game.toml").status)

	require.NoError(t, os.WriteFile("c/lantern.game.toml", []byte(changed), 0o644))
	o := run("check c")
	assert.Zero(t, o.status)
	assert.Contains(t, o.output, "copy of its game differs")

	require.NoError(t, os.WriteFile("c/lantern.game.toml", []byte("\nnmae = 'L'"), 0o644))
	assert.Contains(t, run("check c").errors, "lantern.game.toml: line 2")
}

func TestGenerateTakesTheEditionAskedForOrElseTheCampaigns(t *testing.T) {
	inFolder(t, map[string]string{"old/a.tsmith": party["party/a.tsmith"],
		"ruled/yags.house-rules.toml": "edition = 1"})
	for flags, want := range map[string]string{"new": "2", "old/npcs": "1", "ruled": "1", "first --edition 1": "1"} {
		path := strings.TrimSpace(run("generate --system yags --out " + flags).output)
		require.NoError(t, os.Rename(path, "made"))
		assert.Contains(t, run("show made --json").output, `"edition":`+want, flags)
	}
	for flags, want := range map[string]string{"n --edition 9": "no edition 9", "n --edition 0": "must be 1 or more",
		"ruled --edition 2": "is for edition 1"} {
		assert.Contains(t, run("generate --system yags --out "+flags).errors, want)
	}
}

func TestSimulate(t *testing.T) {
	inFolder(t, map[string]string{"bad.tsmith": "{", "old.tsmith": `{"format": 1, "system": "yags"}`})
	require.Zero(t, run("generate --system yags --edition 2 --archetype wolf --count 3 --out pack").status)
	require.Zero(t, run("generate --system yags --edition 2 --archetype boar --out boar").status)

	const fight = "simulate --side pack --side boar/Boar.tsmith --runs 500 --seed 1"
	var result struct {
		Wins          []float64
		Draws, Rounds float64
	}
	require.NoError(t, json.Unmarshal([]byte(run(fight+" --json").output), &result))
	assert.Greater(t, result.Wins[0], 0.9)
	assert.InDelta(t, 1, result.Wins[0]+result.Wins[1]+result.Draws, 1e-9)
	assert.Greater(t, result.Rounds, 1.0)
	assert.Equal(t, run(fight).output, run(fight).output)
	assert.Contains(t, run(fight).output, "Tactics: ")

	for line, cause := range map[string]string{
		"simulate --side pack":                      "--side at least twice",
		"simulate --side pack --side bad.tsmith":    "bad.tsmith",
		"simulate --side pack --side old.tsmith":    "move it to edition 2",
		"simulate --side pack --side boar --runs 0": "--runs is 0",
	} {
		o := run(line)
		assert.Equal(t, 2, o.status, line)
		assert.Contains(t, o.errors, cause)
		assert.Empty(t, o.output)
	}
}
