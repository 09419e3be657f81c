package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
)

func TestGenerateMakesATownFromTheCampaignsLists(t *testing.T) {
	inFolder(t, map[string]string{"camp/Journal.md": "", "camp/Notes/Setting.md": "# Factions\n- Reds\n- Blues"})
	made := run("generate --system petal-throne --group town --seed 1 --out camp/Millford")
	require.Zero(t, made.status, made.errors)
	assert.Equal(t, 12, strings.Count(made.output, model.Extension))
	assert.Contains(t, made.errors, "2 factions from Setting")
	assert.Contains(t, made.errors, "heading such as “Clans”")
	assert.Regexp(t, `"factions":\["Reds"\],"ties":\[\{"kind":`, run("show --json camp/Millford").output)
	assert.Regexp(t, `Factions: Blues\n(.*\n)*  .*hidden from players\)\n`, run("show camp/Millford").output)

	again := run("generate --system petal-throne --group town --seed 1 --out camp/Millford")
	assert.NotContains(t, again.output, " 2"+model.Extension, "a namesake would take over another's ties")
}

func TestOrdinaryNPCsTakeTheListsAboveThemOrThoseThatAreNamed(t *testing.T) {
	inFolder(t, map[string]string{"camp/Gods.md": "- Sun", "other/Lore.md": "# Gods\n- Moon"})
	for flags, god := range map[string]string{"--out camp/a": "Sun", "--out camp/b --lists other": "Moon"} {
		made := run("generate --system petal-throne " + flags)
		sheet, err := model.Load(registry, strings.TrimSpace(made.output))
		require.NoError(t, err)
		assert.Equal(t, god, sheet.Build.Details["god"])
	}
}

func TestAGroupThatCannotBeMadeWritesNothing(t *testing.T) {
	inFolder(t, nil)
	for flags, cause := range map[string]string{
		"--group army":                   "household, gang and town",
		"--group gang --count 1":         "from 2 to 200 characters",
		"--group gang --factions 2":      "only with --group town",
		"--group town --archetype rogue": "leave out --cast and --archetype",
		"--lists nowhere":                "nowhere",
	} {
		o := run("generate --system yags --out a " + flags)
		assert.Equal(t, 2, o.status)
		assert.Contains(t, o.errors, cause)
		assert.NoDirExists(t, "a")
	}
}
