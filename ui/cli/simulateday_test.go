package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
)

func inRoadFolder(t *testing.T) {
	const person = `{"format": 2, "system": "petal-throne", "edition": 2, "name": %q,
		"scores": {"strength": %d, "dexterity": 5, "willpower": 5}}`
	const fight = `{"scene-format": 2, "system": "petal-throne", "edition": 2, "title": %q, "sides": ["A", "B"],
		"cast": [%s {"id": 2, "side": 2, "character": %s}]}`
	hero := fmt.Sprintf(person, "Ana", 7)
	foe := fmt.Sprintf(person, "Foe", 5)
	linked := `{"id": 1, "side": 1, "file": "Party/Ana.tsmith", "character": ` + hero + `},`
	inFolder(t, map[string]string{
		"Party/Ana.tsmith": hero,
		"Road/Gate.tscene": fmt.Sprintf(fight, "Gate", linked, foe),
		"Road/Hall.tscene": fmt.Sprintf(fight, "Hall", "", foe),
		"Road/Notes.md":    "",
		"wolves.tscene": `{"scene-format": 2, "system": "yags", "edition": 2, "sides": ["A", "B"],
			"cast": [{"id": 1, "side": 2, "character": {"format": 2, "system": "yags", "edition": 2}}]}`,
	})
}

func TestScenesAndAFolderAreWeighedInARow(t *testing.T) {
	inRoadFolder(t)
	chances := func(arguments string) (wins, through []float64) {
		var result struct{ Wins, Through []float64 }
		o := run("simulate " + arguments + " --runs 2000 --seed 1 --json")
		require.NoError(t, json.Unmarshal([]byte(o.output), &result), o.errors)
		assert.Empty(t, o.errors)
		return result.Wins, result.Through
	}
	alone, _ := chances("Road/Gate.tscene")
	wins, through := chances("Road/Gate.tscene Road/Hall.tscene")
	require.Len(t, through, 2)
	assert.Equal(t, alone[0], through[0])
	assert.Equal(t, wins[0], through[1])
	assert.Less(t, through[1], alone[0]*alone[0]-0.05)
	_, ofFolder := chances("Road")
	assert.Equal(t, through, ofFolder)

	const order = `{"adventure-format": 1, "order": [{"file": "Hall.tscene"}, {"rest": true}]}`
	require.NoError(t, os.WriteFile("Road/"+model.OrderName, []byte(order), 0o666))
	_, rested := chances("Road")
	assert.InDelta(t, alone[0]*alone[0], rested[1], 0.05)
	assert.Regexp(t, `(?s)^Hall: .*A rest.*Gate: .*arrives unhurt.*in a row`, run("simulate Road --runs 50").output)
}

func TestADayThatCannotBeWeighedIsRefusedWithItsCause(t *testing.T) {
	inRoadFolder(t)
	require.NoError(t, os.WriteFile("Road/"+model.OrderName, []byte("{"), 0o666))
	for line, cause := range map[string]string{
		"simulate Road":                              model.OrderName,
		"simulate Party":                             "no fight",
		"simulate Road --stories":                    "one scene",
		"simulate Road/Gate.tscene Party":            "is not a scene",
		"simulate Road/Gate.tscene wolves.tscene":    "its game is YAGS",
		"simulate Road/Hall.tscene Road/Gate.tscene": "nobody on its first side",
	} {
		o := run(line)
		assert.Equal(t, 2, o.status, line)
		assert.Contains(t, o.errors, cause, line)
	}
}
