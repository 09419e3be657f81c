package model_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
)

const (
	torch = `name = "Tórch"
[group.stat]
name = "Stat"
of = "score"
min = 1
[score.might]
name = "Might"
group = "stat"
[value.grit]
name = "Grit"
formula = "might × 2"
`
	bareHero = `{"format": 2, "system": "torch", "name": "Bo", "scores": {"might": 3}}`
)

func tripled() string { return strings.Replace(torch, "× 2", "× 3", 1) }

func TestACharacterWithoutACopyIsJudgedByTheGameFoundAndThenKeepsIt(t *testing.T) {
	campaign := t.TempDir()
	path := write(t, campaign, "inn/bo.tsmith", bareHero)
	_, err := model.Load(registry, path)
	require.ErrorContains(t, err, "ID.game.toml")

	write(t, campaign, "Torch.Game.TOML", torch)
	s, err := model.Load(registry, path)
	require.NoError(t, err)
	require.NoError(t, model.Save(path, s.Build))

	write(t, campaign, "Torch.Game.TOML", tripled())
	s, err = model.Load(registry, path)
	require.NoError(t, err)
	assert.Equal(t, 6, s.Value("grit").Number, "its copy counts")
	assert.False(t, model.Follows(s, model.FindRules(registry, filepath.Dir(path), "torch").Over(s.Rules).Rules))
}

func TestAGameGivesTheSameHoweverItIsSaved(t *testing.T) {
	clean, err := model.LoadGame(registry, write(t, t.TempDir(), "torch.game.toml", torch))
	require.NoError(t, err)
	for how, text := range asSaved(torch) {
		game, err := model.LoadGame(registry, write(t, t.TempDir(), "torch.game.toml", string(text)))
		require.NoError(t, err, how)
		assert.Equal(t, clean.Game, game.Game, how)
	}
}

func TestAGamesFileIsRefusedWithItsNameAndTheCause(t *testing.T) {
	refusals := map[string]string{"yags.game.toml": "the id of a built-in game", "torch.toml": "its id and .game.toml"}
	for name, want := range refusals {
		_, err := model.LoadGame(registry, write(t, t.TempDir(), name, torch))
		assert.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, name)
	}
}

func TestImportUsesTheCampaignsGameAndEditionAndListsOthersAsClaims(t *testing.T) {
	campaign := t.TempDir()
	mail := t.TempDir()
	write(t, campaign, "torch.game.toml", torch)
	write(t, campaign, "ann.tsmith", `{"format": 1, "system": "yags", "name": "Ann"}`)
	write(t, mail, "own/torch.game.toml", tripled())
	own := write(t, mail, "own/bo.tsmith", bareHero)
	bare := write(t, mail, "bare.tsmith", bareHero)
	imports, err := filesOf(t, campaign).Receive(own, bare,
		write(t, mail, "ann.tsmith", `{"format": 2, "system": "yags", "edition": 2, "name": "Ann"}`))
	require.NoError(t, err)
	assert.Equal(t, []string{"A game file that differs from the campaign's"}, imports[0].Claims)
	assert.Empty(t, imports[1].Claims)
	assert.Equal(t, 6, imports[0].Result().Value("grit").Number)
	assert.Equal(t, 6, imports[1].Result().Value("grit").Number)
	assert.Equal(t, []string{"A move to edition 2"}, imports[2].Claims)
	assert.Equal(t, 1, imports[2].Result().Rules.Edition)
}

func TestAddingAGameKeepsTheOneThatItReplacesAndRefusesAMistake(t *testing.T) {
	campaign := t.TempDir()
	own := write(t, campaign, "torch.game.toml", torch)
	files := filesOf(t, campaign)
	require.ErrorContains(t, files.AddGame(write(t, t.TempDir(), "torch.game.toml", torch+"mian = true")), "line 12")
	assert.Equal(t, torch, read(t, own))

	newer := write(t, t.TempDir(), "TORCH.game.toml", tripled())
	assert.True(t, files.WouldReplaceGame(newer))
	require.NoError(t, files.AddGame(newer))
	assert.Equal(t, tripled(), read(t, own))
	assert.Equal(t, torch, read(t, filepath.Join(campaign, ".trash/torch.game.toml")))
}

func TestANewCharacterTakesTheEditionOfTheHouseRulesElseTheCommonestElseTheNewest(t *testing.T) {
	yags, err := registry.FirstEdition("yags")
	require.NoError(t, err)
	for _, c := range []struct {
		house string
		inUse []int
		want  int
	}{
		{"", nil, 2},
		{"", []int{1, 2, 1}, 1},
		{"", []int{1, 2}, 2},
		{"edition = 1", []int{2}, 1},
		{"edition = 2", []int{1}, 2},
	} {
		campaign := model.ReadRules(registry, write(t, t.TempDir(), "yags.house-rules.toml", c.house), "yags")
		assert.Equal(t, c.want, campaign.ForNew(yags, func() []int { return c.inUse }).Edition, c)
	}
}
