package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
)

// echoing writes a character of Tékumel with so many copies of a trait of the house rules. Each adds 1 Health.
func echoing(t *testing.T, copies int, detail string, effects []string, houseRules ...string) {
	traits := make([]character.Trait, copies)
	for i := range traits {
		traits[i] = character.Trait{ID: "echo", Level: 1, Detail: strconv.Itoa(i) + detail}
	}
	houseRules = append(houseRules,
		`trait.echo.group = "attribute"`, "trait.echo.rate = 0", "trait.echo.repeatable = true",
		`trait.echo.effects = [{ on = ["health"], by = [1] }, `+strings.Join(effects, ", ")+"]")
	file, err := json.Marshal(map[string]any{
		"format": 2, "system": "petal-throne", "traits": traits, "house-rules": houseRules,
	})
	require.NoError(t, err)
	inFolder(t, map[string]string{"echo.tsmith": string(file)})
}

func assertCutAndUnchanged(t *testing.T, health int) {
	t.Helper()
	var got shown
	require.NoError(t, json.Unmarshal([]byte(run("show --json echo.tsmith").output), &got))
	assert.True(t, got.Legal)
	assert.Equal(t, health, got.Values["health"])
	assert.Contains(t, run("check echo.tsmith").output, "note: Some text is too long to show or print whole")

	text := run("show echo.tsmith").output
	require.Less(t, len(text), 2_000_000)
	assert.True(t, strings.Contains(text, "…"))
	assert.True(t, utf8.ValidString(text))
}

func TestADetailThatHouseRulesRepeatIsCutAtOnce(t *testing.T) {
	var effects []string
	for i := range 30 {
		effects = append(effects, fmt.Sprintf(`{ by = [1], when = "%s %d" }`, strings.Repeat("{detail}", 500), i))
	}
	echoing(t, 1, strings.Repeat("née ", 10_000), effects, `trait.echo.name = "Echo"`)
	assertCutAndUnchanged(t, 11)
	assert.Equal(t, 30, strings.Count(run("show echo.tsmith").output, "…: +1 (Echo)"), "the situations stay apart")

	for _, name := range []string{"echo.pdf", "echo.txt"} {
		o := run("export echo.tsmith -o " + name)
		require.Zero(t, o.status)
		assert.Contains(t, o.errors, "is too long to show for")
		written, err := os.ReadFile(name)
		require.NoError(t, err)
		require.Less(t, len(written), 1_000_000, name)
	}
	text, err := os.ReadFile("echo.txt")
	require.NoError(t, err)
	assert.True(t, strings.Contains(string(text), "Some text is too long to print whole"))
}

func TestNoTextOfHouseRulesGrowsWithoutBound(t *testing.T) {
	long := strings.Repeat("word ", 10_000)
	named := `trait.echo.name = "Echo"`
	repeated := strings.Repeat("{those}", 500)
	for about, houseRules := range map[string][]string{
		"a name":    {`trait.echo.name = "` + long + `"`},
		"a message": {named, `trait.echo.advice = ["` + long + `"]`},
		"a fact":    {named, `fact.echoes = { among = ["attribute"], says = "` + repeated + `" }`},
		"a rule": {named,
			`rule.echoes = { among = ["attribute"], holds = false, note = true, says = "` + repeated + `" }`},
	} {
		t.Run(about, func(t *testing.T) {
			echoing(t, 100, strings.Repeat("x", 100), []string{`{ by = [1], when = "Near {detail}" }`}, houseRules...)
			assertCutAndUnchanged(t, 110)
		})
	}
}

func TestSituationsPastTheLimitAreLeftOffButTheirTraitsCount(t *testing.T) {
	var effects []string
	for i := range 10 {
		effects = append(effects, fmt.Sprintf(`{ by = [1], when = "%d {detail}" }`, i))
	}
	echoing(t, 500, strings.Repeat("x", 900), effects, `trait.echo.name = "Echo"`)
	assertCutAndUnchanged(t, 510)
}

func TestALongNameInHouseRulesIsCutWhereverItIsUsed(t *testing.T) {
	echoing(t, 1, "", nil, `trait.echo.name = "`+strings.Repeat("x", 5000)+`"`)
	assert.Contains(t, run("show echo.tsmith").output, "× 5 + "+strings.Repeat("x", 200)+"… bonus 1")
}
